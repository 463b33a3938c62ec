/* The field: its walls and all that is in it. */
#include "view.h"

#define MARKER_TICKS 30 /* into the flight */

/* The walls glow green for a cleared level. */
static void draw_walls(struct canvas *canvas, const struct drift *game)
{
	static const uint32_t calm[DRIFT_WALL] = {COLOR_BLUE_2, COLOR_BLUE_1, COLOR_BLUE_0};
	static const uint32_t alarm[DRIFT_WALL] = {COLOR_RED_3, COLOR_RED_2, COLOR_RED_0};
	static const uint32_t won[DRIFT_WALL] = {COLOR_GREEN_3, COLOR_GREEN_1, COLOR_GREEN_0};
	const uint32_t *colors = calm;

	if (game->phase == DRIFT_TALLY || game->phase == DRIFT_CLEARED)
		colors = won;
	else if (game->phase == DRIFT_TIMED_OUT ||
	         (game->phase == DRIFT_FLYING && drift_alarm_is_lit(game->ticks_left)))
		colors = alarm;
	for (int i = 0; i < DRIFT_WALL; i++)
		canvas_outline(canvas, rect_grow(DRIFT_FIELD_AREA, i + 1), colors[i]);
}

/* A dotted line as long as all that a drifting rock sweeps. */
static void draw_track(struct canvas *canvas, const struct drift_rock *rock)
{
	int heading = drift_heading_of(rock->track.x, rock->track.y, 0);
	int radius = drift_size_of(rock->sprite) / 2;

	for (int steps = -radius; steps <= rock->track.x + rock->track.y + radius; steps += 4) {
		struct point dot = drift_step_along(drift_on_canvas(rock->home), heading, steps);

		canvas_fill(canvas, (struct rect){dot.x - 1, dot.y - 1, 2, 2}, COLOR_STEEL_0);
	}
}

/* Arrowheads that run out along the heading. */
static void draw_heading_marker(struct canvas *canvas, const struct drift_orb_look *look)
{
	int radius = drift_size_of(look->sprite) / 2;

	for (int i = 0; i < 3; i++) {
		int ahead = radius + 9 + 7 * i;
		struct point tip = drift_step_along(look->at, look->heading,
		                                    look->heading % 2 ? ahead * 7 / 10 : ahead);
		uint32_t color = look->tick / 8 % 3 == (unsigned)i ? COLOR_WHITE : COLOR_CYAN_1;

		drift_draw_chevron(canvas, tip, look->heading, 4, color);
	}
}

static void draw_level(struct canvas *canvas, const struct game_art *art, const struct drift *game,
                       const struct drift_view *view)
{
	const struct drift_level *level = &game->level;
	struct drift_orb_look look = {
		.sprite = level->pace.orb,
		.at = drift_on_canvas(game->orb.at),
		.heading = game->orb.heading,
		.braking = game->orb.braking,
		.grazing = game->phase == DRIFT_FLYING && view->graze_glow > 0,
		.tick = view->tick,
	};

	drift_draw_trail(canvas, view->trail.at, view->trail.length, look.sprite);
	for (int i = 0; i < level->rock_count; i++) {
		const struct drift_rock *rock = &level->rocks[i];

		if (drift_rock_drifts(rock))
			draw_track(canvas, rock);
		drift_draw_rock(canvas, art, rock,
		                drift_on_canvas(drift_rock_center(rock, level->clock)));
	}
	for (int i = 0; i < level->star_count; i++)
		if (!level->stars[i].taken)
			drift_draw_star(canvas, art, drift_on_canvas(level->stars[i].at),
			                drift_star_frame(i, level->clock),
			                level->stars[i].sheltered, view->tick);
	if (drift_orb_is_whole(game))
		drift_draw_orb(canvas, art, &look);
	if (game->phase == DRIFT_COUNTDOWN ||
	    (game->phase == DRIFT_FLYING && game->phase_ticks < MARKER_TICKS))
		draw_heading_marker(canvas, &look);
}

static struct rect open_area(const struct drift *game)
{
	int open = DRIFT_FADE_TICKS;

	if (game->phase == DRIFT_CLEARED)
		open = DRIFT_CLEARED_TICKS - game->phase_ticks;
	if (game->phase == DRIFT_COUNTDOWN && game->level.clock == 0)
		open = game->phase_ticks;
	return drift_open_rows(DRIFT_FIELD_AREA, open, DRIFT_FADE_TICKS);
}

void drift_draw(struct canvas *canvas, const struct game_art *art, const void *state,
                const void *memory)
{
	const struct drift *game = state;
	const struct drift_view *view = memory;

	if (game->phase != DRIFT_INTRO) {
		struct rect area = open_area(game);
		struct rect clip = canvas_clip(canvas, area);

		draw_level(canvas, art, game, view);
		particles_draw(&view->particles, canvas);
		canvas->clip = clip;
		canvas_outline(canvas, rect_grow(area, 1), COLOR_BLUE_3);
	}
	draw_walls(canvas, game);
	drift_draw_gauges(canvas, art, game, view);
	if (game->phase == DRIFT_CRASHED && drift_orb_is_whole(game))
		drift_draw_contact(canvas, art, game);
	else
		drift_draw_notices(canvas, art, game, view);
}
