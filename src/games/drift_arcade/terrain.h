/*
 * All the rock that stands still, as one mask of the field that the drill and bursts cut. It is
 * kept in tiles, because only a small mask is a plain value. Coordinates are the field's, and may
 * be outside it.
 */
#pragma once

#include "coinop/mask/mask.h"

#define FIELD_MAX_WIDTH 314
#define FIELD_MAX_HEIGHT 268

#define TILE_SIZE MASK_VALUE_SIZE
#define TILE_COLUMNS (FIELD_MAX_WIDTH / TILE_SIZE + 1)
#define TILE_ROWS (FIELD_MAX_HEIGHT / TILE_SIZE + 1)

struct terrain {
	struct mask tiles[TILE_ROWS][TILE_COLUMNS];
};

/* mask_draw or mask_erase. */
typedef void mask_operation(struct mask *a, const struct mask *b, int dx, int dy);

void drift_terrain_clear(struct terrain *terrain);

/* In these two, `box` is where the mask lies. */
void drift_terrain_apply(struct terrain *terrain, mask_operation *operation,
                         const struct mask *mask, struct rect box);
bool drift_terrain_touches(const struct terrain *terrain, const struct mask *mask, struct rect box,
                           struct point *contact);

/* The 32 pixels from (x, y) rightward, the first in bit 0. */
uint32_t drift_terrain_row(const struct terrain *terrain, int x, int y);
