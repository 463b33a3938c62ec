/* The games that are built in. */
#include "game/registry.h"

/* The games and their modes, in order. Each stands for the struct game_NAME in its folder. */
#ifndef EACH_GAME
#define EACH_GAME(X)                                                                               \
	X(invaders)                                                                                \
	X(drift)                                                                                   \
	X(invaders_arcade)                                                                         \
	X(invaders_duo) X(drift_arcade) X(invaders_daily) X(drift_daily) X(drift_duel)
#endif

#define DECLARATION(name) extern const struct game game_##name;
#define REGISTRATION(name) games_register(&game_##name, error) &&

EACH_GAME(DECLARATION)

bool games_register_built_in(struct error *error)
{
	return EACH_GAME(REGISTRATION) true;
}
