/*
 * What every kernel is made of: the box that two masks share, steps down a strip in the vectors
 * that kernel_template.h is given, and the findings of a scan. b's top left is at (dx, dy) of a's.
 */
#pragma once

#include <stddef.h>

#include "kernels.h"
#include "window.h"

#define LANES ((int)(sizeof(lanes) / sizeof(uint64_t)))

/* A step is two vectors, so that an in-order core has work while one is loading. */
#define STEP (2 * LANES)

#define ALWAYS_INLINE inline __attribute__((always_inline))

static inline lanes window_load(struct window window, ptrdiff_t row)
{
	return lanes_shift_down(lanes_load(window.left + row), window.left_shift) |
	       lanes_shift_up(lanes_load(window.right + row), window.right_shift);
}

/* Where the shared box begins, along one axis of the first mask. */
static inline int inset(int offset)
{
	return max_int(offset, 0);
}

static inline int shared_rows(const struct mask *a, const struct mask *b, int dy)
{
	return min_int(a->height - inset(dy), b->height - inset(-dy));
}

static inline int first_shared_strip(int dx)
{
	return inset(dx) / STRIP_WIDTH;
}

static inline int end_of_shared_strips(const struct mask *a, const struct mask *b, int dx)
{
	return strips_across(min_int(a->width, b->width + dx));
}

/* Shared pixels are either noticed or counted; the scans that find them are the same. */
enum question {
	ANY,
	HOW_MANY
};

struct findings {
	lanes first, second; /* apart, so that neither vector of a step waits for the other */
	lanes tally;
};

static ALWAYS_INLINE void gather(enum question question, struct findings *found, lanes first,
                                 lanes second)
{
	if (question == ANY) {
		found->first |= first;
		found->second |= second;
	} else {
		found->tally = lanes_tally(found->tally, first, second);
	}
}

/* A keep_kernel. With the scan inlined, what depends only on the mask is set up once. */
static ALWAYS_INLINE int keep_hits(overlaps_kernel *overlaps, const struct mask *mask,
                                   struct point at, struct bodies bodies, uint16_t *restrict list,
                                   int count)
{
	size_t kept = 0;

	for (const uint16_t *next = list; next < list + count; next++) {
		size_t i = *next;
		const struct mask *frame = bodies.frames + (bodies.frame ? bodies.frame[i] : 0);

		list[kept] = (uint16_t)i;
		kept += overlaps(mask, frame, bodies.x[i] - at.x, bodies.y[i] - at.y);
	}
	return (int)kept;
}

/* Each scan becomes three functions, with its question settled at compile time. */
#define DEFINE_QUESTIONS(name, scan, ...)                                                          \
	static ALWAYS_INLINE bool name##_any(const struct mask *a, const struct mask *b, int dx,   \
	                                     int dy)                                               \
	{                                                                                          \
		return scan(ANY, __VA_ARGS__);                                                     \
	}                                                                                          \
	static int name##_how_many(const struct mask *a, const struct mask *b, int dx, int dy)     \
	{                                                                                          \
		return scan(HOW_MANY, __VA_ARGS__);                                                \
	}                                                                                          \
	static int name##_keep(const struct mask *mask, struct point at,                           \
	                       const struct bodies *bodies, uint16_t *list, int count)             \
	{                                                                                          \
		return keep_hits(name##_any, mask, at, *bodies, list, count);                      \
	}

#define DEFINE_SCAN(scan) DEFINE_QUESTIONS(scan, scan, a, b, dx, dy)
#define DEFINE_SWAPPED(name, scan) DEFINE_QUESTIONS(name, scan, b, a, -dx, -dy)
