/* A player who does not look: it holds any direction for up to a second, and fires in bursts. */
#pragma once

#include "coinop/base/rng.h"

/* It starts zeroed. */
struct random_player {
	struct rng rng;
	int ticks_left;
	uint8_t stick;
	bool fires;
};

uint8_t random_player_decide(struct random_player *player, uint64_t seed);
