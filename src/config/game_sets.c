/* The value of cabinet.games. "invaders" is all that game's modes, and "invaders-classic" one. */
#include <string.h>

#include "base/words.h"
#include "setting.h"

#define MOST_SETS (1 + 2 * GAMES_MAX)

/* The widest first: all, each game, each mode. Two names may mean the same. */
static int list_names(const char *names[MOST_SETS + 1])
{
	const struct game_list *games = games_all();
	int count = 0;

	names[count++] = "all";
	for (int i = 0; i < games->count; i++) {
		if (!games->all[i]->family)
			names[count++] = games->all[i]->name;
	}
	for (int i = 0; i < games->count; i++)
		names[count++] = game_mode_name(games->all[i]);
	names[count] = NULL;
	return count;
}

static struct game_list set_of(const char *name)
{
	if (strcmp(name, "all") == 0)
		return *games_all();

	struct game_list set = {1, {games_choose(name, ERROR_IGNORED)}};
	for (int i = 0; i < games_all()->count; i++) {
		const struct game *game = games_all()->all[i];

		if (game->family && strcasecmp(name, game->family) == 0)
			game_list_add(&set, game);
	}
	return set;
}

static bool includes(const struct game_list *set, const struct game_list *part)
{
	for (int i = 0; i < part->count; i++) {
		if (game_list_find(set, part->all[i]) < 0)
			return false;
	}
	return true;
}

static void add_set(struct game_list *set, const struct game_list *more)
{
	for (int i = 0; i < more->count; i++)
		game_list_add(set, more->all[i]);
}

/* Otherwise Start 1 would have nothing to start, nor Start 2 with one stick. */
static bool suits_one_player(const struct game_list *set)
{
	for (int i = 0; i < set->count; i++) {
		if (game_seats(set->all[i]) == 1)
			return true;
	}
	return false;
}

/* It fails at a name that is unknown, but takes the rest: that game may be only broken. */
bool game_sets_parse(const char *text, struct game_list *games, struct error *error)
{
	const char *names[MOST_SETS + 1];
	struct text_value copy = text_value("%s", text);
	struct game_list chosen = {0};
	bool all_known = true;
	int index;

	list_names(names);
	for (char *rest = copy.text, *name; (name = strtok_r(rest, ", \t", &rest));) {
		if (!text_choose(name, names, &index, all_known ? error : ERROR_IGNORED)) {
			all_known = false;
			continue;
		}

		struct game_list set = set_of(names[index]);
		add_set(&chosen, &set);
	}
	if (!suits_one_player(&chosen))
		return all_known &&
		       error_set(error,
		                 "names no game for one player; use all, or names such as %s",
		                 games_names()[0]);
	*games = chosen;
	return all_known;
}

static bool spell(const struct game_list *games, const char *separator, char *out)
{
	const char *names[MOST_SETS + 1];
	struct game_list told = {0};
	bool fits = true;

	list_names(names);
	*out = '\0';
	for (int i = 0; names[i] && told.count < games->count; i++) {
		struct game_list set = set_of(names[i]);

		if (includes(games, &set) && !includes(&told, &set)) {
			fits &= text_append(out, SETTING_STRING_SIZE, "%s%s", *out ? separator : "",
			                    names[i]);
			add_set(&told, &set);
		}
	}
	return fits;
}

/* With bare commas it is no longer than it was typed. */
void game_sets_format(const struct game_list *games, char out[SETTING_TEXT_SIZE])
{
	if (!spell(games, ", ", out))
		spell(games, ",", out);
}

void game_sets_step(struct game_list *games, int direction)
{
	const char *names[MOST_SETS + 1];
	char spelling[SETTING_TEXT_SIZE];
	int count = list_names(names);

	/* "all" stands in for a set with no name, and a second name of a set is passed over. */
	game_sets_format(games, spelling);
	int place = max_int(text_find(spelling, names), 0);
	do {
		place = wrap_int(place + direction, count);
		*games = set_of(names[place]);
		game_sets_format(games, spelling);
	} while (strcmp(spelling, names[place]) != 0 || !suits_one_player(games));
}

bool game_sets_has_unknown(const char *text)
{
	const char *names[MOST_SETS + 1];
	struct text_value copy = text_value("%s", text);

	list_names(names);
	for (char *rest = copy.text, *name; (name = strtok_r(rest, ", \t", &rest));) {
		if (text_find(name, names) < 0)
			return true;
	}
	return false;
}
