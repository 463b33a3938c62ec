#include "planner.h"

#include <string.h>

#include "graze.h"

#define GAUGE_ROW 10
#define SPARE_SECONDS 3

#define PRIZE_TRIES 24
#define PRIZE_WALL_GAP 18
#define PRIZE_LEAST_GAP 30
#define PRIZE_BEST_GAP 84
#define ROOM_MERIT 6
#define STARS_IN_MIND 12 /* a new one keeps clear of so many before it */

void drift_arcade_plan_begin(struct planner *planner, struct level *level,
                             const struct game_setup *setup, int number, struct pace pace)
{
	struct rect area = game_area(setup->layout);

	memset(planner, 0, sizeof(*planner));
	memset(level, 0, sizeof(*level));
	planner->rng = rng_seeded(setup->seed, (uint32_t)number);
	level->number = number;
	level->pace = pace;
	level->width = area.width - 2 * DRIFT_WALL;
	level->height = area.height - 2 * DRIFT_WALL - GAUGE_ROW;
}

static void build_scene(struct planner *planner, struct level *level,
                        const struct game_masks *masks)
{
	drift_place_scene(level, &planner->rng, planner->failures >= PLAN_ATTEMPTS);
	drift_terrain_clear(&level->terrain);
	for (int i = 0; i < level->rock_count; i++)
		drift_terrain_apply(&level->terrain, mask_draw,
		                    pose_mask(level->rocks[i].pose, masks),
		                    pose_box(level->rocks[i].pose));
	planner->next_hazard = 0;
}

/* One spinner a call. False when there are no more. */
static bool add_next_spinner(struct planner *planner, const struct level *level,
                             const struct game_masks *masks)
{
	while (planner->next_hazard < level->hazard_count) {
		const struct hazard *hazard = &level->hazards[planner->next_hazard++];

		if (hazard->kind == HAZARD_SPINNER) {
			drift_arcade_grid_add_spinner(&planner->grid, hazard->home, masks);
			return true;
		}
	}
	return false;
}

/* In a gate or an orbit, a prize could be taken only by loitering in harm's way. */
static bool is_in_a_trap(const struct level *level, struct point at)
{
	for (int i = 0; i < level->hazard_count; i++) {
		const struct hazard *hazard = &level->hazards[i];
		struct point gap = drift_step_along(hazard->home.at, hazard->heading,
		                                    sprite_radius(SPRITE_GATE) + GATE_TRAVEL);

		if (hazard->kind == HAZARD_GATE && drift_distance(at, gap) < PRIZE_LEAST_GAP)
			return true;
		if (hazard->kind == HAZARD_MOON &&
		    drift_distance(at, hazard->home.at) < hazard->span + ORB_RADIUS)
			return true;
	}
	return false;
}

/*
 * How well a place suits a prize, or 0 if it does not. It should be far from those shown with it,
 * and well clear of rock, so that flying close is the player's own choice.
 */
static int merit_of(const struct grid *grid, const struct level *level, const struct prize *prize)
{
	int gap = PRIZE_BEST_GAP, room = 0;

	for (int start = 0; start < start_count(level) && prize->turn == 0; start++)
		gap = min_int(gap, drift_distance(prize->at, orb_at_start(level, start).at));
	for (int i = 0; i < level->prize_count; i++) {
		const struct prize *other = &level->prizes[i];
		int age = level->prize_count - i;

		if (other->kind == PRIZE_STAR && age > STARS_IN_MIND)
			continue;

		int distance = drift_distance(prize->at, other->at);

		/* An earlier star may well be gone by then, and gems and pickups may be left. */
		if (other->kind != PRIZE_STAR || age > level->pace.stars_shown)
			distance = distance < PRIZE_LEAST_GAP ? distance : PRIZE_BEST_GAP;
		gap = min_int(gap, distance);
	}
	if (gap < PRIZE_LEAST_GAP || is_in_a_trap(level, prize->at))
		return 0;
	for (int heading = 0; heading < DRIFT_HEADINGS; heading++)
		room += grid->open[node_at(drift_step_along(prize->at, heading, 2 * NODE_GAP))];
	return gap + room * ROOM_MERIT;
}

/* Whether the orb can be at the node and at the four next to it, so that it has room to turn. */
static bool is_roomy(const uint16_t *lengths, int node)
{
	return lengths[node] != UNREACHED && lengths[node - 1] != UNREACHED &&
	       lengths[node + 1] != UNREACHED && lengths[node - NODE_COLUMNS] != UNREACHED &&
	       lengths[node + NODE_COLUMNS] != UNREACHED;
}

static bool add_prize(struct planner *planner, struct level *level, const uint16_t *lengths,
                      struct prize prize)
{
	struct prize best = prize;
	int best_merit = 0;

	if (level->prize_count == MAX_PRIZES)
		return false;
	for (int tries = 0; tries < (best_merit ? PRIZE_TRIES : 8 * PRIZE_TRIES); tries++) {
		prize.at.x =
			rng_range(&planner->rng, PRIZE_WALL_GAP, level->width - PRIZE_WALL_GAP);
		prize.at.y =
			rng_range(&planner->rng, PRIZE_WALL_GAP, level->height - PRIZE_WALL_GAP);
		prize.at = node_center(node_at(prize.at));

		int merit = is_roomy(lengths, node_at(prize.at))
		                    ? merit_of(&planner->grid, level, &prize)
		                    : 0;

		if (merit > best_merit) {
			best = prize;
			best_merit = merit;
		}
	}
	if (best_merit > 0)
		level->prizes[level->prize_count++] = best;
	return best_merit > 0;
}

/* False if the layout is unfit: the runway is blocked, or a needed prize has no place in reach. */
static bool add_prizes(struct planner *planner, struct level *level)
{
	static const int pickup_quarters[] = {0, 2, 3}; /* of the stars that bring each one out */
	const struct drift_scene *scene = scene_of(level);
	uint16_t lengths[NODE_COUNT];
	bool fit = true;

	drift_arcade_grid_flood(&planner->grid, level->start, lengths);
	for (int start = 0; start < start_count(level); start++) {
		struct drift_orb orb = orb_at_start(level, start);

		for (int steps = 0; steps <= RUNWAY; steps += NODE_GAP)
			fit &= planner->grid
			               .open[node_at(drift_step_along(orb.at, orb.heading, steps))];
		fit &= lengths[node_at(orb.at)] != UNREACHED;
	}
	for (int i = 0; i < level->prize_count; i++)
		fit &= !level->prizes[i].needed ||
		       lengths[node_at(level->prizes[i].at)] != UNREACHED;
	for (int power = 0; power < POWER_COUNT; power++)
		for (int i = 0;
		     i < scene->pickups[power] + (power == POWER_DRILL) * level->pace.more_drills;
		     i++)
			add_prize(
				planner, level, lengths,
				(struct prize){PRIZE_PICKUP, .power = (enum power)power,
			                       .turn = pickup_quarters[i] * level->pace.stars / 4});
	for (int i = 0; i < level->pace.stars && fit; i++)
		fit = add_prize(planner, level, lengths,
		                (struct prize){PRIZE_STAR,
		                               .turn = max_int(i + 1 - level->pace.stars_shown, 0),
		                               .needed = true});
	planner->route_end = level->start;
	return fit || planner->failures >= PLAN_ATTEMPTS;
}

/* Takes the nearest needed prize, as a player would. False when none is left. */
static bool extend_route(struct planner *planner, struct level *level)
{
	uint16_t lengths[NODE_COUNT];
	struct prize *nearest = NULL;

	drift_arcade_grid_flood(&planner->grid, planner->route_end, lengths);
	for (int i = 0; i < level->prize_count; i++) {
		struct prize *prize = &level->prizes[i];

		if (prize->needed && prize_is_shown(level, prize) &&
		    (!nearest || lengths[node_at(prize->at)] < lengths[node_at(nearest->at)]))
			nearest = prize;
	}
	if (!nearest)
		return false;
	nearest->taken = true;
	level->stars_taken += nearest->kind == PRIZE_STAR;
	planner->route_length += lengths[node_at(nearest->at)];
	planner->route_end = nearest->at;
	return true;
}

static void set_timer(const struct planner *planner, struct level *level)
{
	level->seconds = SPARE_SECONDS + scene_of(level)->spare_seconds +
	                 planner->route_length * level->pace.time_percent / 100 / level->pace.speed;
	level->stars_taken = 0;
	for (int i = 0; i < level->prize_count; i++)
		level->prizes[i].taken = false;
}

bool drift_arcade_plan_step(struct planner *planner, struct level *level,
                            const struct game_masks *masks)
{
	switch (planner->stage) {
	case PLAN_SCENE:
		build_scene(planner, level, masks);
		break;
	case PLAN_RIMS:
		drift_find_rims(level);
		break;
	case PLAN_GRID:
		drift_arcade_grid_reset(&planner->grid, level, masks);
		break;
	case PLAN_SPINNERS:
		if (add_next_spinner(planner, level, masks))
			return false;
		break;
	case PLAN_PRIZES:
		if (add_prizes(planner, level))
			break;
		planner->failures++;
		planner->stage = PLAN_SCENE;
		return false;
	case PLAN_ROUTE:
		if (extend_route(planner, level))
			return false;
		set_timer(planner, level);
		break;
	case PLAN_DONE:
		return true;
	}
	planner->stage++;
	return false;
}
