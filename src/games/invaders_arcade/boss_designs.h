/* The three bosses: their hulls, guns and patterns of attack. */
#pragma once

#include "state.h"

enum {
	BOSS_DESIGN_COUNT = 3,
	GUN_COUNT = 4,
	FROM_CORE = GUN_COUNT,
	PATTERN_LENGTH = 8,
};

struct boss_attack {
	int gun;             /* or FROM_CORE */
	enum bomb_kind bomb; /* none hatches fry */
	int count;
	int pause_percent; /* afterwards, of a beat that shortens wave by wave */
};

struct boss_design {
	enum invaders_sprite hull;
	int health;
	int sway_ticks; /* from side to side and back */
	int bob;        /* up and down, in pixels */
	int heal_ticks; /* for a pixel of hull to grow back; 0 for never */
	/* Pixels of the hull. A gun works for as long as its pixel is there. */
	struct point guns[GUN_COUNT];
	struct boss_attack pattern[PATTERN_LENGTH];
};

extern const struct boss_design invaders_boss_designs[BOSS_DESIGN_COUNT];

static inline const struct boss_design *design_of(const struct boss *boss)
{
	return &invaders_boss_designs[boss->design];
}
