/* The instructions: a ship that acts out the controls, beside a score table that types itself. */
#include "coinop/art/sprite.h"
#include "coinop/base/text.h"
#include "coinop/gfx/font.h"
#include "swarm.h"
#include "view.h"

#define LESSON_PANEL ((struct rect){12, GAME_HELP_AREA.y + 4, 144, 120})
#define TABLE_PANEL ((struct rect){164, GAME_HELP_AREA.y + 4, 144, 120})

/* In each round of the lesson the ship crosses to one side, and shoots the invader there. */
enum {
	STRIDE = 36, /* from the middle to either side */
	MOVE_TICKS = 2 * STRIDE * PIXEL / SHIP_SPEED,
	FIRE_TICK = MOVE_TICKS + 14,
	SHOT_RISE = 42,
	HIT_TICK = FIRE_TICK + SHOT_RISE * PIXEL / SHOT_SPEED,
	ROUND_TICKS = 2 * SECOND,
	ROW_TICKS = 24,
	LETTER_TICKS = 2,
};

static void draw_scene(struct canvas *canvas, const struct game_art *art, bool with_shield,
                       int tick)
{
	const struct sprite *sprites = art->sprites;
	int middle = LESSON_PANEL.x + LESSON_PANEL.width / 2;
	int invader_y = LESSON_PANEL.y + PANEL_TITLE_HEIGHT + 14;
	int ship_y = invader_y + SHOT_RISE + INVADER_HEIGHT / 2;
	int round = tick / ROUND_TICKS;
	int now = tick % ROUND_TICKS;
	int side = round % 2 == 0 ? 1 : -1;
	int x = middle + side * (min_int(now, MOVE_TICKS) * SHIP_SPEED / PIXEL - STRIDE);
	int pop_frame = (now - HIT_TICK) / POP_FRAME_TICKS;

	canvas_fill(canvas,
	            (struct rect){LESSON_PANEL.x + 8, ship_y + SHIP_HEIGHT / 2,
	                          LESSON_PANEL.width - 16, 1},
	            COLOR_STEEL_0);
	for (int place = -1; place <= 1; place++) {
		int at = middle + place * STRIDE;
		/* The one that was shot last round drops back into line. */
		int lift = place == -side ? max_int(20 - now, 0) : 0;

		if (place != side || now < HIT_TICK)
			canvas_sprite_centred(canvas, &sprites[SPRITE_RANK_0 + 1 + place],
			                      tick / FRAME_TICKS, at, invader_y - lift);
		else if (pop_frame < POP_FRAMES)
			canvas_sprite_centred(canvas, &sprites[SPRITE_POP], pop_frame, at,
			                      invader_y);
	}
	if (with_shield)
		canvas_sprite_centred(canvas, &sprites[SPRITE_SHIELD], 0, middle, ship_y - 18);
	if (now >= FIRE_TICK && now < HIT_TICK)
		canvas_sprite_centred(canvas, &sprites[SPRITE_SHOT], 0, x - 1,
		                      ship_y - (now - FIRE_TICK) * SHOT_SPEED / PIXEL);
	canvas_sprite_centred(canvas, &sprites[SPRITE_SHIP], 0, x, ship_y);
}

static void draw_control(struct canvas *canvas, const struct game_art *art, int line, bool lit,
                         const char *sign, const char *text)
{
	struct pen sign_pen = {art->fonts->bold, lit ? COLOR_YELLOW_2 : COLOR_STEEL_1,
	                       .align = ALIGN_CENTER};
	struct pen text_pen = {art->fonts->small, .color = lit ? COLOR_WHITE : COLOR_STEEL_2};
	int y = LESSON_PANEL.y + 91 + 13 * line;

	canvas_print(canvas, sign_pen, LESSON_PANEL.x + 24, y, "%s", sign);
	canvas_print(canvas, text_pen, LESSON_PANEL.x + 42, y, "%s", text);
}

static void draw_lesson(struct canvas *canvas, const struct game_art *art,
                        const struct game_setup *setup, int tick)
{
	struct rect stage = LESSON_PANEL;
	int now = tick % ROUND_TICKS;

	invaders_draw_panel(canvas, art, LESSON_PANEL, "HOW TO PLAY");
	stage.y += PANEL_TITLE_HEIGHT;
	stage.height -= PANEL_TITLE_HEIGHT;

	struct rect clip = canvas_clip(canvas, stage);

	draw_scene(canvas, art, setup->options[OPTION_SHIELDS] != 0, tick);
	canvas->clip = clip;
	draw_control(canvas, art, 0, now < MOVE_TICKS, GLYPH_LEFT GLYPH_RIGHT, "MOVE AND DODGE");
	draw_control(canvas, art, 1, now >= FIRE_TICK && now < HIT_TICK + SECOND / 4, GLYPH_BUTTON,
	             "FIRE THE CANNON");
}

struct table_row {
	const struct sprite *sprite;
	int frame;
	uint32_t color;
	const char *name;
	char worth[8];
};

/* `age` is the ticks since its turn came. */
static void draw_row(struct canvas *canvas, const struct game_art *art, const struct table_row *row,
                     int y, int age)
{
	struct pen name_pen = {art->fonts->small, .color = row->color};
	struct pen worth_pen = {art->fonts->bold, COLOR_WHITE, .align = ALIGN_RIGHT};

	if (age < 0)
		return;
	canvas_sprite_centred(canvas, row->sprite, row->frame, TABLE_PANEL.x + 20, y);
	canvas_print(canvas, name_pen, TABLE_PANEL.x + 38, y - 3, "%.*s", age / LETTER_TICKS,
	             row->name);
	if (age >= ROW_TICKS * 3 / 4)
		canvas_print(canvas, worth_pen, TABLE_PANEL.x + TABLE_PANEL.width - 8, y - 3, "%s",
		             row->worth);
}

static void draw_table(struct canvas *canvas, const struct game_art *art, bool with_saucer,
                       int tick)
{
	static const char *const names[ROWS] = {"CROAKER", "JELLY", "FLITTER", "GAZER", "OVERLORD"};
	int pitch = with_saucer ? 16 : 19;
	int y = TABLE_PANEL.y + PANEL_TITLE_HEIGHT + pitch * 3 / 4 + 1;
	struct table_row saucer = {&art->sprites[SPRITE_SAUCER], tick / 5, COLOR_PINK_3, "SAUCER",
	                           ""};

	invaders_draw_panel(canvas, art, TABLE_PANEL, "POINTS");
	if (with_saucer) {
		text_format(saucer.worth, sizeof(saucer.worth), "%d-%d", SAUCER_LEAST_WORTH,
		            SAUCER_MOST_WORTH);
		draw_row(canvas, art, &saucer, y, tick);
	}
	for (int i = 0; i < ROWS; i++) {
		int rank = rank_of_row(i), line = i + with_saucer;
		struct table_row row = {&art->sprites[SPRITE_RANK_0 + rank], tick / FRAME_TICKS,
		                        invaders_rank_shades[rank].light, names[rank], ""};

		text_format(row.worth, sizeof(row.worth), "%d", rank_points(rank));
		draw_row(canvas, art, &row, y + line * pitch, tick - line * ROW_TICKS);
	}
}

void invaders_draw_help(struct canvas *canvas, const struct game_art *art,
                        const struct game_setup *setup, int tick)
{
	struct pen pen = {art->fonts->small, COLOR_STEEL_3, .align = ALIGN_CENTER};
	int extra_life_at = setup->options[OPTION_EXTRA_LIFE];
	int y = LESSON_PANEL.y + LESSON_PANEL.height + 4;

	draw_lesson(canvas, art, setup, tick);
	draw_table(canvas, art, setup->options[OPTION_SAUCER] != 0, tick);
	canvas_print(canvas, pen, CANVAS_WIDTH / 2, y, "STOP THE SWARM BEFORE IT LANDS");
	pen.color = COLOR_GREEN_3;
	if (extra_life_at > 0)
		canvas_print(canvas, pen, CANVAS_WIDTH / 2, y + 10, "EXTRA LIFE AT %d POINTS",
		             extra_life_at);
}
