/*
 * Near misses. Two discs go with the orb: rock inside the wide one is grazed, and rock inside the
 * narrow one is close. A stretch of rim pays once for each, and a rock that has been grazed most
 * of the way around bursts. A hazard pays a few times, and not at once; under rules 1, without end.
 */
#pragma once

#include "state.h"

#define HAZARD_PAY_TICKS 9
#define HAZARD_PAYOUTS 8

/* Marks the stretches of a new level's terrain, and counts each rock's. */
void drift_find_rims(struct level *level);

/* Pays for all that the orb grazes where it is now. */
void drift_graze(const struct arena *arena);

/* Whether a zone covers any rock in one square of the grid. */
bool drift_zone_covers(const struct arena *arena, enum zone zone, int column, int row);

/* Counts a stretch that was bare toward bursting its rock, and bursts it if that is enough. */
void drift_count_stretch(const struct arena *arena, int column, int row);
