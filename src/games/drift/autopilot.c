#include "autopilot.h"

#include <stdlib.h>

#include "collision.h"

#define CAREFUL_LEVELS 2
#define LAPSE_TICKS 24
#define SWOOP_STEPS 16
#define SWOOP_NODES 5 /* that a swoop takes the place of */

/* Up to this speed the orb takes at most one step a tick, and can turn on any pixel. */
#define EXACT_SPEED DRIFT_TICKS_PER_SECOND

static void flood_from_stars(struct drift_pilot *pilot, const struct drift *game)
{
	struct point stars[DRIFT_MAX_STARS];

	pilot->stars_left = 0;
	for (int i = 0; i < game->level.star_count; i++)
		if (!game->level.stars[i].taken)
			stars[pilot->stars_left++] = game->level.stars[i].at;
	drift_grid_flood(&game->planner.grid, stars, pilot->stars_left, &pilot->flood);
}

/* The next node toward a star. It holds the heading while that costs nothing. */
static int downhill(const struct drift_flood *flood, int node, int *heading)
{
	int best = node;
	int best_length = DRIFT_UNREACHED;
	int held = *heading;

	for (int turn = 0; turn < DRIFT_HEADINGS; turn++) {
		int way = (held + turn) % DRIFT_HEADINGS;
		int next = drift_node_beside(node, way);
		int length = flood->length[next] + drift_node_spacing(way);

		if (flood->length[next] < flood->length[node] && length < best_length) {
			best = next;
			best_length = length;
			*heading = way;
		}
	}
	return best;
}

/* A miss of one pixel is let be, or the heading would flicker. */
static int heading_to(struct point from, struct point to, int otherwise)
{
	int dx = to.x - from.x;
	int dy = to.y - from.y;

	return drift_heading_of(abs(dx) > 1 ? dx : 0, abs(dy) > 1 ? dy : 0, otherwise);
}

static bool way_is_clear(const struct drift_level *level, const struct game_masks *masks,
                         struct point from, struct point to)
{
	struct point contact;

	while (!points_within(from, to, 1)) {
		from = drift_step_along(from, heading_to(from, to, 0), 1);
		if (drift_touches_obstacle(level, masks, from, &contact))
			return false;
	}
	return true;
}

static bool is_near_drifter(const struct drift_level *level, struct point at)
{
	for (int i = 0; i < level->rock_count; i++) {
		const struct drift_rock *rock = &level->rocks[i];
		int reach = (drift_size_of(rock->sprite) + drift_size_of(level->pace.orb)) / 2 +
		            2 * SWOOP_STEPS;

		if (drift_rock_drifts(rock) &&
		    drift_distance(at, drift_rock_center(rock, level->clock)) < reach)
			return true;
	}
	return false;
}

static bool would_pay(const struct drift_level *level, const struct game_masks *masks,
                      struct point at)
{
	struct point spot;

	for (int i = 0; i < level->rock_count; i++)
		if (drift_stretches_near(level, masks, at, i, &spot) & ~level->rocks[i].grazed)
			return true;
	return false;
}

/* A point just short of a rock on this heading, where a graze would pay. */
static bool find_apex(const struct drift *game, const struct game_masks *masks, int heading,
                      struct point *apex)
{
	struct point contact;

	for (int steps = 1; steps <= SWOOP_STEPS; steps++) {
		struct point at = drift_step_along(game->orb.at, heading, steps);

		if (drift_touches_obstacle(&game->level, masks, at, &contact)) {
			*apex = drift_step_along(at, heading, -2);
			return steps > 4 && would_pay(&game->level, masks, *apex);
		}
	}
	return false;
}

static bool plan_swoop(struct drift_pilot *pilot, const struct drift *game,
                       const struct game_masks *masks)
{
	int heading = game->orb.heading;
	int rejoin = pilot->node;

	if (is_near_drifter(&game->level, game->orb.at) ||
	    (game->level.pace.speed > EXACT_SPEED && game->orb.brake < DRIFT_BRAKE_FULL / 2))
		return false;
	for (int i = 0; i < SWOOP_NODES; i++)
		rejoin = downhill(&pilot->flood, rejoin, &heading);
	if (pilot->flood.length[rejoin] == 0)
		return false;
	for (int side = -1; side <= 1; side += 2) {
		if (find_apex(game, masks, wrap_int(heading + side, DRIFT_HEADINGS),
		              &pilot->apex) &&
		    way_is_clear(&game->level, masks, pilot->apex, drift_node_center(rejoin))) {
			pilot->node = rejoin;
			return true;
		}
	}
	return false;
}

static void choose_next_node(struct drift_pilot *pilot, const struct drift *game,
                             const struct game_masks *masks)
{
	int heading = game->orb.heading;

	pilot->swooping = plan_swoop(pilot, game, masks);
	if (!pilot->swooping)
		pilot->node = downhill(&pilot->flood, pilot->node, &heading);
	if ((pilot->swooping || heading != game->orb.heading) &&
	    rng_chance(&pilot->rng, game->level.number - CAREFUL_LEVELS))
		pilot->lapse_ticks = LAPSE_TICKS;
}

uint8_t drift_autopilot(void *memory, const void *state, const struct game_masks *masks)
{
	struct drift_pilot *pilot = memory;
	const struct drift *game = state;
	const struct drift_orb *orb = &game->orb;

	if (game->phase != DRIFT_FLYING) {
		pilot->stars_left = 0;
		return 0;
	}
	if (pilot->stars_left == 0) {
		pilot->rng = rng_seeded(game->seed + (uint64_t)game->score, (uint32_t)game->lives);
		pilot->node = drift_node_at(game->level.start);
		pilot->swooping = false;
		pilot->lapse_ticks = 0;
	}
	if (pilot->stars_left != drift_stars_left(&game->level))
		flood_from_stars(pilot, game);
	if (pilot->lapse_ticks > 0) {
		pilot->lapse_ticks--;
		return 0;
	}
	if (drift_same_point(orb->at, pilot->apex))
		pilot->swooping = false;
	if (!pilot->swooping && points_within(orb->at, drift_node_center(pilot->node), 1))
		choose_next_node(pilot, game, masks);

	uint8_t brake = game->level.pace.speed > EXACT_SPEED ? CONTROL_FIRE : 0;

	if (pilot->swooping)
		return brake |
		       drift_controls_for(drift_heading_of(
			       pilot->apex.x - orb->at.x, pilot->apex.y - orb->at.y, orb->heading));
	return drift_controls_for(
		heading_to(orb->at, drift_node_center(pilot->node), orb->heading));
}
