#include "game/games.h"

#include "base/words.h"

/* The games and their modes, in order. Each stands for the struct game_NAME in its folder. */
#ifndef EACH_GAME
#define EACH_GAME(X) X(invaders) X(drift) X(invaders_arcade) X(invaders_duo) X(drift_arcade)
#endif

#define DECLARATION(name) extern const struct game game_##name;
#define ADDRESS(name) &game_##name,

EACH_GAME(DECLARATION)

static const struct game *const games[] = {EACH_GAME(ADDRESS)};
static const char *names[GAMES_MAX + 1];
static char mode_names[GAMES_MAX][32];

_Static_assert(ARRAY_LEN(games) <= GAMES_MAX, "raise LEDGER_MAX_GAMES");

const char *const difficulty_names[DIFFICULTY_COUNT + 1] = {"easy", "normal", "hard"};
const char *const layout_names[LAYOUT_COUNT + 1] = {"landscape", "portrait"};

__attribute__((constructor)) static void list_names(void)
{
	for (int i = 0; i < ARRAY_LEN(games); i++) {
		names[i] = games[i]->name;
		text_format(mode_names[i], sizeof(mode_names[i]), "%s%s", names[i],
		            games[i]->family ? "" : "-classic");
	}
}

int games_count(void)
{
	return ARRAY_LEN(games);
}

const struct game *games_at(int index)
{
	return games[index];
}

const char *const *games_names(void)
{
	return names;
}

const char *games_mode_name(int index)
{
	return mode_names[index];
}

bool games_choose(const char *name, int *index, struct error *error)
{
	const char *choices[2 * GAMES_MAX + 1] = {0};
	int count = 0, chosen, indexes[2 * GAMES_MAX];

	for (int i = 0; i < ARRAY_LEN(games); i++) {
		indexes[count] = i;
		choices[count++] = names[i];
		if (!games[i]->family) {
			indexes[count] = i;
			choices[count++] = mode_names[i];
		}
	}
	if (!text_choose(name, choices, &chosen, error))
		return false;
	*index = indexes[chosen];
	return true;
}

int games_family(int index)
{
	return games[index]->family ? text_find(games[index]->family, names) : index;
}

int games_modes(int index, int modes[GAMES_MAX])
{
	int count = 0;

	for (int i = 0; i < ARRAY_LEN(games); i++) {
		if (games_family(i) == games_family(index))
			modes[count++] = i;
	}
	return count;
}
