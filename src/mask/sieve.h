/*
 * The sieve in vectors. A block of bodies is tested with no branch, and most blocks hold nothing.
 * A large block gives an in-order core work to do while it waits; a small one is for a few bodies.
 * The includer defines:
 *
 *   SMALL_BLOCK                 how many bodies there are in one
 *   small_within, large_within  a bit for each body of a block that is within reach, from bit 0
 */
#pragma once

#include "steps.h"

#define LARGE_BLOCK 64

typedef uint64_t block_test(const int16_t *x, const int16_t *y, struct reach reach);

/* Each of these adds to the list, and returns its new end. This one compiles to vector stores. */
static inline uint16_t *list_large_block(uint16_t *list, size_t first)
{
	for (uint16_t i = 0; i < LARGE_BLOCK; i++)
		list[i] = (uint16_t)(first + i);
	return list + LARGE_BLOCK;
}

/* Given `within &= within - 1`, gcc would also count the bits, which is slow on ARM. */
static inline uint16_t *list_bits(uint16_t *list, size_t first, uint64_t within)
{
	if (within == UINT64_MAX)
		return list_large_block(list, first);
	while (within) {
		unsigned bit = __builtin_ctzll(within);

		*list++ = (uint16_t)(first + bit);
		within ^= UINT64_C(1) << bit;
	}
	return list;
}

static ALWAYS_INLINE int sieve_blocks(block_test *within, size_t block, const struct bodies *bodies,
                                      struct reach reach, uint16_t *list)
{
	const int16_t *x = bodies->x, *y = bodies->y;
	size_t last = bodies->count - block, i = 0;
	uint16_t *end = list;

	for (; i < last; i += block)
		end = list_bits(end, i, within(x + i, y + i, reach));

	/* The last block ends with the arrays, so it may begin with bodies that are done. */
	end = list_bits(end, i, within(x + last, y + last, reach) >> (i - last));
	return (int)(end - list);
}

static int sieve(const struct bodies *bodies, struct reach reach, uint16_t *list)
{
	if (bodies->count >= LARGE_BLOCK)
		return sieve_blocks(large_within, LARGE_BLOCK, bodies, reach, list);
	if (bodies->count >= SMALL_BLOCK)
		return sieve_blocks(small_within, SMALL_BLOCK, bodies, reach, list);
	return sieve_singly(bodies, reach, list);
}
