/* Daring, which charges a fever: letting a bomb pass close, and shooting what dives. */
#pragma once

#include "state.h"

/* For one such feat. A fever sweeps the bombs away, and raises a barrier that was down. */
void invaders_arcade_charge_fever(struct arena *arena);

/* Charges it, and the multiplier, once for each bomb that comes into a ship's halo. */
void invaders_arcade_graze(struct arena *arena, struct bomb *bomb, struct body body);
