/* What moves, with the tracks and warnings that say where it will go. */
#include "draw.h"
#include "graze.h"

#define TAIL_PUFFS 12
#define LAMP_STEPS 8 /* from an open leaf's centre to that of the first block */

static void draw_track(const struct stage *stage, const struct hazard *stream)
{
	for (int steps = (int)(stage->tick / 4 % 8); steps < stream->span; steps += 8)
		stage_plot(stage, drift_step_along(stream->home.at, stream->heading, steps),
		           COLOR_STEEL_0);
}

void drift_arcade_draw_chevron(const struct stage *stage, struct point tip, int heading,
                               uint32_t color)
{
	drift_draw_chevron(stage->canvas, point_add(stage->origin, tip), heading,
	                   heading % 2 ? 6 : 4, color);
}

/* The lane's two striped edges, and arrowheads that run along it. It is used up as the comet flies.
 */
static void draw_lane(const struct stage *stage, const struct hazard *comet, int clock)
{
	int heading = comet->heading;
	int aside = heading % 2 ? 5 : 7;
	int flown = max_int(clock - comet->epoch, 0) * comet->span / comet->period;
	bool soon = drift_hazard_warning(comet, clock) < COMET_WARNING_TICKS / 3;

	for (int steps = flown; steps < comet->span; steps++) {
		struct point at = drift_step_along(comet->home.at, heading, steps);

		for (int turn = 2; turn <= 6; turn += 4)
			stage_plot(stage,
			           drift_step_along(at, (heading + turn) % DRIFT_HEADINGS, aside),
			           steps / 5 % 2 ? COLOR_RED_2
			           : soon        ? COLOR_WHITE
			                         : COLOR_ORANGE_3);
		if (wrap_int(steps - clock, 24) == 0)
			drift_arcade_draw_chevron(stage, at, heading,
			                          soon ? COLOR_WHITE : COLOR_ORANGE_3);
	}
}

static void draw_tail(const struct stage *stage, struct pose comet, int heading)
{
	static const uint32_t colors[] = {COLOR_ORANGE_3, COLOR_ORANGE_2, COLOR_RED_2, COLOR_RED_1};

	for (int puff = TAIL_PUFFS - 1; puff >= 0; puff--)
		drift_draw_glow(
			stage,
			drift_step_along(comet.at, heading, -(puff + 1) * (heading % 2 ? 3 : 4)),
			7 - puff / 2, colors[puff * ARRAY_LEN(colors) / TAIL_PUFFS], 110);
}

/* A green dot while the gate is open. It flashes before the gate closes, and is then barred. */
static void draw_lamp(const struct stage *stage, const struct level *level,
                      const struct hazard *gate)
{
	struct point at = drift_step_along(gate->home.at, gate->heading, LAMP_STEPS);
	int warning = drift_hazard_warning(gate, level->clock);
	bool open = drift_same_point(drift_hazard_pose(gate, level->clock).at, gate->home.at);
	uint32_t color = open ? COLOR_GREEN_2 : COLOR_RED_2;

	if (!(drift_terrain_row(&level->terrain, at.x, at.y) & 1))
		return;
	if (warning > 0)
		color = warning / 5 % 2 ? COLOR_YELLOW_3 : COLOR_RED_2;
	drift_draw_glow(stage, at, 8, color, 70);
	drift_draw_glow(stage, at, 4, color, 255);
	stage_fill(stage,
	           open ? (struct rect){at.x - 2, at.y - 2, 2, 2}
	                : (struct rect){at.x - 4, at.y - 1, 8, 2},
	           COLOR_WHITE);
	for (int steps = 14; warning > 0 && steps < 12 + GATE_TRAVEL; steps += 4)
		drift_draw_glow(stage, drift_step_along(at, gate->heading, steps), 1, color, 255);
}

void drift_draw_low_hazards(const struct stage *stage, const struct level *level)
{
	for (int i = 0; i < level->hazard_count; i++) {
		const struct hazard *hazard = &level->hazards[i];

		if (hazard->kind == HAZARD_GATE)
			drift_draw_pose(stage, drift_hazard_pose(hazard, level->clock));
		else if (hazard->kind == HAZARD_STREAM)
			draw_track(stage, hazard);
		else if (hazard->kind == HAZARD_MOON)
			drift_draw_ring(stage, hazard->home.at, hazard->span, 4, COLOR_STEEL_1);
	}
}

void drift_draw_high_hazards(const struct stage *stage, const struct level *level)
{
	for (int i = 0; i < level->hazard_count; i++) {
		const struct hazard *hazard = &level->hazards[i];
		struct pose pose = drift_hazard_pose(hazard, level->clock);

		if (hazard->kind == HAZARD_GATE)
			draw_lamp(stage, level, hazard);
		if (hazard->kind == HAZARD_COMET)
			draw_lane(stage, hazard, level->clock);
		if (hazard->kind == HAZARD_COMET && level->clock > hazard->epoch)
			draw_tail(stage, pose, hazard->heading);
		if (hazard->kind != HAZARD_GATE && hazard->kind != HAZARD_NONE)
			drift_draw_pose(stage, pose);
		/* Gilded like a rim, when it has paid all that it will. */
		if (hazard->kind != HAZARD_NONE && hazard->payouts == HAZARD_PAYOUTS) {
			drift_draw_glow(stage, pose.at, 4, COLOR_ORANGE_1, 255);
			drift_draw_glow(stage, pose.at, 3, COLOR_YELLOW_3, 255);
		}
	}
}
