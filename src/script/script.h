/*
 * A game in Lua, as docs/lua.md defines it. Loading runs its file once, to learn its title and what
 * art and sound it asks for. To the rest of the program it is then a struct game like any other,
 * which brings a kit of its own.
 */
#pragma once

#include <stdio.h>

#include "game/game_kit.h"
#include "mixer/clip.h"

#define SCRIPT_MAIN "game.lua"
#define SCRIPT_BUILT_IN "delve" /* a folder of assets/ */
#define SCRIPT_MAX_FAULTS 32

/* What a tick or a draw may take, and what loading and game.start may each. */
#define SCRIPT_FRAME_STEPS 300000
#define SCRIPT_START_STEPS 3000000

struct script;

struct script_faults {
	int count;
	struct error all[SCRIPT_MAX_FAULTS];
};

/* Unless it is there already, or there is no room. */
void script_faults_add(struct script_faults *faults, const struct error *fault);

/* The name of the game in a folder: the folder's own, in lower case. */
bool script_name(const char *folder, char name[GAME_NAME_SIZE], struct error *error);

/* Each gives NULL if it adds any faults. With `prints`, print() writes to the log. */
struct script *script_load(const char *folder, bool prints, struct script_faults *faults);
struct script *script_load_built_in(const char *name, struct script_faults *faults);

/* Accepts NULL. */
void script_destroy(struct script *script);

const struct game *script_game(const struct script *script);

/* Decodes its sound files. It does without any that it adds a fault for. */
void script_load_sounds(const struct script *script, struct clips *clips,
                        struct script_faults *faults);

/*
 * The game of a play_has_script() as it was then, with plain shapes for art and no sound files. It
 * has twice the budgets, as another CPU or release of Lua counts a little differently.
 */
struct script *script_unpack(const struct play_result *play, struct error *error);

/* In check.c. Plays the game in several ways, and tells `out` how near it came to its budgets. */
void script_check(const struct script *script, const struct fonts *fonts,
                  struct script_faults *faults, FILE *out);
