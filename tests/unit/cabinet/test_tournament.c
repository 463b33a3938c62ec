/* A tournament, as its entrants and the operator meet it. */
#include "rig.h"
#include "toys/toy.h"

#define END_SECONDS 1000

static void start_the_preselected_game(void)
{
	rig_start(1);
	assert_screen("choosing");
	rig_tick(20);
	rig_start(1);
}

TEST(the_chooser_opens_on_its_game_and_its_rules_outrank_the_settings)
{
	rig_set("cabinet.games=drift");
	rig_set("game.lives=5");
	rig_hold_tournament("Cup", INVADERS, 0);
	start_the_preselected_game();
	assert_screen("playing invaders");
	assert_int_equal(rig_play(0)->setup.lives, 1);
	assert_int_equal(rig_play(0)->setup.difficulty, DIFFICULTY_HARD);
}

TEST(every_entrant_has_its_seed)
{
	rig_hold_tournament("Cup", INVADERS, 0);
	text_append(rig.ledger.tournament.rules, TOURNAMENT_RULES_SIZE, " seed=4711");
	rig_start(2);
	rig_start(2);
	assert_screen("playing invaders");
	assert_int_equal(rig_play(0)->setup.seed, 4711);
	assert_int_equal(rig_play(1)->setup.seed, 4711);
}

TEST(another_game_keeps_the_settings_and_is_no_entry)
{
	rig_set("game.lives=2");
	rig_hold_tournament("Cup", INVADERS, 0);
	rig_start(1);
	rig_tap(0, CONTROL_DOWN);
	rig_start(1);
	assert_screen("playing invaders-arcade");
	assert_int_equal(rig_play(0)->setup.lives, 2);
	rig_play_on(0);
	assert_int_equal(rig_last_entry()->kind, LEDGER_PLAY);
	assert_int_equal(rig_last_entry()->play.tournament, 0);
}

TEST(a_game_begun_in_time_counts_and_signs_though_it_makes_no_table)
{
	for (int i = 0; i < LEDGER_TABLE_ROWS; i++)
		rig_add_score(INVADERS, "TOP", 1000000, 0);
	rig_hold_tournament("Cup", INVADERS, END_SECONDS);
	start_the_preselected_game();
	rig.clock.seconds = END_SECONDS;
	rig_play_on(0);
	assert_int_equal(rig_last_entry()->play.tournament, rig.ledger.tournament.id);
	rig_wait_for("initials");
	rig_tick(SECONDS(2));
	for (int letter = 0; letter < 4; letter++)
		rig_tap(0, CONTROL_FIRE);
	rig_wait_for("attract");
	assert_int_equal(rig.counts[LEDGER_INITIALS], 1);

	start_the_preselected_game();
	assert_screen("playing invaders-arcade");
}

TEST(the_winner_is_shown_for_a_week)
{
	rig_hold_tournament("Cup", INVADERS, END_SECONDS);
	rig.ledger.standings[0] = (struct score_row){.initials = "ANN", .score = 4321};
	rig.ledger.standing_count = 1;
	rig.clock.seconds = END_SECONDS + TOURNAMENT_SHOWN_SECONDS - 1;
	rig_tap(0, CONTROL_RIGHT);
	rig_tick(30);
	assert_true(rig_shows("04321"));
	rig.clock.seconds++;
	for (int page = 0; page < 12; page++) {
		rig_tap(0, CONTROL_RIGHT);
		rig_tick(30);
		assert_false(rig_shows("04321"));
	}
}

TEST(the_stick_starts_and_stops_one_after_a_confirmation)
{
	rig.clock = (struct wall_clock){true, 4 * MINUTES_PER_DAY, .seconds = END_SECONDS};
	rig_set("game.lives=2");
	rig_service_switch();
	rig_menu_choose("TOURNAMENT");
	rig_menu_choose("LENGTH");
	rig_menu_choose("START");
	assert_int_equal(rig.counts[LEDGER_START_TOURNAMENT], 0);
	rig_menu_choose("YES");

	const struct tournament *started = rig_last_entry()->tournament;
	assert_string_equal(started->name, "Friday Cup");
	assert_int_equal(started->end_seconds, END_SECONDS + 3600);
	assert_non_null(strstr(started->rules, "lives=2 difficulty=normal"));
	assert_non_null(strstr(started->rules, " seed="));

	rig_hold_tournament("Cup", INVADERS, 0);
	rig_tick(1);
	rig_menu_choose("STOP");
	rig_menu_choose("YES");
	assert_int_equal(rig_last_entry()->kind, LEDGER_STOP_TOURNAMENT);
}

/* Plays an entry on a cabinet whose ordinary table is out of reach. Returns its score. */
static int64_t play_an_entry(void)
{
	for (int i = 0; i < LEDGER_TABLE_ROWS; i++)
		rig_add_score(INVADERS, "TOP", 88888, 0);
	rig_hold_tournament("Cup", INVADERS, 0);
	rig_add_standing("ANN", 54321, 0);
	rig_start(1);
	rig_tick(20);
	assert_true(rig_shows("ANN 54321"));
	rig_start(1);
	rig_tick(20);
	assert_true(rig_shows("54321"));
	rig_play_on(0);
	assert_true(rig_play(0)->status.score > 1);
	return rig_play(0)->status.score;
}

static void sign_as_aaa(void)
{
	rig_wait_for("initials");
	for (int letter = 0; letter < INITIALS_LENGTH; letter++)
		rig_tap(0, CONTROL_FIRE);
	rig_wait_for("table");
	rig_tick(SECONDS(1));
}

TEST(an_entrant_sees_the_standings_and_a_place_in_them)
{
	int score = (int)play_an_entry();
	char text[48];

	rig_add_standing("BOB", score - 1, 0);
	rig_tick(SECONDS(2));
	text_format(text, sizeof(text), "2ND, %d SHORT OF 1ST", 54322 - score);
	assert_true(rig_shows(text));
	rig_wait_for("initials");
	rig_tick(20);
	text_format(text, sizeof(text), "2ND PLACE WITH %d", score);
	assert_true(rig_shows(text));

	sign_as_aaa();
	assert_true(rig_shows("54321"));
	assert_true(rig_shows("AAA"));
	assert_true(rig_shows("BOB"));
	assert_false(rig_shows("88888"));
	assert_int_equal(match_table(rig.context).row_count, 3);
	assert_int_equal(match_row(rig.context, 0), 1);
}

TEST(an_entrant_who_did_better_before_keeps_that_place)
{
	rig_add_standing("AAA", 50000, 0);
	rig_add_standing("ZED", 1, 0);
	play_an_entry();
	sign_as_aaa();
	assert_int_equal(match_table(rig.context).row_count, 3);
	assert_int_equal(match_row(rig.context, 0), 1);
}

TEST(an_entry_without_initials_has_no_place)
{
	play_an_entry();
	rig_wait_for("table");
	assert_int_equal(match_table(rig.context).row_count, 1);
	assert_int_equal(match_row(rig.context, 0), -1);
}

TEST(one_that_nobody_can_play_is_refused_with_the_cause)
{
	rig_service_switch();
	rig_tick(20);
	rig_menu_choose("TOURNAMENT");
	for (int i = 0; i < INVADERS_DUO; i++)
		rig_menu_choose("GAME");
	rig_menu_choose("START");
	assert_true(rig.menu->page == &menu_tournament && rig_shows("sticks"));
	rig.two_sticks = true;
	rig_set("display.cocktail=yes");
	rig_menu_choose("START");
	assert_true(rig.menu->page == &menu_tournament && rig_shows("cocktail"));
	rig_set("display.cocktail=no");
	rig_menu_choose("START");
	rig_menu_choose("YES");
	assert_string_equal(rig_last_entry()->tournament->game, "invaders-duo");
}

TEST(one_that_can_no_longer_be_played_is_on_hold_until_it_can)
{
	rig.two_sticks = true;
	rig_set("display.cocktail=yes");
	rig_set("cabinet.games=drift-classic");
	rig_hold_tournament("Cup", INVADERS_DUO, 0);
	rig_tap(0, CONTROL_RIGHT);
	rig_tick(30);
	assert_true(rig_shows("ON HOLD") && !rig_shows("YOUR NAME HERE"));
	rig_set("display.cocktail=no");
	rig_tick(1);
	assert_true(!rig_shows("ON HOLD") && rig_shows("YOUR NAME HERE"));

	rig.two_sticks = false;
	rig_start(2);
	assert_screen("playing drift");
	rig_service_switch();
	rig_tick(20);
	assert_true(rig_shows("ON HOLD"));
	rig_menu_choose("TOURNAMENT");
	rig_menu_choose("STOP");
	rig_menu_choose("YES");
	assert_int_equal(rig_last_entry()->kind, LEDGER_STOP_TOURNAMENT);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		rig_test(the_chooser_opens_on_its_game_and_its_rules_outrank_the_settings),
		rig_test(every_entrant_has_its_seed),
		rig_test(another_game_keeps_the_settings_and_is_no_entry),
		rig_test(a_game_begun_in_time_counts_and_signs_though_it_makes_no_table),
		rig_test(the_winner_is_shown_for_a_week),
		rig_test(the_stick_starts_and_stops_one_after_a_confirmation),
		rig_test(an_entrant_sees_the_standings_and_a_place_in_them),
		rig_test(an_entrant_who_did_better_before_keeps_that_place),
		rig_test(an_entry_without_initials_has_no_place),
		rig_test(one_that_nobody_can_play_is_refused_with_the_cause),
		rig_test(one_that_can_no_longer_be_played_is_on_hold_until_it_can),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
