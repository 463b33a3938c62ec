/* The ship's one shot. */
#pragma once

#include "rules.h"

void invaders_shot_fire(struct arena *arena);
void invaders_shot_fly(struct arena *arena);

/* Spends the shot, if there is one, on whatever it touches now. */
void invaders_shot_strike(struct arena *arena);
