/*
 * Games that are made as the program runs, as a script's would be: one set of functions, told
 * apart by their contexts. "extra-number-07" scores 7 and its option `bonus` on each of its ticks.
 * With its option `fails_at` it fails: at 1 as it starts, at 2 on its first tick, and so on.
 */
#pragma once

#include "game/registry.h"

#define RUN_TIME_LIFE_TICKS 20

bool register_run_time_games(int count, struct error *error);

/* How many have been opened and not closed. */
extern int run_time_games_open;

/* How many have been opened in all. None fails until that is more than `run_time_spared`. */
extern int run_time_games_opened, run_time_spared;
