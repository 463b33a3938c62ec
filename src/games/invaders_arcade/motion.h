/* Curves and sweeps in whole numbers. */
#pragma once

#include <stdlib.h>

#include "games/invaders/body.h"

enum {
	TURN = 4096, /* the angle of a full circle */
	CURVE_POINTS = 4,
};

int invaders_arcade_sine(int angle, int radius);

/* The angle of something that goes round once in `period` ticks. */
static inline int angle_at(int tick, int period)
{
	return tick % period * TURN / period;
}

/* The point `step` of `steps` along a cubic Bezier curve. */
struct point invaders_arcade_curve(const struct point curve[CURVE_POINTS], int step, int steps);

static inline struct point units_of(struct point pixel)
{
	return (struct point){pixel.x * PIXEL, pixel.y * PIXEL};
}

/* One step of a sweep: at most a pixel, along one axis. Returns whether there is more to go. */
static inline bool sweep_step(struct point *at, struct point to)
{
	struct point gap = point_subtract(to, *at);

	if (abs(gap.x) > abs(gap.y))
		at->x += clamp_int(gap.x, -PIXEL, PIXEL);
	else
		at->y += clamp_int(gap.y, -PIXEL, PIXEL);
	return at->x != to.x || at->y != to.y;
}
