/* What a hit does to each species, and the shockwaves of puffers. */
#pragma once

#include "state.h"

enum {
	SHOCKWAVE_FRAME_TICKS = 3,
	SHOCKWAVE_TICKS = SHOCKWAVE_FRAMES * SHOCKWAVE_FRAME_TICKS,
	FRANTIC_POINTS = 100,
};

static inline int shockwave_frame(const struct shockwave *shockwave)
{
	return (SHOCKWAVE_TICKS - shockwave->ticks_left) / SHOCKWAVE_FRAME_TICKS;
}

void invaders_arcade_hit_alien(struct arena *arena, struct alien *alien);
void invaders_arcade_spread_shockwaves(struct arena *arena);
