/*
 * One mask against many bodies of one size, such as a ship against a swarm or a terrain against
 * bullets. The caller keeps the places as plain arrays, so that many boxes are tested at once.
 * Nothing here allocates.
 */
#pragma once

#include "coinop/mask/mask.h"

#define BODIES_MAX 4096
#define BODY_ABSENT INT16_MIN /* as a body's x: an empty slot, which touches nothing */

struct bodies {
	const struct mask *frames; /* all of one size */
	const int16_t *x, *y;      /* top lefts; within +-16384, but for BODY_ABSENT */
	const uint8_t *frame;      /* each body's index into frames, or NULL for all 0 */
	int count;                 /* 0 to BODIES_MAX; the arrays need no padding or alignment */
};

/*
 * Writes the indexes, ascending, of the bodies that overlap the mask with its top left at `at` (any
 * ints); `hits` has room for `count`. Returns how many.
 */
int mask_overlaps_many(const struct mask *mask, struct point at, const struct bodies *bodies,
                       uint16_t *hits);
