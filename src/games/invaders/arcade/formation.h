/* The formation: where each alien's place is, and how the whole marches and drops. */
#pragma once

#include "state.h"

/* Puts it at the top, as for a new wave. */
void invaders_arcade_reset_formation(struct arcade *game);

void invaders_arcade_move_formation(struct arcade *game);

struct point invaders_arcade_place_of(const struct arcade *game, const struct alien *alien);
