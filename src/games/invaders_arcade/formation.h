/* The formation: where each alien's place is, and how the whole marches and drops. */
#pragma once

#include "state.h"

/* Puts it at the top, as for a new wave. */
void invaders_arcade_reset_formation(struct invaders_arcade *game);

void invaders_arcade_move_formation(struct invaders_arcade *game);

struct point invaders_arcade_place_of(const struct invaders_arcade *game,
                                      const struct alien *alien);
