#include "coinop/mask/bodies.h"

/* From further than this, a mask reaches no body. */
#define FURTHEST (16384 + MASK_MAX_SIZE)

int mask_overlaps_many(const struct mask *mask, struct point at, const struct bodies *bodies,
                       uint16_t *hits)
{
	int x = clamp_int(at.x, -FURTHEST, FURTHEST), y = clamp_int(at.y, -FURTHEST, FURTHEST);
	int found = 0;

	for (int i = 0; i < bodies->count; i++)
		if (bodies->x[i] != BODY_ABSENT &&
		    mask_overlaps(mask, &bodies->frames[bodies->frame ? bodies->frame[i] : 0],
		                  bodies->x[i] - x, bodies->y[i] - y))
			hits[found++] = (uint16_t)i;
	return found;
}
