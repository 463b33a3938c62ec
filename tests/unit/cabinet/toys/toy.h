/* A toy game scores 10 on each tick of the first seat's fire, and 1 for the second's. */
#pragma once

#include "coinop/game/game.h"

#define TOY_LIFE_TICKS 600

/* The order in which they are registered. The first two are the real classics. */
enum {
	INVADERS,
	DRIFT,
	INVADERS_ARCADE,
	INVADERS_DUO,
	DRIFT_ARCADE,
	THIRD_GAME,
};

/* Left for a test to register. The challenge can be continued, and completed with up. */
extern const struct game game_toy_daily, game_toy_duel;
