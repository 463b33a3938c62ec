/* What the registry refuses. It starts with the stand-in alone, and never forgets a game. */
#include "coinop/base/text.h"
#include "game/registry.h"
#include "stand_in.h"
#include "support/unit.h"

static struct error error;

static struct game named(const char *name, const char *family)
{
	struct game game = stand_in;

	game.name = name;
	game.family = family;
	return game;
}

static void assert_refused(struct game game, const char *cause)
{
	int count = games_all()->count;

	assert_false(games_register(&game, &error));
	assert_contains(error.text, game.name);
	assert_contains(error.text, cause);
	assert_int_equal(games_all()->count, count);
}

TEST(a_name_must_fit_a_recording_and_a_list_and_mean_one_thing)
{
	static struct game first, second;

	assert_refused(named("", NULL), "1 to 15");
	assert_refused(named("sixteen-letters!", NULL), "1 to 15");
	assert_refused(named("two words", NULL), "no space");
	assert_refused(named("All", NULL), "taken");
	assert_refused(named("Stand-In", NULL), "taken");

	first = named("a", NULL);
	second = named("b-classic", "a");
	assert_true(games_register(&first, &error) && games_register(&second, &error));
	assert_refused(named("a-classic", NULL), "taken");
	assert_refused(named("b", NULL), "taken");
	assert_ptr_equal(games_find("A"), &first);
	assert_ptr_equal(games_choose("a-classic", &error), &first);
	assert_ptr_equal(game_family(&second), &first);
	assert_null(games_find("a-classic"));
}

TEST(a_family_must_be_a_game_that_is_there)
{
	static struct game mode;

	assert_refused(named("mode", "stand-inn"), "its family, stand-inn, is not");
	mode = named("mode", "stand-in");
	assert_true(games_register(&mode, &error));
	assert_refused(named("mode-of-a-mode", "mode"), "is a mode; name stand-in");
}

TEST(what_would_overrun_an_array_is_refused)
{
	static const struct game_option wordy = {"a_name_of_thirty_two_characters_", "", 0, 1};
	struct game game = named("big", NULL);
	struct game games[] = {game, game, game, game, game, game};
	struct game_option longest[GAME_MAX_OPTIONS];

	games[0].sprite_count = GAME_MAX_SPRITES + 1;
	games[1].sprite_count = 1;
	games[2].option_count = GAME_MAX_OPTIONS + 1;
	games[3].seats = SEAT_COUNT + 1;
	games[4].options = &wordy;
	games[4].option_count = 1;
	for (int i = 0; i < GAME_MAX_OPTIONS; i++)
		longest[i] = (struct game_option){wordy.name + 1, "", 0, 1};
	games[5].options = longest;
	games[5].option_count = GAME_MAX_OPTIONS;
	for (int i = 0; i < ARRAY_LEN(games); i++)
		assert_refused(games[i], i < 4 ? "give it 2 to 96 sprites" : "shorten its option");
}

TEST(it_fills_up_with_options_and_then_with_games)
{
	static struct game_option options[GAME_MAX_OPTIONS];
	static struct game games[GAMES_MAX];
	static char names[GAMES_MAX][GAME_NAME_SIZE];

	for (int i = 0; i < GAME_MAX_OPTIONS; i++)
		options[i].name = "option";
	for (int i = 0; games_all()->count < GAMES_MAX; i++) {
		text_format(names[i], sizeof(names[i]), "game-%d", i);
		games[i] = named(names[i], NULL);
		games[i].options = options;
		games[i].option_count = GAME_MAX_OPTIONS;
		if (i >= GAMES_MAX_OPTIONS / GAME_MAX_OPTIONS) {
			assert_refused(games[i], "256 options");
			games[i].option_count = 0;
		}
		assert_true(games_register(&games[i], &error));
	}
	assert_refused(named("one-more", NULL), "room for 100 games");
	assert_null(games_names()[GAMES_MAX]);
	assert_null(games_choose("gaem-77", &error));
	assert_contains(error.text, ", ...; did you mean game-77?");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_name_must_fit_a_recording_and_a_list_and_mean_one_thing),
		cmocka_unit_test(a_family_must_be_a_game_that_is_there),
		cmocka_unit_test(what_would_overrun_an_array_is_refused),
		cmocka_unit_test(it_fills_up_with_options_and_then_with_games),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
