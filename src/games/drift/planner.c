#include "planner.h"

#define SPARE_SECONDS 5

/* Of the open nodes. With less, the orb would be fenced off from much of the field. */
#define LEAST_REACHED_PERCENT 85

void drift_planner_begin(struct drift_planner *planner, struct drift_level *level, uint64_t seed,
                         int number, enum difficulty difficulty)
{
	*planner = (struct drift_planner){.rng = rng_seeded(seed, (uint32_t)number)};
	*level = (struct drift_level){.number = number, .pace = drift_pace_of(number, difficulty)};
}

static bool is_fallback(const struct drift_planner *planner)
{
	return planner->failures == DRIFT_PLAN_ATTEMPTS;
}

static enum drift_plan_stage plan_start(struct drift_planner *planner, struct drift_level *level)
{
	*level = (struct drift_level){.number = level->number, .pace = level->pace};
	planner->slot = 0;
	drift_place_start(level, &planner->rng);
	drift_grid_reset(&planner->grid, level->pace.orb);
	return is_fallback(planner) ? DRIFT_PLAN_STARS : DRIFT_PLAN_ROCKS;
}

static bool runway_is_open(const struct drift_grid *grid, const struct drift_level *level)
{
	for (int steps = 0; steps <= DRIFT_RUNWAY; steps += DRIFT_NODE_GAP) {
		struct point at = drift_step_along(level->start, level->start_heading, steps);

		if (!grid->open[drift_node_at(at)])
			return false;
	}
	return true;
}

static bool is_playable(const struct drift_grid *grid, const struct drift_level *level)
{
	struct drift_flood flood;
	int reached = drift_grid_flood(grid, &level->start, 1, &flood);
	int open = 0;

	for (int node = 0; node < DRIFT_NODES; node++)
		open += grid->open[node];
	return reached * 100 >= open * LEAST_REACHED_PERCENT && runway_is_open(grid, level);
}

/* A rock that would spoil the level is taken back. */
static enum drift_plan_stage plan_rock(struct drift_planner *planner, struct drift_level *level,
                                       const struct game_masks *masks)
{
	if (drift_place_rock(level, planner->slot++, &planner->rng)) {
		struct drift_grid grid = planner->grid;

		drift_grid_add(&grid, masks->of[level->pace.orb],
		               &level->rocks[level->rock_count - 1], masks);
		if (is_playable(&grid, level))
			planner->grid = grid;
		else
			level->rocks[--level->rock_count] = (struct drift_rock){0};
	}
	return planner->slot < level->pace.rocks ? DRIFT_PLAN_ROCKS : DRIFT_PLAN_STARS;
}

static bool has_its_drifter(const struct drift_level *level)
{
	for (int i = 0; i < level->rock_count; i++)
		if (drift_rock_drifts(&level->rocks[i]))
			return true;
	return level->pace.drifters == 0;
}

static enum drift_plan_stage plan_stars(struct drift_planner *planner, struct drift_level *level,
                                        const struct game_masks *masks)
{
	struct drift_flood flood;

	drift_grid_flood(&planner->grid, &level->start, 1, &flood);
	for (int i = 0; i < level->rock_count; i++)
		if (drift_rock_is_hollow(&level->rocks[i]))
			drift_place_sheltered_star(level, &flood, &level->rocks[i],
			                           drift_rock_mask(&level->rocks[i], masks));

	/* A theme's rocks may have no hollows, so only the first layouts need one with a star. */
	bool has_sheltered_star =
		level->star_count > 0 || planner->failures >= DRIFT_PLAN_ATTEMPTS / 2;

	for (int i = level->star_count; i < level->pace.stars; i++)
		drift_place_open_star(level, &flood, &planner->rng);

	bool complete = level->star_count == level->pace.stars && has_its_drifter(level);

	if (!is_fallback(planner) && !(has_sheltered_star && complete)) {
		planner->failures++;
		return DRIFT_PLAN_START;
	}
	planner->route_end = level->start;
	return DRIFT_PLAN_ROUTE;
}

/* One leg of a route that goes to the nearest star each time. */
static enum drift_plan_stage plan_leg(struct drift_planner *planner, struct drift_level *level)
{
	struct drift_flood flood;
	struct drift_star *next = &level->stars[planner->routed_stars];

	drift_grid_flood(&planner->grid, &planner->route_end, 1, &flood);
	for (int i = planner->routed_stars + 1; i < level->star_count; i++) {
		struct drift_star star = level->stars[i];

		if (flood.length[drift_node_at(star.at)] < flood.length[drift_node_at(next->at)]) {
			level->stars[i] = *next;
			*next = star;
		}
	}
	planner->route_length += flood.length[drift_node_at(next->at)];
	planner->route_end = next->at;
	if (++planner->routed_stars < level->star_count)
		return DRIFT_PLAN_ROUTE;

	level->seconds =
		planner->route_length * level->pace.time_percent / 100 / level->pace.speed +
		SPARE_SECONDS;
	return DRIFT_PLAN_DONE;
}

bool drift_planner_step(struct drift_planner *planner, struct drift_level *level,
                        const struct game_masks *masks)
{
	switch (planner->stage) {
	case DRIFT_PLAN_START:
		planner->stage = plan_start(planner, level);
		break;
	case DRIFT_PLAN_ROCKS:
		planner->stage = plan_rock(planner, level, masks);
		break;
	case DRIFT_PLAN_STARS:
		planner->stage = plan_stars(planner, level, masks);
		break;
	case DRIFT_PLAN_ROUTE:
		planner->stage = plan_leg(planner, level);
		break;
	case DRIFT_PLAN_DONE:
		break;
	}
	return planner->stage == DRIFT_PLAN_DONE;
}
