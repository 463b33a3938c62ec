#include "house_rules.h"

#include <string.h>

#include "base/words.h"
#include "coinop/base/hash.h"
#include "game/game_kit.h"

struct currency_code currency_code(int currency)
{
	struct currency_code code = {""};

	if (currency != CURRENCY_NONE)
		text_copy(code.text, sizeof(code.text), currency_names[currency]);
	return code;
}

int currency_of_code(const char *code)
{
	return max_int(text_find(code, currency_names), CURRENCY_NONE);
}

int house_rules_share(const struct house_rules *rules)
{
	return rules->share_is_unset ? NO_SHARE : rules->venue_percent;
}

struct game_setup house_rules_setup(const struct house_rules *rules, const struct game *game,
                                    uint64_t seed)
{
	struct game_setup setup = game_default_setup(game, seed);

	if (game_is_daily(game))
		return setup;
	setup.lives = rules->lives;
	setup.difficulty = (enum difficulty)rules->difficulty;
	memcpy(setup.options, rules->options[game_list_find(games_all(), game)],
	       sizeof(setup.options));
	return setup;
}

/* At a cocktail table the second player would see a shared game upside down. */
const char *house_rules_obstacle(const struct house_rules *rules, const struct game *game,
                                 bool two_sticks)
{
	if (game_seats(game) == 1)
		return NULL;
	if (rules->cocktail)
		return "it needs two players side by side, and this is a cocktail table";
	return two_sticks ? NULL : "it needs two sticks, and this cabinet has not found two";
}

void house_rules_plan_tournament(const struct house_rules *rules, const struct game *game,
                                 int business_day, struct tournament *tournament)
{
	struct game_setup setup = house_rules_setup(rules, game, 0);
	char *out = tournament->rules;
	size_t size = sizeof(tournament->rules);
	uint64_t hash = HASH_START;

	text_copy(tournament->game, sizeof(tournament->game), game->name);
	text_format(out, size, "lives=%d difficulty=%s", setup.lives,
	            difficulty_names[setup.difficulty]);
	for (int i = 0; i < game->option_count; i++)
		text_append(out, size, " %s=%d", game->options[i].name, setup.options[i]);
	hash_text(&hash, tournament->name);
	hash_int(&hash, business_day);
	text_append(out, size, " seed=%d", 1 + (int)(hash % TOURNAMENT_MAX_SEED));
}

/* Leaves `number` alone unless the word is this name with a value in range. */
static void read_number(const char *word, const char *name, int low, int high, int *number)
{
	size_t length = strlen(name);
	int64_t value;

	if (strncmp(word, name, length) == 0 && word[length] == '=' &&
	    text_to_int(word + length + 1, low, high, &value))
		*number = (int)value;
}

void setup_follow(const struct game *game, struct game_setup *setup, const char *description)
{
	struct text_value words = text_value("%s", description);
	int seed = 0; /* release 2's tournaments name none */

	for (char *rest = words.text, *word; (word = strtok_r(rest, " ", &rest));) {
		size_t length = strlen("difficulty=");
		int difficulty = strncmp(word, "difficulty=", length) == 0
		                         ? text_find(word + length, difficulty_names)
		                         : -1;

		if (difficulty >= 0)
			setup->difficulty = (enum difficulty)difficulty;
		read_number(word, "seed", 1, TOURNAMENT_MAX_SEED, &seed);
		read_number(word, "lives", 1, GAME_MAX_LIVES, &setup->lives);
		for (int i = 0; i < game->option_count; i++)
			read_number(word, game->options[i].name, 0, game->options[i].max,
			            &setup->options[i]);
	}
	if (seed > 0)
		setup->seed = (uint64_t)seed;
}

bool setup_follows(const struct game *game, const struct game_setup *setup, const char *description)
{
	struct game_setup wanted = *setup;

	setup_follow(game, &wanted, description);
	return wanted.lives == setup->lives && wanted.difficulty == setup->difficulty &&
	       memcmp(wanted.options, setup->options, sizeof(wanted.options)) == 0;
}
