/*
 * The games in Lua that the registry has: the one that is built in, and those in the owner's
 * folder. One that does not load is a problem, and the others go on.
 */
#pragma once

#include "script.h"

#define LIBRARY_MAX_PROBLEMS 16

/*
 * In place of any from before, which nothing may still be using. The folder holds games' folders,
 * or is one, or is NULL. With `prints`, their print() writes to the log.
 */
void library_load(const char *folder, bool prints);
void library_finish(void);

bool library_is_of(const char *folder);

/* By names alone: a folder that has game.lua, and a file that is Lua, a picture or a sound. */
bool library_is_game(const char *folder);
bool library_is_game_file(const char *name);

/* Adds their sound files, whose faults are problems too. */
void library_load_sounds(struct clips *clips);

/* NULL past the last. */
const char *library_problem(int index);

/* Why the game of that name, in any letter case, did not load; or NULL. */
const char *library_fault(const char *name);

/* The game's name, if the folder is one game's own; or NULL. */
const char *library_only_game(void);

/*
 * Whether a game's files have changed since they were loaded. `name` is then that game's, or "" if
 * one has gone. It waits on the disk, and any thread may call it.
 */
bool library_has_changed(char name[GAME_NAME_SIZE]);
