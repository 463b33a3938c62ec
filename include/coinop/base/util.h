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
