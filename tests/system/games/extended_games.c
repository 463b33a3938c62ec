/*
 * Gives the classic games one more option and one more sprite that collides, as a later release
 * might. EXTEND_GAMES says how: "in place"; in a "tested version" of the one copy of the rules;
 * or in a "new version" that has the old descriptor as its `previous`. RUN_TIME_GAMES adds so many
 * of run_time_games.h.
 */
#include <stdlib.h>
#include <string.h>

#include "run_time_games.h"

#define CLASSIC_GAMES 2

struct extended {
	struct game game;
	struct game_option options[GAME_MAX_OPTIONS];
	struct sprite_spec sprites[GAME_MAX_SPRITES];
};

bool real_register(const struct game *game, struct error *error) __asm__("__real_games_register");
bool wrap_register(const struct game *game, struct error *error) __asm__("__wrap_games_register");
bool real_built_in(struct error *error) __asm__("__real_games_register_built_in");
bool wrap_built_in(struct error *error) __asm__("__wrap_games_register_built_in");

static void extend(struct extended *extended, const struct game *old, const char *how)
{
	struct game *game = &extended->game;

	*game = *old;
	for (int i = 0; i < old->option_count; i++)
		extended->options[i] = old->options[i];
	for (int i = 0; i < old->sprite_count; i++)
		extended->sprites[i] = old->sprites[i];
	extended->options[game->option_count++] = (struct game_option){"mines", "How many", 2, 9};
	extended->sprites[game->sprite_count++] =
		(struct sprite_spec){"dodge/rock.png", 22, 16, 1, true};
	game->options = extended->options;
	game->sprites = extended->sprites;
	game->rules_version += strcmp(how, "in place") != 0;
	game->previous = strcmp(how, "new version") == 0 ? old : NULL;
}

bool wrap_register(const struct game *game, struct error *error)
{
	static struct extended all[CLASSIC_GAMES];
	const char *how = getenv("EXTEND_GAMES");
	int index = games_all()->count;

	if (!how || index >= CLASSIC_GAMES)
		return real_register(game, error);
	extend(&all[index], game, how);
	return real_register(&all[index].game, error);
}

bool wrap_built_in(struct error *error)
{
	const char *count = getenv("RUN_TIME_GAMES");

	return real_built_in(error) &&
	       register_run_time_games(count ? (int)strtol(count, NULL, 10) : 0, error);
}
