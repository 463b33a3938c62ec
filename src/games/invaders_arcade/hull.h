/*
 * A boss's hull: a mask that can be eaten away. A state holds no pointers, so the hull is a grid of
 * the largest masks that are plain values. Places are in pixels from its top left.
 */
#pragma once

#include "sprites.h"

enum {
	HULL_COLUMNS = HULL_WIDTH / MASK_VALUE_SIZE,
	HULL_TILES = HULL_COLUMNS * (HULL_HEIGHT / MASK_VALUE_SIZE),
	CORE_X = 64,
	CORE_Y = 22,
};

struct hull {
	struct mask tiles[HULL_TILES];
};

static inline struct point tile_corner(int tile)
{
	return (struct point){tile % HULL_COLUMNS * MASK_VALUE_SIZE,
	                      tile / HULL_COLUMNS * MASK_VALUE_SIZE};
}

void invaders_hull_init(struct hull *hull, const struct mask *shape);

/* Pixels outside it read as clear. */
bool invaders_hull_get(const struct hull *hull, int x, int y);

/* Row y of the tile that holds (x, y), which is inside the hull. */
uint64_t invaders_hull_row(const struct hull *hull, int x, int y);

/* Whether a body touches it, and a pixel where. */
bool invaders_hull_contact(const struct hull *hull, struct body body, struct point *contact);

/* Clears a crater around a pixel, and the pixel itself whatever the crater's shape. */
void invaders_hull_bite(struct hull *hull, const struct mask *crater, struct point at);

/* Clears all that no longer hangs from the core, and returns how many pixels that was. */
int invaders_hull_shed(struct hull *hull);

/* Grows back by a pixel on every side, within its first shape. */
void invaders_hull_heal(struct hull *hull, const struct mask *shape);
