/* The seats of a cabinet, and the stick and button at each. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define SEAT_COUNT 2

/* All that a game knows of its player in one tick. Recordings store these bits. */
enum control {
	CONTROL_LEFT = 1 << 0,
	CONTROL_RIGHT = 1 << 1,
	CONTROL_UP = 1 << 2,
	CONTROL_DOWN = 1 << 3,
	CONTROL_FIRE = 1 << 4,
	CONTROL_ALL = (1 << 5) - 1,
};
