/* The walls, off which an orb bounces, and the stick that is still held into one afterwards. */
#pragma once

#include "level.h"

struct bounce {
	int ticks;        /* for which the stick is ignored, unless it moves */
	uint8_t controls; /* where it was */
};

/* After a bounce, a stick that is still held into the wall would only turn the orb back. */
void drift_steer_after(struct bounce *bounce, struct drift_orb *orb, uint8_t controls);

/* Turns the orb if its next step would be into a wall, and then gives the spot. */
bool drift_bounce(struct bounce *bounce, struct drift_orb *orb, const struct level *level,
                  struct point *spot);
