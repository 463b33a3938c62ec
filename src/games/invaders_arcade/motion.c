#include "motion.h"

/* Bhaskara's approximation, which is within 0.002 of the sine. */
int invaders_arcade_sine(int angle, int radius)
{
	int half = TURN / 2;
	int within = wrap_int(angle, half);
	int64_t product = within * (half - within);
	int size = (int)(16 * product * radius / (5 * half * half - 4 * product));

	return wrap_int(angle, TURN) < half ? size : -size;
}

struct point invaders_arcade_curve(const struct point curve[CURVE_POINTS], int step, int steps)
{
	int64_t done = step, left = steps - step;
	int64_t weights[CURVE_POINTS] = {left * left * left, 3 * left * left * done,
	                                 3 * left * done * done, done * done * done};
	int64_t whole = (int64_t)steps * steps * steps;
	int64_t x = 0, y = 0;

	for (int i = 0; i < CURVE_POINTS; i++) {
		x += weights[i] * curve[i].x;
		y += weights[i] * curve[i].y;
	}
	return (struct point){(int)(x / whole), (int)(y / whole)};
}
