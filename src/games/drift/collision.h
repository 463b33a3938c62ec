/* What the orb would touch or graze with its centre at `orb`, by the masks of this tick. */
#pragma once

#include "level.h"

#define DRIFT_GRAZE_GAP 2 /* the widest that pays, in pixels */

/* A stretch of rim is what lies in one square of a grid over the rock's image. */
#define DRIFT_STRETCH_SIZE 12

static inline uint64_t drift_stretch_bit(struct point pixel)
{
	return UINT64_C(1) << (pixel.y / DRIFT_STRETCH_SIZE * 8 + pixel.x / DRIFT_STRETCH_SIZE);
}

/* A rock or a wall. `contact` is then a pixel of the field where they meet. */
bool drift_touches_obstacle(const struct drift_level *level, const struct game_masks *masks,
                            struct point orb, struct point *contact);

bool drift_touches_star(const struct drift_level *level, const struct game_masks *masks,
                        struct point orb, int index);

/*
 * The stretches of a rock with a gap of at most DRIFT_GRAZE_GAP to the orb. If there are any,
 * `spot` is a pixel of the field in one of them.
 */
uint64_t drift_stretches_near(const struct drift_level *level, const struct game_masks *masks,
                              struct point orb, int index, struct point *spot);
