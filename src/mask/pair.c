/* Two masks: a pair whose boxes meet goes to the kernels of the chosen instruction set. */
#include "coinop/mask/mask.h"

#include "kernels.h"

/*
 * Any offset is safe: a difference that wraps is of one far outside. The tests go in pairs, which
 * saves instructions on ARM, where this is a quarter of the work on two small sprites.
 */
static inline bool boxes_miss(const struct mask *a, const struct mask *b, int dx, int dy)
{
	bool starts_before_end = (((uint32_t)dx - a->width) & ((uint32_t)dy - a->height)) >> 31;

	return __builtin_expect(!starts_before_end, false) ||
	       ((dx <= -b->width) | (dy <= -b->height));
}

bool mask_overlaps(const struct mask *a, const struct mask *b, int dx, int dy)
{
	if (boxes_miss(a, b, dx, dy))
		return false;
	return mask_kernels->overlaps[a->kind][b->kind](a, b, dx, dy);
}

int mask_shared_area(const struct mask *a, const struct mask *b, int dx, int dy)
{
	if (boxes_miss(a, b, dx, dy))
		return 0;
	return mask_kernels->shared_area[a->kind][b->kind](a, b, dx, dy);
}

bool mask_first_contact(const struct mask *a, const struct mask *b, int dx, int dy,
                        struct point *contact)
{
	/* Most calls are misses, which the quicker kernel settles. */
	if (!mask_overlaps(a, b, dx, dy))
		return false;
	*contact = mask_kernels->first_contact(a, b, dx, dy);
	return true;
}

static void refresh_narrow_copy(struct mask *mask)
{
	if (mask->outside)
		return;
	for (int y = 0; y < MASK_VALUE_SIZE; y++)
		mask->narrow[NARROW_TOP + y] = (uint32_t)mask->inside[y];
}

void mask_erase(struct mask *a, const struct mask *b, int dx, int dy)
{
	if (!boxes_miss(a, b, dx, dy)) {
		mask_kernels->erase(a, b, dx, dy);
		refresh_narrow_copy(a);
	}
}

void mask_draw(struct mask *a, const struct mask *b, int dx, int dy)
{
	if (!boxes_miss(a, b, dx, dy)) {
		mask_kernels->draw(a, b, dx, dy);
		refresh_narrow_copy(a);
	}
}
