/*
 * Sets a scene out on the field: mirrored at random, with its landmarks a little out of place and
 * stones scattered between them. This only proposes; the planner decides whether it is fit to play.
 */
#pragma once

#include "coinop/base/rng.h"
#include "level.h"

/* The clear run, in pixels, that the orb has on its first heading. */
#define RUNWAY 66

/* Sets the start, and adds the rocks, hazards and gems. If `bare`, it sets only the start. */
void drift_place_scene(struct level *level, struct rng *rng, bool bare);
