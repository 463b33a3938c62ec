/* The order of a tick, and what the rest of the program may know of a game. */
#pragma once

#include "state.h"

enum {
	TALLY_TICKS = 110,
	PERFECT_BONUS = 3000,
	LIFE_POINTS = 20000, /* for each that is left at the ending */
};

void invaders_arcade_start(struct invaders_arcade *game, const struct game_masks *masks,
                           const struct game_setup *setup, int seats, enum twist twist);
void invaders_arcade_begin_wave(struct invaders_arcade *game, const struct game_masks *masks,
                                int wave);

/* The members of struct game. */
void invaders_arcade_tick(void *state, const struct game_masks *masks,
                          const uint8_t controls[SEAT_COUNT], struct game_events *events);
void invaders_arcade_resume(void *state, const struct game_masks *masks, int lives);
bool invaders_arcade_find_ghost(const void *state, const void *ghost_state,
                                struct game_ghost *ghost);
struct game_status invaders_arcade_status(const void *state);
uint64_t invaders_arcade_hash(const void *state);
int invaders_arcade_list_things(const void *state, struct game_thing *things);
int invaders_arcade_list_stats(const void *state, struct game_stat *stats);
extern const struct game_player invaders_arcade_player;
