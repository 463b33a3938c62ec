/* Plays one game in one layout with every kind of player, and prints its table. */
#pragma once

#include "series.h"

/* With a skill in the trial, only that one plays. Returns how many rows fall short. */
int report_game(struct trial trial);
