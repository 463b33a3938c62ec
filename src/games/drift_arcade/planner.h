/*
 * Makes a level that is known to be passable, one small step a tick, so that no frame waits for
 * it. A level depends only on the setup, its number and pace, and the masks.
 */
#pragma once

#include "coinop/base/rng.h"
#include "grid.h"

/* If this many layouts fail, the level is stars in an empty field. */
#define PLAN_ATTEMPTS 32

enum plan_stage {
	PLAN_SCENE,
	PLAN_RIMS,
	PLAN_GRID,
	PLAN_SPINNERS,
	PLAN_PRIZES,
	PLAN_ROUTE,
	PLAN_DONE,
};

struct planner {
	struct rng rng;
	enum plan_stage stage;
	int failures;
	int next_hazard;
	struct point route_end;
	int route_length;
	struct grid grid;
};

void drift_arcade_plan_begin(struct planner *planner, struct level *level,
                             const struct game_setup *setup, int number, struct pace pace);

/* True once the level is ready. */
bool drift_arcade_plan_step(struct planner *planner, struct level *level,
                            const struct game_masks *masks);

/* The clear run, in pixels, that the orb has on its first heading. */
#define RUNWAY 66

/* Sets the start, and adds the rocks, hazards and gems. If `bare`, it sets only the start. */
void drift_place_scene(struct level *level, struct rng *rng, bool bare);
