/* Who in the swarm drops a bomb or dives, and when. */
#pragma once

#include "state.h"

enum {
	CHARGE_TICKS = 24,    /* for which an alien glows before it drops a bomb */
	BOMB_BAY = 6 * PIXEL, /* below its middle */
};

void invaders_arcade_swarm_attack(struct arena *arena);
