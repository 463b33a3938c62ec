/*
 * The owner's games as files: a folder for each, flat, with game.lua in it. Only names are looked
 * at here, so root may call all of it. Letter case is nothing, as on the stick that they came from.
 */
#pragma once

#include "base/error.h"

bool game_folders_has_games(const char *path);

/* A tree_filter for a folder of games: "catch/game.lua", "catch/cup.png". */
bool game_folders_take(const char *name);

/*
 * Moves each game of `drafts` into `folder`, which is on the same disk. One of the same name is set
 * aside whole, and the others stay.
 */
bool game_folders_install(const char *drafts, const char *folder, struct error *error);
