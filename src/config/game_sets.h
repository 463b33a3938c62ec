/*
 * The value of cabinet.games: a set of modes. A game's name stands for all its modes, and a name
 * such as invaders-classic for one.
 */
#pragma once

#include "config.h"

bool game_sets_parse(const char *text, struct game_list *games, struct error *error);
void game_sets_format(const struct game_list *games, char out[SETTING_TEXT_SIZE]);

/* For the service menu: the next (1) or last (-1) of the sets that have a name. */
void game_sets_step(struct game_list *games, int direction);
