/* Draws the field and its frame. Whatever collides is drawn exactly where the rules have it. */
#include "coinop/art/sprite.h"
#include "coinop/gfx/font.h"
#include "saucer.h"
#include "shields.h"
#include "ship.h"
#include "swarm.h"
#include "view.h"

#define FIELD_AREA ((struct rect){FIELD_LEFT, FIELD_TOP, FIELD_WIDTH, FIELD_HEIGHT})

enum {
	MIDDLE = FIELD_LEFT + FIELD_WIDTH / 2,
	BANNER_Y = FIELD_TOP + 106,
	BANNER_OPENING_TICKS = 12,
	BLINK_TICKS = 4,
	POINTS_FROM_TICK = 9,
	POINTS_TO_TICK = 36,
};

static struct point canvas_corner(const struct sprite *sprite, struct point centre)
{
	struct point corner = corner_of(centre, sprite->width, sprite->height);

	return (struct point){FIELD_LEFT + corner.x, FIELD_TOP + corner.y};
}

static void draw_at(struct canvas *canvas, const struct sprite *sprite, int frame,
                    struct point centre)
{
	struct point corner = canvas_corner(sprite, centre);

	canvas_sprite(canvas, sprite, frame, corner.x, corner.y);
}

static void draw_frame(struct canvas *canvas, const struct game_art *art)
{
	const struct sprite *ground = &art->sprites[SPRITE_GROUND];
	int left = FIELD_LEFT - 1;
	int right = FIELD_LEFT + FIELD_WIDTH;
	int top = FIELD_TOP - 1;
	int arm = 8;

	canvas_outline(canvas, rect_grow(FIELD_AREA, 1), COLOR_NIGHT_2);
	canvas_fill(canvas, (struct rect){left, top, arm, 1}, COLOR_STEEL_0);
	canvas_fill(canvas, (struct rect){left, top, 1, arm}, COLOR_STEEL_0);
	canvas_fill(canvas, (struct rect){right - arm + 1, top, arm, 1}, COLOR_STEEL_0);
	canvas_fill(canvas, (struct rect){right, top, 1, arm}, COLOR_STEEL_0);
	canvas_sprite(canvas, ground, 0, 0, GAME_AREA.y + GAME_AREA.height - ground->height);
}

static void draw_swarm(struct canvas *canvas, const struct game_art *art, const struct swarm *swarm)
{
	for (int row = 0; row < ROWS; row++)
		for (int column = 0; column < COLUMNS; column++)
			if (swarm->all[row][column].alive)
				draw_at(canvas, &art->sprites[SPRITE_RANK_0 + rank_of_row(row)],
				        swarm_frame(swarm),
				        invader_centre(&swarm->course, row, column));
}

/* A halo and a tail set it apart from the stars. `heading` is 1 for down. */
static void draw_missile(struct canvas *canvas, const struct sprite *sprite, struct point centre,
                         int heading, uint32_t glow)
{
	struct point at = canvas_corner(sprite, centre);

	canvas_blend(canvas, (struct rect){at.x - 1, at.y, 3, MISSILE_HEIGHT}, glow, 90);
	canvas_blend(canvas, (struct rect){at.x, at.y - 3 * heading, 1, MISSILE_HEIGHT}, glow, 90);
	canvas_blend(canvas, (struct rect){at.x, at.y - 7 * heading, 1, MISSILE_HEIGHT}, glow, 50);
	canvas_sprite(canvas, sprite, 0, at.x, at.y);
}

static void draw_ship(struct canvas *canvas, const struct game_art *art, const struct ship *ship,
                      const struct invaders_view *view)
{
	const struct sprite *sprite = &art->sprites[SPRITE_SHIP];
	struct point at = canvas_corner(sprite, ship_centre(ship));
	int barrel = at.x + SHIP_WIDTH / 2 - 1;
	int flash = view->muzzle_ticks;
	int beam = view->return_ticks;

	/* The beam that brings it back: ever narrower and taller bars, one over another. */
	for (int half = beam / 2; half > 0; half--)
		canvas_blend(canvas,
		             (struct rect){barrel + 1 - half, at.y - 40 + 5 * half, 2 * half, 60},
		             COLOR_CYAN_2, 36);
	if (ship->protected_ticks / BLINK_TICKS % 2 == 1)
		canvas_silhouette(canvas, sprite, 0, at.x, at.y, COLOR_CYAN_1);
	else
		canvas_sprite(canvas, sprite, 0, at.x, at.y);
	if (flash > 0) {
		canvas_fill(canvas, (struct rect){barrel + 1 - flash, at.y - 2, 2 * flash, 1},
		            COLOR_CYAN_2);
		canvas_fill(canvas, (struct rect){barrel - 1, at.y - 3, 4, 3}, COLOR_CYAN_3);
		canvas_fill(canvas, (struct rect){barrel, at.y - 1 - flash, 2, flash + 1},
		            COLOR_WHITE);
	}
}

static void draw_explosion(struct canvas *canvas, const struct game_art *art,
                           const struct mark *mark)
{
	bool small = mark->event.kind == EVENT_INVADER_KILLED;
	const struct sprite *sprite = &art->sprites[small ? SPRITE_POP : SPRITE_BLAST];
	int frame = (MARK_TICKS - mark->ticks_left) / (small ? POP_FRAME_TICKS : BLAST_FRAME_TICKS);

	if (frame < sprite->frames)
		draw_at(canvas, sprite, frame,
		        (struct point){mark->event.x * PIXEL, mark->event.y * PIXEL});
}

static void draw_points(struct canvas *canvas, const struct game_art *art, const struct mark *mark)
{
	const struct game_event *kill = &mark->event;
	int age = MARK_TICKS - mark->ticks_left;

	if (mark->ticks_left == 0 || age < POINTS_FROM_TICK)
		return;
	if (kill->kind == EVENT_SAUCER_KILLED) {
		struct pen pen = {art->fonts->bold, COLOR_YELLOW_3, ALIGN_CENTER,
		                  .shade = COLOR_YELLOW_2};

		canvas_print(canvas, pen, FIELD_LEFT + clamp_int(kill->x, 14, FIELD_WIDTH - 14),
		             FIELD_TOP + 2, "+%d", kill->value);
	} else if (kill->kind == EVENT_INVADER_KILLED && age < POINTS_TO_TICK) {
		struct shades shades = invaders_rank_shades[kill->value - 1];
		bool fading = age > POINTS_TO_TICK * 3 / 4;
		struct pen pen = {art->fonts->small, fading ? shades.dark : shades.light,
		                  .align = ALIGN_CENTER};

		canvas_print(canvas, pen, FIELD_LEFT + kill->x,
		             FIELD_TOP + max_int(kill->y - 2 - age / 5, 0), "+%d", kill->value);
	}
}

/* It opens from the middle and closes again. */
static void draw_banner(struct canvas *canvas, const struct game_art *art,
                        const struct invaders_view *view)
{
	struct pen pen = {art->fonts->bold, COLOR_WHITE, ALIGN_CENTER, 2, COLOR_CYAN_2, true};
	int open = min_int(view->banner_ticks, BANNER_TICKS - view->banner_ticks);
	int half = 6 * min_int(open, BANNER_OPENING_TICKS);
	struct rect area = {MIDDLE - half, BANNER_Y - 5, 2 * half, 24};
	struct rect clip = canvas_clip(canvas, area);

	canvas_fill(canvas, (struct rect){area.x, area.y, area.width, 1}, COLOR_CYAN_1);
	canvas_fill(canvas, (struct rect){area.x, area.y + area.height - 1, area.width, 1},
	            COLOR_CYAN_1);
	canvas_print(canvas, pen, MIDDLE, BANNER_Y, "WAVE %d", view->wave);
	canvas->clip = clip;
}

/* These lie under the play, so that they never hide a bomb. */
static void draw_notices(struct canvas *canvas, const struct game_art *art,
                         const struct invaders_view *view)
{
	struct pen pen = {art->fonts->bold, COLOR_GREEN_3, ALIGN_CENTER, .shade = COLOR_GREEN_2,
	                  .shadow = true};

	for (int i = 0; i < MAX_MARKS; i++)
		draw_points(canvas, art, &view->marks[i]);
	if (view->banner_ticks > 0)
		draw_banner(canvas, art, view);
	if (view->extra_life_ticks % (SECOND / 2) > SECOND / 8)
		canvas_print(canvas, pen, MIDDLE, BANNER_Y + 24, "EXTRA LIFE");
}

void invaders_draw(struct canvas *canvas, const struct game_art *art, const void *state,
                   const void *memory)
{
	const struct invaders *game = state;
	const struct invaders_view *view = memory;
	const struct sprite *sprites = art->sprites;

	draw_frame(canvas, art);

	struct rect clip = canvas_clip(canvas, FIELD_AREA);

	draw_notices(canvas, art, view);
	for (int i = 0; i < SHIELD_COUNT; i++)
		invaders_draw_shield(canvas, &sprites[SPRITE_SHIELD], invaders_shield_body(game, i),
		                     (struct point){FIELD_LEFT, FIELD_TOP});
	draw_swarm(canvas, art, &game->swarm);
	if (game->saucer.heading != 0)
		draw_at(canvas, &sprites[SPRITE_SAUCER], invaders_saucer_frame(&game->saucer),
		        saucer_centre(&game->saucer));
	particles_draw(&view->particles, canvas);
	for (int i = 0; i < MAX_MARKS; i++)
		draw_explosion(canvas, art, &view->marks[i]);
	if (!game->over) {
		if (game->shot.flying)
			draw_missile(canvas, &sprites[SPRITE_SHOT], game->shot.at, -1,
			             COLOR_CYAN_2);
		if (ship_is_alive(&game->ship))
			draw_ship(canvas, art, &game->ship, view);
		for (int i = 0; i < game->bomb_count; i++)
			draw_missile(canvas, &sprites[SPRITE_BOMB], game->bombs[i], 1, COLOR_RED_2);
	}
	canvas->clip = clip;
}
