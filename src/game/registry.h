/*
 * The games that this run of the program has, each mode as one. It is filled while no art is
 * loaded and no other thread runs, and otherwise only read. Files and the ledger know a game by its
 * name, and the running program by the descriptor that games_find() gives for it.
 */
#pragma once

#include "base/error.h"
#include "coinop/game/game.h"
#include "model/ledger.h"

#define GAMES_MAX_OPTIONS 256 /* of all the games together */

struct game_list {
	int count;
	const struct game *all[GAMES_MAX];
};

/* The game's position in the list, or -1. */
int game_list_find(const struct game_list *list, const struct game *game);

/* Unless it is there already. */
void game_list_add(struct game_list *list, const struct game *game);

/* Any position wraps into the list, which is not empty. */
const struct game *game_list_at(const struct game_list *list, int position);

/* The descriptor must last while it is registered. A mode comes after the game that it is of. */
bool games_register(const struct game *game, struct error *error);

/* By a game, a mode, or the word for them all. */
bool games_name_is_taken(const char *name);

/* Takes out the games in Lua, which come last. */
void games_forget_scripts(void);

/* Only a game in Lua brings a kit of its own. */
static inline bool game_is_script(const struct game *game)
{
	return game->kit;
}

/* Those of games/table.c. */
bool games_register_built_in(struct error *error);

/* In the order of their registration. */
const struct game_list *games_all(void);

/* In the same order; a NULL ends them. */
const char *const *games_names(void);

/* In any letter case, or NULL. */
const struct game *games_find(const char *name);

/* The same for what a person typed, which may also be a game_mode_name(). */
const struct game *games_choose(const char *name, struct error *error);

/* The game that this one is a mode of, or itself. */
const struct game *game_family(const struct game *game);

/* The daily challenge of a game's family, or NULL. */
const struct game *game_challenge(const struct game *game);

static inline const struct game_twist *game_twist(const struct game *challenge, uint64_t day)
{
	return &challenge->twists[game_twist_index(day, challenge->twist_count)];
}

/* The name of this mode alone: "invaders-classic", where "invaders" may mean all its modes. */
const char *game_mode_name(const struct game *game);

/* The descriptor whose rules are that version's. */
static inline const struct game *game_version(const struct game *game, int rules_version)
{
	while (game->previous && game->previous->rules_version >= rules_version)
		game = game->previous;
	return game;
}

/* A NULL ends these too. */
extern const char *const difficulty_names[DIFFICULTY_COUNT + 1];
extern const char *const layout_names[LAYOUT_COUNT + 1];
