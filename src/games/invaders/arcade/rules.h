/* The order of a tick, and the passage from wave to wave. */
#pragma once

#include "state.h"

enum {
	TALLY_TICKS = 110,
	PERFECT_BONUS = 3000,
};

void invaders_arcade_start(struct arcade *game, const struct game_masks *masks,
                           const struct game_setup *setup, int seats);
void invaders_arcade_begin_wave(struct arcade *game, const struct game_masks *masks, int wave);
void invaders_arcade_tick(void *state, const struct game_masks *masks,
                          const uint8_t controls[SEAT_COUNT], struct game_events *events);
