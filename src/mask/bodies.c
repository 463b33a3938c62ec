/*
 * One mask against many, in two passes: the sieve lists the bodies whose boxes meet the mask's, and
 * a scan keeps those whose pixels do. The frames are of one size, so the scan is chosen only once.
 */
#include "coinop/mask/bodies.h"

#include "kernels.h"

/* From this far out, a mask reaches no body. */
#define FURTHEST (16384 + MASK_MAX_SIZE)

_Static_assert(FURTHEST + MASK_MAX_SIZE <= INT16_MAX, "no reach may wrap, or hold BODY_ABSENT");

static bool has_no_area(const struct mask *mask)
{
	return mask->width == 0 || mask->height == 0;
}

static struct reach reach_of(const struct mask *mask, struct point at, const struct mask *body)
{
	return (struct reach){
		.left = (int16_t)(at.x - body->width + 1),
		.top = (int16_t)(at.y - body->height + 1),
		.width = (uint16_t)(mask->width + body->width - 1),
		.height = (uint16_t)(mask->height + body->height - 1),
	};
}

int mask_overlaps_many(const struct mask *mask, struct point at, const struct bodies *bodies,
                       uint16_t *hits)
{
	const struct mask *body = bodies->frames;

	if (bodies->count == 0 || has_no_area(mask) || has_no_area(body))
		return 0;
	at.x = clamp_int(at.x, -FURTHEST, FURTHEST);
	at.y = clamp_int(at.y, -FURTHEST, FURTHEST);

	int near = mask_kernels->sieve(bodies, reach_of(mask, at, body), hits);

	if (near == 0)
		return 0;
	return mask_kernels->keep_hits[mask->kind][body->kind](mask, at, bodies, hits, near);
}
