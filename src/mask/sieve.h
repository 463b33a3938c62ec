/*
 * The first half of one mask against many: which bodies' boxes meet the mask's. A block of bodies
 * is tested with no branch, and most blocks hold nothing. The includer defines:
 *
 *   BLOCK_BODIES  how many there are in a block
 *   BODY_BITS     how many bits apart they are in the answer of
 *   block_within  the bodies of a block that are within reach, a bit each, the first in bit 0
 */
#pragma once

#include <stddef.h>

#include "kernels.h"

/* `within` is for the bodies from `first` on. Returns the new end of the list. */
static inline uint16_t *list_bits(uint16_t *list, size_t first, uint64_t within)
{
	for (; within; within &= within - 1)
		*list++ = (uint16_t)(first + (unsigned)__builtin_ctzll(within) / BODY_BITS);
	return list;
}

static inline uint16_t *list_few(uint16_t *list, const int16_t *x, const int16_t *y, size_t count,
                                 struct reach reach)
{
	for (size_t i = 0; i < count; i++)
		if (is_within(x[i], y[i], reach))
			*list++ = (uint16_t)i;
	return list;
}

static inline uint16_t *list_blocks(uint16_t *list, const int16_t *x, const int16_t *y,
                                    size_t count, struct reach reach)
{
	size_t last = count - BLOCK_BODIES, i = 0;

	for (; i < last; i += BLOCK_BODIES)
		list = list_bits(list, i, block_within(x + i, y + i, reach));

	/* The last block ends with the arrays, so it may begin with bodies that are done. */
	return list_bits(list, i,
	                 block_within(x + last, y + last, reach) >> (i - last) * BODY_BITS);
}

static int sieve(const struct bodies *bodies, struct reach reach, uint16_t *list)
{
	if (bodies->count < BLOCK_BODIES)
		return (int)(list_few(list, bodies->x, bodies->y, bodies->count, reach) - list);
	return (int)(list_blocks(list, bodies->x, bodies->y, bodies->count, reach) - list);
}
