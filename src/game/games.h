/* The table of games. */
#pragma once

#include "base/error.h"
#include "coinop/game/game.h"
#include "model/ledger.h"

#define GAMES_MAX LEDGER_MAX_GAMES

int games_count(void);
const struct game *games_at(int index);

/* In the same order; a NULL ends them. Look one up with text_find(). */
const char *const *games_names(void);

/* The name of this mode alone: "invaders-classic", where "invaders" may mean all its modes. */
const char *games_mode_name(int index);

/* Looks up what a person typed, which may be either name. */
bool games_choose(const char *name, int *index, struct error *error);

/* The index of the game that this one is a mode of, or its own. */
int games_family(int index);

/* Lists the indexes of all the modes in this game's family, in order, and returns how many. */
int games_modes(int index, int modes[GAMES_MAX]);

/* A NULL ends them too. */
extern const char *const difficulty_names[DIFFICULTY_COUNT + 1];
extern const char *const layout_names[LAYOUT_COUNT + 1];
