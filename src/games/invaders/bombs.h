/* What the invaders drop. */
#pragma once

#include "rules.h"

/* In units a tick. */
int invaders_bombs_speed(const struct invaders *game);

void invaders_bombs_drop(struct arena *arena, struct point at);
void invaders_bombs_fall(struct arena *arena);

/* For when it is the ship that has moved. */
void invaders_bombs_meet_ship(struct arena *arena);
