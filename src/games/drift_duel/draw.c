/* The field of a duel, with its words and gauges. */
#include "games/drift_arcade/draw.h"

#include "coinop/base/text.h"
#include "view.h"

#define TIP_TICKS 240
#define MARGIN 8
#define BRAKE_WIDTH 26

static const uint32_t seat_colors[SEAT_COUNT] = {COLOR_CYAN_2, COLOR_ORANGE_2};

static struct rect open_part(const struct drift_duel *duel)
{
	bool closing = duel->phase == DUEL_ROUND_OVER && duel->level.number < ROUND_COUNT;

	return drift_open_rows(field_area(&duel->level),
	                       closing ? ROUND_OVER_TICKS - duel->phase_ticks : duel->level.clock,
	                       WIPE_TICKS);
}

void drift_duel_draw_sky(struct canvas *canvas, const struct game_art *art, const void *state,
                         const void *memory)
{
	const struct drift_duel *duel = state;

	(void)memory;
	drift_draw_sky(canvas, art, &duel->level, open_part(duel));
}

static struct orb_look look_of(const struct drift_duel *duel, int seat)
{
	const struct racer *racer = &duel->racers[seat];

	return (struct orb_look){
		.pose = racer_pose(duel, seat),
		.heading = racer->orb.heading,
		.trail = racer->boost_ticks > 0 ? COLOR_WHITE : seat_colors[seat],
		.ring = seat ? COLOR_ORANGE_1 : COLOR_CYAN_1,
		.close_glow = min_int(racer->boost_ticks, GLOW_TICKS),
	};
}

/* Its number is on its ring, where the leader's has a star. */
static void draw_racer(const struct stage *stage, const struct drift_duel *duel, int seat)
{
	const struct racer *racer = &duel->racers[seat];
	struct orb_look look = look_of(duel, seat);
	struct point at = point_add(stage->origin, racer->orb.at);
	struct pen pen = {stage->art->fonts->small, COLOR_WHITE, ALIGN_CENTER, .shadow = true};

	drift_arcade_draw_orb(stage, &look);
	if (!racer_is_flying(racer))
		drift_draw_aim(stage, &racer->orb, -racer->flight_ticks);
	canvas_print(stage->canvas, pen, at.x,
	             at.y + (racer->orb.at.y < ZONE_RADIUS ? ORB_RADIUS + 2 : -ORB_RADIUS - 9),
	             "%s%d", duel_leader(duel) == seat ? GLYPH_STAR : "", seat + 1);
}

static void draw_field(const struct stage *stage, const struct drift_duel *duel,
                       const struct duel_view *view)
{
	drift_draw_low_hazards(stage, &duel->level);
	for (int seat = 0; seat < SEAT_COUNT; seat++) {
		struct orb_look look = look_of(duel, seat);

		drift_arcade_draw_trail(stage, view->trails[seat].at, view->trails[seat].length,
		                        &look);
	}
	drift_draw_terrain(stage, &duel->level);
	drift_draw_prizes(stage, &duel->level);
	drift_draw_high_hazards(stage, &duel->level);
	drift_draw_effects(stage, &view->effects);
}

static void draw_words(const struct stage *stage, const struct drift_duel *duel,
                       const struct duel_view *view)
{
	const struct level *level = &duel->level;
	int middle = level->height / 2, leader = duel_leader(duel);

	if (duel->phase == DUEL_ROUND_OVER && level->number == ROUND_COUNT)
		drift_announce(stage, level, middle - 4, "TIME!", COLOR_WHITE, COLOR_YELLOW_2);
	else if (duel->phase == DUEL_ROUND_OVER)
		drift_announce(stage, level, middle - 4,
		               leader < 0 ? "ALL SQUARE" : TEXT_OF("P%d LEADS", leader + 1),
		               COLOR_WHITE, leader < 0 ? COLOR_STEEL_2 : seat_colors[leader]);
	else if (level->clock < READY_TICKS)
		drift_announce(stage, level, middle - 4, scene_of(level)->name, COLOR_WHITE,
		               COLOR_CYAN_2);
	if (duel->phase != DUEL_RACING)
		return;
	if (duel->ticks_left <= 0)
		drift_caption(stage, level, 7, COLOR_WHITE, "SUDDEN DEATH: THE NEXT STAR WINS");
	else if (view->knockout_ticks > 0)
		drift_caption(stage, level, 7, COLOR_WHITE,
		              TEXT_OF("KNOCKOUT BY PLAYER %d!", view->knockout_seat + 1));
	else if (level->clock > READY_TICKS && level->clock < TIP_TICKS)
		drift_caption(stage, level, 7, COLOR_YELLOW_3, scene_of(level)->tip);
}

/* Each player's brake is at their own end, and the clock is between them. */
static void draw_gauges(const struct stage *stage, const struct drift_duel *duel)
{
	int width = canvas_width(stage->canvas), clock_width = width - 2 * 88;
	int seconds = max_int(drift_seconds(duel->ticks_left), 0);
	struct stage row = *stage;
	struct pen pen = {stage->art->fonts->small, .color = COLOR_STEEL_1};

	row.origin = (struct point){0, stage->origin.y + duel->level.height + DRIFT_WALL + 2};
	for (int seat = 0; seat < SEAT_COUNT; seat++) {
		int x = seat ? width - MARGIN - BRAKE_WIDTH - 32 : MARGIN;

		canvas_print(row.canvas, pen, x, row.origin.y, "BRAKE");
		drift_draw_bar(&row, x + 32, BRAKE_WIDTH, duel->racers[seat].orb.brake,
		               DRIFT_BRAKE_FULL, seat_colors[seat]);
	}
	pen.color = seconds <= DRIFT_HURRY_SECONDS ? COLOR_WHITE : COLOR_GREEN_2;
	drift_draw_bar(&row, (width - clock_width) / 2 - 8, clock_width,
	               max_int(duel->ticks_left, 0), ROUND_TICKS, pen.color);
	canvas_print(row.canvas, pen, (width + clock_width) / 2 - 4, row.origin.y, "%d", seconds);
}

void drift_duel_draw(struct canvas *canvas, const struct game_art *art, const void *state,
                     const void *memory)
{
	const struct drift_duel *duel = state;
	const struct duel_view *view = memory;
	struct rect field = field_area(&duel->level), open = open_part(duel);
	struct stage stage = {canvas, art, {field.x, field.y}, view->tick};
	struct rect clip = canvas_clip(canvas, open);

	if (duel->phase != DUEL_INTRO) {
		draw_field(&stage, duel, view);
		for (int seat = 0; seat < SEAT_COUNT; seat++)
			if (racer_is_whole(&duel->racers[seat]))
				draw_racer(&stage, duel, seat);
	}
	canvas->clip = clip;
	drift_draw_walls(canvas, &duel->level, open,
	                 duel->phase == DUEL_RACING && drift_alarm_is_lit(duel->ticks_left));
	draw_gauges(&stage, duel);
	if (duel->phase != DUEL_OVER)
		draw_words(&stage, duel, view);
}
