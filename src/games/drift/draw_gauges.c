/* The row under the field: time, brake, stars left and the multiplier. */
#include "view.h"

#define ROW_Y (DRIFT_FIELD_AREA.y + DRIFT_HEIGHT + DRIFT_WALL + 2)

struct tint {
	uint32_t light, body;
};

static void draw_bar(struct canvas *canvas, int x, int width, int value, int full, struct tint tint)
{
	int filled = full > 0 ? ((width - 2) * value + full - 1) / full : 0;

	canvas_fill(canvas, (struct rect){x, ROW_Y, width, 7}, COLOR_NIGHT_1);
	canvas_outline(canvas, (struct rect){x, ROW_Y, width, 7}, COLOR_NIGHT_3);
	canvas_fill(canvas, (struct rect){x + 1, ROW_Y + 1, filled, 5}, tint.body);
	canvas_fill(canvas, (struct rect){x + 1, ROW_Y + 1, filled, 2}, tint.light);
}

static struct pen pen_of(const struct game_art *art, uint32_t color)
{
	return (struct pen){art->fonts->small, .color = color};
}

static void draw_time(struct canvas *canvas, const struct game_art *art, const struct drift *game)
{
	int seconds = drift_seconds(game->ticks_left);
	struct tint tint = {COLOR_GREEN_2, COLOR_GREEN_1};

	if (game->phase == DRIFT_FLYING && seconds <= DRIFT_HURRY_SECONDS)
		tint = (struct tint){COLOR_RED_3, COLOR_RED_2};
	else if (game->phase == DRIFT_FLYING && seconds <= 2 * DRIFT_HURRY_SECONDS)
		tint = (struct tint){COLOR_YELLOW_2, COLOR_YELLOW_1};
	canvas_print(canvas, pen_of(art, COLOR_STEEL_1), 3, ROW_Y, "TIME");
	draw_bar(canvas, 29, 72, game->ticks_left, game->level.seconds * DRIFT_TICKS_PER_SECOND,
	         tint);
	if (game->phase != DRIFT_INTRO)
		canvas_print(canvas, pen_of(art, tint.light), 104, ROW_Y, "%d", seconds);
}

static void draw_brake(struct canvas *canvas, const struct game_art *art, const struct drift *game)
{
	bool spent = game->phase == DRIFT_FLYING && game->orb.brake < DRIFT_BRAKE_DRAIN;

	canvas_print(canvas, pen_of(art, spent ? COLOR_RED_2 : COLOR_STEEL_1), 128, ROW_Y, "BRAKE");
	draw_bar(canvas, 160, 40, game->orb.brake, DRIFT_BRAKE_FULL,
	         game->orb.braking ? (struct tint){COLOR_ORANGE_3, COLOR_ORANGE_2}
	                           : (struct tint){COLOR_CYAN_2, COLOR_CYAN_1});
}

/* The bar fills toward the next multiple, and the line under it burns down to the next drop. */
static void draw_multiplier(struct canvas *canvas, const struct game_art *art,
                            const struct drift *game, const struct drift_view *view)
{
	int multiplier = drift_multiplier(game);
	int charge = multiplier == DRIFT_MAX_MULTIPLIER ? DRIFT_GRAZES_PER_MULTIPLE
	                                                : game->grazes % DRIFT_GRAZES_PER_MULTIPLE;
	struct pen pen = {art->fonts->bold,
	                  .color = multiplier > 1 ? COLOR_GREEN_3 : COLOR_STEEL_1};

	canvas_print(canvas, pen_of(art, view->graze_glow ? COLOR_YELLOW_3 : COLOR_STEEL_1), 241,
	             ROW_Y, "GRAZE");
	draw_bar(canvas, 273, 26, charge, DRIFT_GRAZES_PER_MULTIPLE,
	         (struct tint){COLOR_YELLOW_2, COLOR_YELLOW_1});
	if (game->grazes > 0)
		canvas_fill(
			canvas,
			(struct rect){273, ROW_Y + 6, 26 * game->cooling / DRIFT_COOLING_TICKS, 1},
			COLOR_PINK_2);
	canvas_print(canvas, pen, 302, ROW_Y, GLYPH_TIMES "%d", multiplier);
}

void drift_draw_gauges(struct canvas *canvas, const struct game_art *art, const struct drift *game,
                       const struct drift_view *view)
{
	draw_time(canvas, art, game);
	draw_brake(canvas, art, game);
	canvas_print(canvas, pen_of(art, COLOR_YELLOW_2), 212, ROW_Y, GLYPH_STAR "%d",
	             game->phase == DRIFT_INTRO ? game->level.pace.stars
	                                        : drift_stars_left(&game->level));
	draw_multiplier(canvas, art, game, view);
}
