/* A game that stands in for the built-in ones. Its hash covers every control that it got. */
#pragma once

#include "coinop/game/game.h"

struct stand_in_state {
	uint64_t hash;
	enum layout layout;
};

/* It has two seats and both layouts. A test may change it before it makes a play. */
extern struct game stand_in;
