/* Arithmetic and geometry too small to be modules of their own. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define ARRAY_LEN(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PRINTF_LIKE(format_index, first_arg)                                                       \
	__attribute__((format(printf, format_index, first_arg)))

struct point {
	int x, y;
};

struct rect {
	int x, y, width, height;
};

static inline int min_int(int a, int b)
{
	return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
	return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
	return min_int(max_int(value, low), high);
}

static inline int64_t min_i64(int64_t a, int64_t b)
{
	return a < b ? a : b;
}

static inline int64_t max_i64(int64_t a, int64_t b)
{
	return a > b ? a : b;
}

/* Rounds toward minus infinity, where C rounds toward zero. The divisor is positive. */
static inline int floor_div(int value, int divisor)
{
	return value / divisor - (value % divisor < 0);
}

/* Wraps into 0..count-1, negative values too. */
static inline int wrap_int(int value, int count)
{
	return value - floor_div(value, count) * count;
}

static inline int gcd_int(int a, int b)
{
	while (b) {
		int rest = a % b;

		a = b;
		b = rest;
	}
	return a;
}

/* One tick of a timer, which stops at 0. */
static inline void tick_down(int *ticks)
{
	*ticks = max_int(*ticks - 1, 0);
}

static inline struct point point_add(struct point a, struct point b)
{
	return (struct point){a.x + b.x, a.y + b.y};
}

static inline struct point point_subtract(struct point a, struct point b)
{
	return (struct point){a.x - b.x, a.y - b.y};
}

/* Whether they are at most `reach` apart along each axis. */
static inline bool points_within(struct point a, struct point b, int reach)
{
	return __builtin_abs(a.y - b.y) <= reach && __builtin_abs(a.x - b.x) <= reach;
}

static inline struct rect rect_move(struct rect rect, struct point by)
{
	return (struct rect){rect.x + by.x, rect.y + by.y, rect.width, rect.height};
}

/* On every side. */
static inline struct rect rect_grow(struct rect rect, int by)
{
	return (struct rect){rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by};
}

static inline bool rect_is_empty(struct rect rect)
{
	return rect.width <= 0 || rect.height <= 0;
}

static inline struct rect rect_intersect(struct rect a, struct rect b)
{
	int x = max_int(a.x, b.x);
	int y = max_int(a.y, b.y);

	return (struct rect){x, y, min_int(a.x + a.width, b.x + b.width) - x,
	                     min_int(a.y + a.height, b.y + b.height) - y};
}
