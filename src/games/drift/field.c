#include "field.h"

#include <stdlib.h>

static const struct point steps_by_heading[DRIFT_HEADINGS] = {
	{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1},
};

struct point drift_step_along(struct point from, int heading, int steps)
{
	struct point step = steps_by_heading[heading];

	return (struct point){from.x + step.x * steps, from.y + step.y * steps};
}

int drift_heading_of(int dx, int dy, int otherwise)
{
	struct point step = {clamp_int(dx, -1, 1), clamp_int(dy, -1, 1)};

	for (int heading = 0; heading < DRIFT_HEADINGS; heading++)
		if (drift_same_point(steps_by_heading[heading], step))
			return heading;
	return otherwise;
}

int drift_heading_toward(struct point way, int otherwise)
{
	return drift_heading_of(5 * abs(way.x) > 2 * abs(way.y) ? way.x : 0,
	                        5 * abs(way.y) > 2 * abs(way.x) ? way.y : 0, otherwise);
}

int drift_distance(struct point a, struct point b)
{
	int square = (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
	int root = 0;

	for (int bit = 512; bit > 0; bit /= 2)
		if ((root + bit) * (root + bit) <= square)
			root += bit;
	return root;
}
