/* What the rest of the program may know of a game: its status, hash, things and statistics. */
#pragma once

#include "coinop/game/game.h"

struct game_status invaders_arcade_status(const void *state);
uint64_t invaders_arcade_hash(const void *state);
int invaders_arcade_list_things(const void *state, struct game_thing *things);
int invaders_arcade_list_stats(const void *state, struct game_stat *stats);
