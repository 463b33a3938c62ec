/* The collision peer: bitmask.c, called in Debian's build of pygame, with no Python running. */
#pragma once

#include <bitmask.h>

#include "coinop/mask/mask.h"

struct pygame {
	__typeof__(bitmask_create) *create;
	__typeof__(bitmask_clear) *clear;
	__typeof__(bitmask_draw) *draw;
	__typeof__(bitmask_overlap) *overlap;
	__typeof__(bitmask_overlap_area) *overlap_area;
	__typeof__(bitmask_convolve) *convolve;
};

extern struct pygame pygame;

void pygame_load(void);

/* The same pixels, as the peer keeps them. */
bitmask_t *pygame_copy(const struct mask *mask);
