/*
 * Gives the classic games one more option and one more sprite that collides, as a later release
 * might. EXTEND_GAMES says how: "in place", or in a "new version" of the rules.
 */
#include <stdlib.h>
#include <string.h>

#include "game/games.h"

#define CLASSIC_GAMES 2

struct extended {
	struct game game;
	struct game_option options[GAME_MAX_OPTIONS];
	struct sprite_spec sprites[GAME_MAX_SPRITES];
};

const struct game *real_games_at(int index) __asm__("__real_games_at");
const struct game *wrap_games_at(int index) __asm__("__wrap_games_at");

static void extend(struct extended *extended, const struct game *old, bool new_version)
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
	if (new_version) {
		game->rules_version++;
		game->previous = old;
	}
}

const struct game *wrap_games_at(int index)
{
	static struct extended all[CLASSIC_GAMES];
	const char *how = getenv("EXTEND_GAMES");

	if (!how || index >= CLASSIC_GAMES)
		return real_games_at(index);
	if (!all[index].game.name)
		extend(&all[index], real_games_at(index), strcmp(how, "new version") == 0);
	return &all[index].game;
}
