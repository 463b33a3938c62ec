/* The cabinet's own effects, jingles and tunes. */
#pragma once

#include "coinop/model/sound.h"
#include "coinop/model/tune.h"

extern const struct sound sound_coin, sound_start, sound_refuse;
extern const struct sound sound_move, sound_accept, sound_back, sound_hurry;
extern const struct sound sound_ready, sound_game_over, sound_top_ten;
extern const struct sound sound_test_tone, sound_test_sweep;

/* Neither follows the danger. */
extern const struct tune title_tune, table_tune;
