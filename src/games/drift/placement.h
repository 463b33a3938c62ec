/*
 * Where things go in a new level. These calls only propose, each with a bounded number of tries;
 * the planner decides whether the result is fit to play.
 */
#pragma once

#include "coinop/base/rng.h"
#include "grid.h"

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
