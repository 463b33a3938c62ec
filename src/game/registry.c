#include "registry.h"

#include <string.h>

#include "base/words.h"

#define LONGEST_OPTION_NAME 31 /* so that a change to every one fits the menu's file */

const char *const difficulty_names[DIFFICULTY_COUNT + 1] = {"easy", "normal", "hard"};
const char *const layout_names[LAYOUT_COUNT + 1] = {"landscape", "portrait"};

static struct game_list games;
static const char *names[GAMES_MAX + 1];
static char mode_names[GAMES_MAX][GAME_NAME_SIZE + sizeof("-classic")];
static int option_count;

int game_list_find(const struct game_list *list, const struct game *game)
{
	int position = list->count - 1;

	while (position >= 0 && list->all[position] != game)
		position--;
	return position;
}

void game_list_add(struct game_list *list, const struct game *game)
{
	if (game_list_find(list, game) < 0)
		list->all[list->count++] = game;
}

const struct game *game_list_at(const struct game_list *list, int position)
{
	return list->all[wrap_int(position, max_int(list->count, 1))];
}

bool games_name_is_taken(const char *name)
{
	return strcasecmp(name, "all") == 0 || games_choose(name, ERROR_IGNORED);
}

static bool check_name(const char *name, const char *mode_name, struct error *error)
{
	if (!*name || strlen(name) >= GAME_NAME_SIZE || strpbrk(name, " ,"))
		return error_set(error,
		                 "give it a name of 1 to %d characters, with no space or comma",
		                 GAME_NAME_SIZE - 1);
	if (games_name_is_taken(name) || games_find(mode_name))
		return error_set(error, "its name is taken; give it another");
	return true;
}

static bool check_limits(const struct game *game, struct error *error)
{
	/* At their longest. */
	char rules[TOURNAMENT_RULES_SIZE] = "lives=9 difficulty=normal seed=999999";

	if (games.count == GAMES_MAX || option_count + game->option_count > GAMES_MAX_OPTIONS)
		return error_set(error, "there is room for %d games, with %d options among them",
		                 GAMES_MAX, GAMES_MAX_OPTIONS);
	if (game->sprite_count < GAME_SPRITE_OWN || game->sprite_count > GAME_MAX_SPRITES ||
	    game->option_count > GAME_MAX_OPTIONS || game->seats > SEAT_COUNT)
		return error_set(error,
		                 "give it %d to %d sprites, and at most %d options and %d seats",
		                 GAME_SPRITE_OWN, GAME_MAX_SPRITES, GAME_MAX_OPTIONS, SEAT_COUNT);
	for (int i = 0; i < game->option_count; i++) {
		const struct game_option *option = &game->options[i];

		if (strlen(option->name) > LONGEST_OPTION_NAME ||
		    !text_append(rules, sizeof(rules), " %s=%d", option->name, option->max))
			return error_set(error, "shorten its options' names, such as %s",
			                 option->name);
	}
	return true;
}

static bool check_family(const struct game *game, struct error *error)
{
	const struct game *family = game_family(game);

	if (!family)
		return error_set(error, "its family, %s, is not among the games before it",
		                 game->family);
	return !family->family ||
	       error_set(error, "its family, %s, is a mode; name %s", family->name, family->family);
}

bool games_register(const struct game *game, struct error *error)
{
	char mode_name[sizeof(*mode_names)];

	text_format(mode_name, sizeof(mode_name), "%s%s", game->name,
	            game->family ? "" : "-classic");
	if (!check_name(game->name, mode_name, error) || !check_limits(game, error) ||
	    !check_family(game, error)) {
		error_prefix(error, "the game \"%.40s\"", game->name);
		return false;
	}
	option_count += game->option_count;
	names[games.count] = game->name;
	memcpy(mode_names[games.count], mode_name, sizeof(mode_name));
	game_list_add(&games, game);
	return true;
}

void games_forget_scripts(void)
{
	while (games.count > 0 && game_is_script(games.all[games.count - 1]))
		names[--games.count] = NULL;
}

const struct game_list *games_all(void)
{
	return &games;
}

const char *const *games_names(void)
{
	return names;
}

const struct game *games_find(const char *name)
{
	int position = text_find(name, names);

	return position < 0 ? NULL : games.all[position];
}

const struct game *games_choose(const char *name, struct error *error)
{
	const char *choices[2 * GAMES_MAX + 1] = {0};
	const struct game *meanings[2 * GAMES_MAX];
	int count = 0, chosen;

	for (int i = 0; i < games.count; i++) {
		meanings[count] = games.all[i];
		choices[count++] = names[i];
		if (!games.all[i]->family) {
			meanings[count] = games.all[i];
			choices[count++] = mode_names[i];
		}
	}
	return count > 0 && text_choose(name, choices, &chosen, error) ? meanings[chosen] : NULL;
}

const struct game *game_family(const struct game *game)
{
	return game->family ? games_find(game->family) : game;
}

const struct game *game_challenge(const struct game *game)
{
	for (int i = 0; i < games.count; i++) {
		if (game_is_daily(games.all[i]) && game_family(games.all[i]) == game_family(game))
			return games.all[i];
	}
	return NULL;
}

const char *game_mode_name(const struct game *game)
{
	return mode_names[game_list_find(&games, game)];
}
