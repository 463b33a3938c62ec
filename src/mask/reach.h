/* The top lefts from which a body's box meets a mask's, in the 16 bits that a body's place has. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct reach {
	int16_t left, top;
	uint16_t width, height;
};

/* A difference that wraps is too large, so one comparison tests both ends. */
static inline bool is_within(int x, int y, struct reach reach)
{
	return (unsigned)(x - reach.left) < reach.width && (unsigned)(y - reach.top) < reach.height;
}
