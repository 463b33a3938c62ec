/*
 * The value of cabinet.games: a set of modes, with a bit for each in the table of games. A game's
 * name stands for all its modes, and a name such as invaders-classic for one.
 */
#pragma once

#include "base/error.h"
#include "config.h"

bool game_sets_parse(const char *text, int *games, struct error *error);
void game_sets_format(int games, char out[SETTING_TEXT_SIZE]);

/* For the service menu: the next (1) or last (-1) of the sets that have a name. */
int game_sets_step(int games, int direction);
