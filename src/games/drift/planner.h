/*
 * Makes a level that is known to be playable, one small step a tick, so that no frame waits for
 * it. A level depends only on the seed, its number, the difficulty and the masks.
 */
#pragma once

#include "coinop/base/rng.h"
#include "grid.h"

/* If this many layouts fail, the level is stars in an empty field. */
#define DRIFT_PLAN_ATTEMPTS 8

enum drift_plan_stage {
	DRIFT_PLAN_START,
	DRIFT_PLAN_ROCKS,
	DRIFT_PLAN_STARS,
	DRIFT_PLAN_ROUTE,
	DRIFT_PLAN_DONE,
};

struct drift_planner {
	struct rng rng;
	enum drift_plan_stage stage;
	int failures;
	int slot; /* of the next rock */
	struct point route_end;
	int route_length;
	int routed_stars; /* the level's first stars, in the order of the route */
	struct drift_grid grid;
};

void drift_planner_begin(struct drift_planner *planner, struct drift_level *level, uint64_t seed,
                         int number, enum difficulty difficulty);

/* True once the level is ready. */
bool drift_planner_step(struct drift_planner *planner, struct drift_level *level,
                        const struct game_masks *masks);

/* The rest only propose, in a bounded number of tries; the planner judges the result. */

/* The clear run, in steps, that the orb has on its first heading. */
#define DRIFT_RUNWAY 64

void drift_place_start(struct drift_level *level, struct rng *rng);

/* Adds the rock for one of the pace's slots. False if it found no room. */
bool drift_place_rock(struct drift_level *level, int slot, struct rng *rng);

/*
 * These add a star on a node that the flood reached: as deep in the rock as the orb can go, or in
 * the open and away from the others. False if there is no such place.
 */
bool drift_place_sheltered_star(struct drift_level *level, const struct drift_flood *flood,
                                const struct drift_rock *rock, const struct mask *rock_mask);
bool drift_place_open_star(struct drift_level *level, const struct drift_flood *flood,
                           struct rng *rng);
