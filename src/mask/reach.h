/*
 * The first half of one mask against many: a sieve lists the bodies whose boxes meet the mask's.
 * This is the one in plain C; sieve.h has it in vectors.
 */
#pragma once

#include "coinop/mask/bodies.h"

/* The top lefts from which a body's box meets the mask's, in the 16 bits of a body's place. */
struct reach {
	int16_t left, top;
	uint16_t width, height;
};

/* A difference that wraps is too large, so one comparison tests both ends. */
static inline bool is_within(int x, int y, struct reach reach)
{
	return (unsigned)(x - reach.left) < reach.width && (unsigned)(y - reach.top) < reach.height;
}

static inline int sieve_singly(const struct bodies *bodies, struct reach reach, uint16_t *list)
{
	int listed = 0;

	for (int i = 0; i < bodies->count; i++)
		if (is_within(bodies->x[i], bodies->y[i], reach))
			list[listed++] = (uint16_t)i;
	return listed;
}
