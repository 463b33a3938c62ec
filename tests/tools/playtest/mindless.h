/* Players that never look at the game. A good game lets none of them outdo a novice. */
#pragma once

#include "coinop/game/skill.h"

#define MINDLESS_MAX 80

enum movement {
	MOVE_IDLE,
	MOVE_PARK,
	MOVE_SWEEP,
	MOVE_CIRCLE,
	MOVE_RANDOM,
};

enum trigger {
	TRIGGER_OFF,
	TRIGGER_HELD,
	TRIGGER_TAPPED,
	TRIGGER_COUNT,
};

struct mindless {
	enum movement movement;
	int amount; /* the x to park at, or the ticks between changes of the stick */
	enum trigger trigger;
	char name[48];
};

/* Returns how many there are, for a field of this width. */
int mindless_list(int width, struct mindless all[MINDLESS_MAX]);

uint8_t mindless_controls(const struct mindless *player, uint64_t seed, int64_t tick, int x);
