/* The cabinet's own effects and jingles. */
#pragma once

#include "coinop/model/sound.h"
#include "music.h"

extern const struct sound sound_coin, sound_start, sound_refuse;
extern const struct sound sound_move, sound_accept, sound_back, sound_hurry;
extern const struct sound sound_ready, sound_game_over, sound_top_ten;
extern const struct sound sound_test_tone, sound_test_sweep;
