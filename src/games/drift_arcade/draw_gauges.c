/* The row under the field: time, stars left, the brake or a power, fever and the multiplier. */
#include "draw.h"

#define BAR_HEIGHT 7
#define MARGIN 8
#define TIME_BAR_X (MARGIN + 26)

/* Where each part starts, and how long its bar is. Portrait has room for shorter bars. */
static const struct {
	int time_width, stars_x, brake_x, brake_width, fever_x, chain_x, chain_width;
} places[LAYOUT_COUNT] = {
	[LAYOUT_LANDSCAPE] = {50, 104, 130, 32, 202, 256, 36},
	[LAYOUT_PORTRAIT] = {18, 70, 93, 16, 146, 196, 18},
};

void drift_draw_bar(const struct stage *row, int x, int width, int value, int full, uint32_t color)
{
	int filled = full > 0 ? ((width - 2) * min_int(value, full) + full - 1) / full : 0;
	struct rect bar = {x, row->origin.y, width, BAR_HEIGHT};

	canvas_fill(row->canvas, bar, COLOR_NIGHT_1);
	canvas_outline(row->canvas, bar, COLOR_NIGHT_3);
	canvas_fill(row->canvas, (struct rect){x + 1, bar.y + 1, filled, BAR_HEIGHT - 2}, color);
	canvas_blend(row->canvas, (struct rect){x + 1, bar.y + 3, filled, BAR_HEIGHT - 4},
	             COLOR_NIGHT_0, 80);
}

static struct pen pen_of(const struct stage *row, uint32_t color)
{
	return (struct pen){row->art->fonts->small, .color = color};
}

static void draw_label(const struct stage *row, int x, uint32_t color, const char *text)
{
	canvas_print(row->canvas, pen_of(row, color), x, row->origin.y, "%s", text);
}

static void draw_time(const struct stage *row, const struct drift_arcade *game,
                      const struct view *view)
{
	int width = places[game->setup.layout].time_width;
	int seconds = drift_seconds(game->ticks_left);
	uint32_t color = COLOR_GREEN_2;

	if (view->time_glow > 0)
		color = COLOR_WHITE;
	else if (seconds <= 2 * DRIFT_HURRY_SECONDS)
		color = seconds <= DRIFT_HURRY_SECONDS ? COLOR_RED_2 : COLOR_YELLOW_2;
	draw_label(row, MARGIN, COLOR_STEEL_1, "TIME");
	drift_draw_bar(row, TIME_BAR_X, width, game->ticks_left,
	               game->level.seconds * DRIFT_TICKS_PER_SECOND, color);
	if (game->phase != PHASE_INTRO)
		canvas_print(row->canvas, pen_of(row, color), TIME_BAR_X + width + 3, row->origin.y,
		             "%d", min_int(seconds, 99));
}

/* The drill needs no brake, so it borrows the brake's bar. */
static void draw_brake(const struct stage *row, const struct drift_arcade *game)
{
	int x = places[game->setup.layout].brake_x;
	int width = places[game->setup.layout].brake_width;
	bool spent = game->phase == PHASE_FLYING && game->orb.brake < DRIFT_BRAKE_DRAIN;

	if (game->powers[POWER_DRILL] > 0) {
		draw_label(row, x, COLOR_ORANGE_3, "DRILL");
		drift_draw_bar(row, x + 32, width, game->powers[POWER_DRILL], DRILL_TICKS,
		               COLOR_ORANGE_2);
		return;
	}
	draw_label(row, x, spent ? COLOR_RED_2 : COLOR_STEEL_1, "BRAKE");
	drift_draw_bar(row, x + 32, width, game->orb.brake, DRIFT_BRAKE_FULL,
	               game->orb.braking ? COLOR_ORANGE_2 : COLOR_CYAN_2);
}

/* The bar fills toward the next multiple, and the line under it burns down to the chain's end. */
static void draw_chain(const struct stage *row, const struct drift_arcade *game,
                       const struct view *view)
{
	int x = places[game->setup.layout].chain_x;
	int width = places[game->setup.layout].chain_width;
	int multiplier = multiplier_of(game);
	int burning = game->chain.length > 0 ? min_int(game->chain.cooling, chain_ticks(game)) : 0;
	uint32_t color = drift_multiplier_color(multiplier);
	struct pen pen = {.font = row->art->fonts->bold,
	                  .color = view->multiplier_glow / 6 % 2 ? COLOR_WHITE : color};

	drift_draw_bar(row, x, width, game->chain.charge % CHARGE_PER_MULTIPLE,
	               CHARGE_PER_MULTIPLE - 1, color);
	stage_fill(row, (struct rect){x, BAR_HEIGHT - 1, width * burning / chain_ticks(game), 1},
	           COLOR_WHITE);
	canvas_print(row->canvas, pen, x + width + 2, row->origin.y, GLYPH_TIMES "%d", multiplier);
}

void drift_arcade_draw_gauges(const struct stage *stage, const struct drift_arcade *game,
                              const struct view *view, const struct campaign_stage *campaign)
{
	struct stage row = *stage;

	row.origin = (struct point){0, stage->origin.y + game->level.height + DRIFT_WALL + 2};

	draw_time(&row, game, view);
	if (game->phase != PHASE_INTRO)
		canvas_print(row.canvas, pen_of(&row, COLOR_YELLOW_2),
		             places[game->setup.layout].stars_x, row.origin.y, GLYPH_STAR "%d",
		             drift_prizes_needed(&game->level));
	draw_brake(&row, game);
	campaign_draw_gauge(campaign,
	                    (struct point){places[game->setup.layout].fever_x, row.origin.y - 1});
	draw_chain(&row, game, view);
}
