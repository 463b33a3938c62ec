/* The screens between a campaign's levels: a fork, and the ending. Both show the map. */
#include "coinop/art/sprite.h"
#include "coinop/gfx/font.h"
#include "coinop/gfx/palette.h"
#include "view.h"

enum {
	MAP_PITCH = 13,
	MAP_SPREAD = 7, /* of each way, from the middle */
	CARD_HEIGHT = 118,
	CARD_GAP = 8,
	PICTURE_HEIGHT = 70,
	FORK_HEIGHT = 186,
	OPENING_TICKS = 24,
	EPILOGUE_TICK = 50,
};

static struct pen pen_of(const struct sprite *font, uint32_t color)
{
	return (struct pen){font, color, ALIGN_CENTER, .shadow = true};
}

static int middle_of(struct rect area)
{
	return area.x + area.width / 2;
}

/* The two ways part for the first three levels of each later act. */
static struct point node_at(struct point middle, int level, int way)
{
	bool parted = act_of(level) > 0 && level % ACT_LEVELS != 0;

	return (struct point){middle.x + (2 * level - LAST_LEVEL - 1) * MAP_PITCH / 2,
	                      middle.y + parted * (way ? MAP_SPREAD : -MAP_SPREAD)};
}

static void draw_leg(struct canvas *canvas, struct point middle, int level, int way, uint32_t color)
{
	struct point from = node_at(middle, max_int(level - 1, 1), way);
	struct point to = node_at(middle, level, way);
	int size = level == LAST_LEVEL ? 5 : level % ACT_LEVELS ? 2 : 3;
	int rise = to.y - from.y, steps = rise ? MAP_SPREAD : 1;

	for (int i = 0; i < steps; i++)
		canvas_fill(canvas,
		            (struct rect){from.x + i * MAP_PITCH / steps, from.y + i * rise / steps,
		                          (to.x - from.x + steps - 1) / steps, 1},
		            color);
	for (int half = 0; half <= size; half++)
		canvas_fill(canvas,
		            (struct rect){to.x - half, to.y - size + half, 2 * half + 1,
		                          2 * (size - half) + 1},
		            color);
}

/* The way so far is lit, and the way that is picked blinks. */
static void draw_map(const struct campaign_stage *stage, int y, int cleared)
{
	const struct campaign *campaign = stage->campaign;
	struct point middle = {middle_of(stage->field), y};

	for (int level = LAST_LEVEL; level > 0; level--) {
		bool next = campaign->fork_ticks > 0 && act_of(level) == act_of(cleared) + 1 &&
		            campaign->way != NO_WAY;
		int way = next ? campaign->way : campaign_way_to(campaign, level);
		uint32_t picked = stage->view->tick / 15 % 2 ? COLOR_WHITE : COLOR_CYAN_2;

		if (act_of(level) > 0)
			draw_leg(stage->canvas, middle, level, !way, COLOR_STEEL_0);
		draw_leg(stage->canvas, middle, level, way,
		         level <= cleared ? COLOR_YELLOW_2
		         : next           ? picked
		                          : COLOR_STEEL_0);
	}
}

static void draw_card(const struct campaign_stage *stage, struct rect card, int upgrade)
{
	const struct story *story = stage->story;
	const struct way *way = &story->ways[upgrade];
	const struct fonts *fonts = stage->art->fonts;
	struct canvas *canvas = stage->canvas;
	struct rect picture = {card.x, card.y, card.width, PICTURE_HEIGHT};
	struct point middle = {middle_of(card), card.y + PICTURE_HEIGHT / 2};
	struct rect clip = canvas_clip(canvas, picture);
	int y = card.y + PICTURE_HEIGHT;

	canvas_sprite_centred(canvas, &stage->art->sprites[story->sprite], upgrade, middle.x,
	                      middle.y);
	canvas->clip = clip;
	canvas_fill(canvas, (struct rect){card.x, y, card.width, card.height - PICTURE_HEIGHT},
	            COLOR_NIGHT_1);
	canvas_print(canvas, pen_of(fonts->small, COLOR_CYAN_3), middle.x, card.y + 4, "%s",
	             way->route);
	canvas_print(canvas, pen_of(fonts->bold, COLOR_YELLOW_2), middle.x, y + 7, "%s",
	             way->upgrade);
	for (int i = 0; i < ARRAY_LEN(way->effect); i++)
		canvas_print(canvas, pen_of(fonts->small, COLOR_STEEL_3), middle.x, y + 22 + 10 * i,
		             "%s", way->effect[i]);
}

/* The card that is picked has a thick frame. Once it is taken, the other goes. */
static void draw_choice(const struct campaign_stage *stage, int top, int fork, int way)
{
	const struct campaign *campaign = stage->campaign;
	int width = min_int((stage->field.width - 3 * CARD_GAP) / 2 + 2, 136);
	bool picked = campaign->way == way, chosen = campaign->fork_ticks <= CHOSEN_TICKS;
	struct rect card = {middle_of(stage->field) + (way ? CARD_GAP / 2 : -CARD_GAP / 2 - width),
	                    top, width, CARD_HEIGHT};

	if (chosen && !picked)
		return;
	for (int ring = picked ? 4 : 1; ring > 0; ring--)
		canvas_outline(stage->canvas, rect_grow(card, ring),
		               !picked  ? COLOR_STEEL_0
		               : chosen ? COLOR_WHITE
		                        : COLOR_YELLOW_2);
	draw_card(stage, card, 2 * fork + way);
}

static void draw_fork(const struct campaign_stage *stage, int level)
{
	const struct campaign *campaign = stage->campaign;
	const struct fonts *fonts = stage->art->fonts;
	struct canvas *canvas = stage->canvas;
	struct rect field = stage->field, open = field;
	int x = middle_of(field), y = field.y + (field.height - FORK_HEIGHT) / 2;
	struct pen title = {fonts->bold, COLOR_WHITE, ALIGN_CENTER, .shade = COLOR_CYAN_2};

	/* It comes down like a blind, so that no one frame changes the whole screen. */
	open.height =
		min_int(field.height * (FORK_TICKS - campaign->fork_ticks + 1) / OPENING_TICKS,
	                field.height);

	struct rect clip = canvas_clip(canvas, open);

	canvas_print(canvas, title, x, y + 4, "CHOOSE YOUR WAY");
	draw_map(stage, y + 27, level);
	for (int way = 0; way < 2; way++)
		draw_choice(stage, y + 48, act_of(level), way);
	if (campaign->fork_ticks > CHOSEN_TICKS)
		canvas_print(canvas, pen_of(fonts->bold, COLOR_WHITE), x, y + FORK_HEIGHT - 13,
		             "%s   %d",
		             campaign->way == NO_WAY ? GLYPH_LEFT " MOVE TO PICK " GLYPH_RIGHT
		                                     : GLYPH_BUTTON " FIRE TO TAKE IT",
		             (campaign->fork_ticks - CHOSEN_TICKS + 59) / 60);
	canvas->clip = clip;
}

static void draw_bonus(const struct campaign_stage *stage, int y, int paid)
{
	const struct sprite *life = &stage->art->sprites[GAME_SPRITE_LIFE];
	struct pen pen = pen_of(stage->art->fonts->bold, COLOR_CYAN_3);
	int x = middle_of(stage->field), pitch = life->width + 4;

	canvas_print(stage->canvas, pen, x, y, "LIVES LEFT");
	for (int i = 0; i < paid; i++)
		canvas_sprite_centred(stage->canvas, life, 0, x + (2 * i + 1 - paid) * pitch / 2,
		                      y + 19);
	pen.color = COLOR_WHITE;
	canvas_print(stage->canvas, pen, x, y + 31, "BONUS %d", paid * stage->story->life_points);
}

static void draw_ending(const struct campaign_stage *stage, int lives)
{
	const struct story *story = stage->story;
	const struct fonts *fonts = stage->art->fonts;
	int age = stage->campaign->ending_ticks, typed = max_int(age - EPILOGUE_TICK, 0) / 2;
	int x = middle_of(stage->field), y = stage->field.y + stage->field.height / 2 - 78;
	struct pen title = {fonts->bold, COLOR_WHITE, ALIGN_CENTER, 2, COLOR_YELLOW_2, true};
	struct pen line = {fonts->small, COLOR_WHITE, .shadow = true};

	canvas_print(stage->canvas, title, x, y, "%s", story->title);
	for (int i = 0; i < ARRAY_LEN(story->epilogue); i++)
		canvas_print(stage->canvas, line, x - text_width(line, story->epilogue[i]) / 2,
		             y + 26 + 11 * i, "%.*s", max_int(typed - 40 * i, 0),
		             story->epilogue[i]);
	draw_map(stage, y + 66, min_int(age / 8, LAST_LEVEL));
	if (age >= BONUS_FROM_TICK)
		draw_bonus(stage, y + 88, campaign_lives_paid(stage->campaign, lives));
}

void campaign_draw_between(const struct campaign_stage *stage, int level, int lives)
{
	if (stage->campaign->fork_ticks > 0)
		draw_fork(stage, level);
	else if (!campaign_is_complete(stage->campaign))
		draw_ending(stage, lives);
}
