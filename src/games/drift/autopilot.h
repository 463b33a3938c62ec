/*
 * A player for the demonstration and the tests. It follows the level's grid to the nearest star,
 * and swoops aside to graze rocks on the way. From the third level on it misses more and
 * more of its turns, so its games end.
 */
#pragma once

#include "rules.h"

struct drift_pilot {
	struct rng rng;
	int stars_left; /* when the flood was made; 0 if there is none */
	struct drift_flood flood;
	int node; /* the next one of the route */
	bool swooping;
	struct point apex; /* of the swoop, which comes before the node */
	int lapse_ticks;   /* ticks */
};

uint8_t drift_autopilot(void *memory, const void *state, const struct game_masks *masks);
