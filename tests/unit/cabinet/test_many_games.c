/* Twenty games that were registered at run time beside the built-in ones, and one that fails. */
#include "../../system/games/run_time_games.h"
#include "rig.h"

#define EXTRA_GAMES 20
#define BUILT_IN_CARDS 2

static int teardown(void **fixture)
{
	rig_teardown(fixture);
	assert_int_equal(run_time_games_open, 0);
	return 0;
}

TEST(the_chooser_reaches_each_and_each_has_its_own_table)
{
	rig_set("game.lives=1");
	for (int number = 1; number <= EXTRA_GAMES; number++) {
		rig_start(1);
		for (int i = 0; i < BUILT_IN_CARDS + EXTRA_GAMES; i++)
			rig_tap(0, CONTROL_LEFT);
		for (int i = 1; i < BUILT_IN_CARDS + number; i++)
			rig_tap(0, CONTROL_RIGHT);
		rig_tick(30);
		assert_true(rig_shows(TEXT_OF("EXTRA %02d", number)));
		rig_tap(0, CONTROL_FIRE);
		assert_screen(TEXT_OF("playing extra-number-%02d", number));
		rig_wait_for("attract");
	}
	for (int number = 1; number <= EXTRA_GAMES; number++) {
		const struct score_table *table =
			ledger_table(&rig.ledger, TEXT_OF("extra-number-%02d", number), 0);

		assert_int_equal(table->row_count, 1);
		assert_int_equal(table->rows[0].score, number * RUN_TIME_LIFE_TICKS);
	}
}

TEST(the_attract_loop_shows_each_with_its_own_context)
{
	for (int number = 1; number <= EXTRA_GAMES; number++) {
		const struct game *game = games_find(TEXT_OF("extra-number-%02d", number));

		for (enum page_id page = PAGE_HELP; page <= PAGE_DEMO; page++) {
			for (int i = 0;
			     rig.context->route.game != game || rig.context->route.page != page;
			     i++) {
				assert_true(i < 100);
				rig_tap(0, CONTROL_RIGHT);
			}
			rig_tick(15);
			assert_true(rig_shows(TEXT_OF("SCRIPT %02d", number)));
		}
	}
}

TEST(the_service_menu_has_the_last_games_options_and_scores)
{
	const struct game *last = games_find("extra-number-20");

	rig_service_switch();
	rig_menu_choose("SETTINGS");
	rig_menu_choose("extra-number-20: bonus");
	rig_tap(0, CONTROL_UP);
	rig_tap(0, CONTROL_FIRE);
	assert_int_equal(house_rules_setup(&config_settings(rig.config)->rules, last, 0).options[0],
	                 1);

	rig_service_switch();
	rig_service_switch();
	rig_menu_choose("HIGH SCORES");
	rig_tap(0, CONTROL_LEFT);
	rig_tick(15);
	assert_true(rig_shows("EXTRA 20"));
}

/* Ten of these names fit a setting only with nothing but a comma between them. */
TEST(a_list_of_games_that_fills_its_setting_loses_none)
{
	struct text_value list = {"cabinet.games="};

	for (int number = 11; number <= EXTRA_GAMES; number++)
		text_append(list.text, sizeof(list.text), "extra-number-%d ", number);
	rig_set(list.text);
	assert_int_equal(config_settings(rig.config)->rules.games.count, 10);
	assert_true(game_list_find(&config_settings(rig.config)->rules.games,
	                           games_find("extra-number-20")) >= 0);
}

TEST(a_game_that_fails_ends_the_match_with_no_score_and_costs_nothing)
{
	static const int calls[] = {1, 2, 10};

	rig_set("coins.free_play=no");
	rig_set("cabinet.games=extra-number-03");
	rig_coin(1);
	rig_coin(1);
	for (int i = 0; i < ARRAY_LEN(calls) * SEAT_COUNT; i++) {
		struct error error;

		rig_set(TEXT_OF("extra-number-03.fails_at=%02d", calls[i / SEAT_COUNT]));
		rig_start(1 + i % SEAT_COUNT);
		assert_screen("playing extra-number-03");
		for (int ticks = 0; !rig.requests->failed_play; ticks++) {
			assert_true(ticks < SECONDS(5));
			cabinet_draw(rig.cabinet, &rig.canvas);
			rig_tick(1);
		}
		assert_false(play_check(rig.requests->failed_play, &error));
		assert_string_equal(error.text,
		                    "extra-number-03 failed: game.lua:12: no such sprite");
		rig_wait_for("fault");
		rig_wait_for("attract");
		assert_int_equal(cabinet_credits(rig.cabinet), 2);
		assert_int_equal(rig.ledger.totals.credit.balance, 200);
		assert_int_equal(rig.ledger.totals.lifetime.paid_credits, 0);
	}
	assert_int_equal(rig.counts[LEDGER_PLAY], 0);
	assert_int_equal(cabinet_shut_down(rig.cabinet)->entry_count, 0);
}

static void start_two_of_whom_the_second_fails_at(int calls)
{
	rig_set("coins.free_play=no");
	rig_set("game.lives=1");
	rig_set("cabinet.games=extra-number-03");
	rig_set(TEXT_OF("extra-number-03.fails_at=%02d", calls));
	rig_coin(1);
	rig_coin(1);
	run_time_spared = run_time_games_opened + 1;
	rig_start(2);
	for (int ticks = 0; !rig.requests->failed_play; ticks++) {
		assert_true(ticks < SECONDS(20));
		rig_tick(1);
	}
	rig_tick(2);
}

TEST(a_second_players_game_that_cannot_start_strands_no_credit)
{
	start_two_of_whom_the_second_fails_at(1);
	assert_int_equal(cabinet_credits(rig.cabinet), 2);
	assert_int_equal(rig.ledger.totals.credit.balance, 200);
}

TEST(a_player_who_has_finished_still_signs_the_score)
{
	start_two_of_whom_the_second_fails_at(5);
	rig_wait_for("initials");
	assert_int_equal(cabinet_credits(rig.cabinet), 1);
	assert_int_equal(rig.counts[LEDGER_PLAY], 1);
	rig_wait_for("attract");
}

TEST(the_attract_loop_passes_over_a_demonstration_that_fails)
{
	int showings = 0, reports = 0;

	rig_set("cabinet.games=extra-number-03");
	rig_set("extra-number-03.fails_at=1");
	for (int i = 0; i < SECONDS(40); i++) {
		rig_tick(1);
		reports += rig.requests->failed_play != NULL;
		if (rig.context->route.page == PAGE_DEMO) {
			cabinet_draw(rig.cabinet, &rig.canvas);
			showings++;
		}
	}
	assert_int_equal(showings, 2);
	assert_int_equal(reports, 2);
}

#define many_test(name) cmocka_unit_test_setup_teardown(name, rig_setup, teardown)

int main(void)
{
	const struct CMUnitTest tests[] = {
		many_test(the_chooser_reaches_each_and_each_has_its_own_table),
		many_test(the_attract_loop_shows_each_with_its_own_context),
		many_test(the_service_menu_has_the_last_games_options_and_scores),
		many_test(a_list_of_games_that_fills_its_setting_loses_none),
		many_test(a_game_that_fails_ends_the_match_with_no_score_and_costs_nothing),
		many_test(a_second_players_game_that_cannot_start_strands_no_credit),
		many_test(a_player_who_has_finished_still_signs_the_score),
		many_test(the_attract_loop_passes_over_a_demonstration_that_fails),
	};

	if (!register_run_time_games(EXTRA_GAMES, &(struct error){""}))
		return 1;
	return cmocka_run_group_tests(tests, NULL, NULL);
}
