#include "game_sets.h"

#include <string.h>

#include "base/words.h"

#define MOST_SETS (1 + 2 * GAMES_MAX)

/* The widest first: all, each game, each mode. Two names may mean the same. */
struct sets {
	int count;
	int games[MOST_SETS];
	char names[MOST_SETS][32];
};

static void add(struct sets *sets, int games, const char *name)
{
	text_copy(sets->names[sets->count], sizeof(sets->names[0]), name);
	sets->games[sets->count++] = games;
}

static struct sets list_sets(void)
{
	struct sets sets = {0};

	add(&sets, (1 << games_count()) - 1, "all");
	for (int game = 0; game < games_count(); game++) {
		int family = 0;

		for (int mode = 0; mode < games_count(); mode++)
			family |= (games_family(mode) == game) << mode;
		if (family)
			add(&sets, family, games_names()[game]);
	}
	for (int game = 0; game < games_count(); game++)
		add(&sets, 1 << game, games_mode_name(game));
	return sets;
}

/* Otherwise Start 1 would have nothing to start, nor Start 2 with one stick. */
static bool suits_one_player(int games)
{
	for (int game = 0; game < games_count(); game++) {
		if (games >> game & 1 && game_seats(games_at(game)) == 1)
			return true;
	}
	return false;
}

bool game_sets_parse(const char *text, int *games, struct error *error)
{
	struct sets sets = list_sets();
	const char *names[MOST_SETS + 1] = {0};
	char copy[SETTING_TEXT_SIZE];
	char *rest = copy;
	int chosen = 0, index;

	for (int i = 0; i < sets.count; i++)
		names[i] = sets.names[i];
	text_copy(copy, sizeof(copy), text);
	for (char *name; (name = strtok_r(rest, ", \t", &rest));) {
		if (!text_choose(name, names, &index, error))
			return false;
		chosen |= sets.games[index];
	}
	if (!suits_one_player(chosen))
		return error_set(error,
		                 "names no game for one player; use all, or names such as %s",
		                 games_names()[0]);
	*games = chosen;
	return true;
}

void game_sets_format(int games, char out[SETTING_TEXT_SIZE])
{
	struct sets sets = list_sets();

	*out = '\0';
	for (int i = 0; i < sets.count; i++) {
		if ((games & sets.games[i]) == sets.games[i]) {
			text_append(out, SETTING_TEXT_SIZE, "%s%s", *out ? ", " : "",
			            sets.names[i]);
			games &= ~sets.games[i];
		}
	}
}

/* The first name of exactly this set; "all" stands in for a set with none. */
static int place_of(const struct sets *sets, int games)
{
	for (int i = 0; i < sets->count; i++) {
		if (sets->games[i] == games)
			return i;
	}
	return 0;
}

int game_sets_step(int games, int direction)
{
	struct sets sets = list_sets();
	int place = place_of(&sets, games);

	do
		place = wrap_int(place + direction, sets.count);
	while (place_of(&sets, sets.games[place]) != place || !suits_one_player(sets.games[place]));
	return sets.games[place];
}
