/*
 * Bodies that share a sprite, which the engine moves and draws for a script. A body keeps its slot
 * for life. Places and speeds are whole numbers of 1/65536 pixel, so every CPU agrees on them.
 */
#pragma once

#include <stddef.h>

#include "coinop/gfx/canvas.h"
#include "coinop/mask/bodies.h"

#define GROUP_UNIT 65536
#define GROUP_REACH 16000 /* in pixels, as far as a body goes */
#define GROUP_FASTEST 64  /* in pixels a tick */
#define GROUP_MARGIN 64   /* how far outside the field a body is removed */

enum edge {
	EDGE_REMOVE,
	EDGE_BOUNCE,
	EDGE_WRAP,
	EDGE_KEEP,
};

struct motion {
	int32_t x, y, dx, dy;
};

struct group {
	const struct sprite *sprite;
	enum edge edge;
	struct point field; /* its size */
	int capacity, count;
	int used; /* the slots from here on are all empty */

	struct motion *motions;
	int16_t *x, *y;   /* in whole pixels, for mask_overlaps_many() */
	uint16_t *vacant; /* a stack of the empty slots below `used` */
	uint8_t *frames;
};

size_t group_size(int capacity);

/* In zeroed memory of that size. */
void group_init(struct group *group, const struct sprite *sprite, int capacity);

/* The new body's slot, or -1 if the group is full. Give it a place with group_place(). */
int group_add(struct group *group);
void group_place(struct group *group, int slot, struct motion motion);
void group_remove(struct group *group, int slot);

static inline bool group_has(const struct group *group, int slot)
{
	return slot >= 0 && slot < group->used && group->x[slot] != BODY_ABSENT;
}

/* One tick. Each speed gains the change's, and each place its speed and the change's place. */
void group_move(struct group *group, struct motion change);

struct bodies group_bodies(const struct group *group);

/* Each body's frame is `frame_offset` on from its own. */
void group_draw(const struct group *group, struct canvas *canvas, struct point origin,
                int frame_offset);
