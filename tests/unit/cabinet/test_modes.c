/* The chooser, games for two at once, another go, layouts and music, with toys for the modes. */
#include "rig.h"
#include "toys/toy.h"

static int setup(void **fixture)
{
	int status = rig_setup(fixture);

	rig_set("cabinet.games=invaders, drift");
	rig_set("game.lives=1");
	return status;
}

static void pay(int credits)
{
	rig_set("coins.free_play=no");
	for (int i = 0; i < credits; i++)
		rig_coin(1);
}

static void fill_table(int game)
{
	for (int i = 1; i <= LEDGER_TABLE_ROWS; i++)
		rig_add_score(game, "TOP", 1000 * i, 0);
}

/* Fires for so many ticks, and sits out the rest of the life. */
static void lose_a_life(int fire_ticks)
{
	for (int i = 0; i < fire_ticks; i++)
		rig_tap(0, CONTROL_FIRE);
	rig_wait_for("game over");
}

static void start_arcade(void)
{
	rig_start(1);
	rig_start(1);
	assert_screen("playing invaders-arcade");
}

TEST(arcade_is_selected_and_classic_is_one_move_away)
{
	rig_start(1);
	rig_tick(20);
	assert_true(rig_shows("ARCADE") && rig_shows("CLASSIC"));
	assert_false(rig_shows("DUO"));
	rig_tap(0, CONTROL_RIGHT);
	rig_tap(0, CONTROL_DOWN);
	rig_tap(0, CONTROL_FIRE);
	assert_screen("playing drift");
}

TEST(on_an_upright_screen_the_stick_follows_the_picture)
{
	rig.layout = LAYOUT_PORTRAIT;
	rig_start(1);
	rig_tap(0, CONTROL_DOWN);
	rig_tap(0, CONTROL_RIGHT);
	rig_tap(0, CONTROL_FIRE);
	assert_screen("playing drift");
}

TEST(a_third_game_slides_into_view)
{
	rig_set("cabinet.games=all");
	rig_add_score(THIRD_GAME, "TRI", 333, 0);
	rig_start(1);
	rig_tick(20);
	assert_false(rig_shows("TRI 333"));
	rig_tap(0, CONTROL_RIGHT);
	rig_tap(0, CONTROL_RIGHT);
	rig_tick(20);
	assert_true(rig_shows("TRI 333"));
	rig_tap(0, CONTROL_FIRE);
	assert_screen("playing third");
}

TEST(a_games_name_offers_its_modes_to_a_stick_that_only_goes_sideways)
{
	rig_set("cabinet.games=invaders");
	rig_start(1);
	rig_tap(0, CONTROL_LEFT);
	rig_tap(0, CONTROL_FIRE);
	assert_screen("playing invaders");
}

static const char *games_in_menu(void)
{
	config_list_menu(rig.config, rig.facts.settings);
	assert_non_null(strstr(rig.facts.settings[0].label, "games"));
	return rig.facts.settings[0].value;
}

TEST(the_menu_steps_through_each_game_and_each_mode_for_one)
{
	static const char *const values[] = {
		"invaders",      "drift",           "third",        "invaders-classic",
		"drift-classic", "invaders-arcade", "drift-arcade", "all"};
	struct error error;

	for (int i = 0; i < ARRAY_LEN(values); i++) {
		config_step(rig.config, 0, 1);
		assert_string_equal(games_in_menu(), values[i]);
	}
	rig_set("cabinet.games=Drift-Arcade third drift-classic");
	assert_string_equal(games_in_menu(), "drift, third");
	assert_false(config_set(rig.config, "cabinet.games=invaders-duo", &error));
	assert_non_null(strstr(error.text, "no game for one player"));
}

TEST(duo_is_one_game_on_two_sticks_for_two_credits)
{
	rig.two_sticks = true;
	pay(2);
	rig_start(2);
	rig_tap(1, CONTROL_FIRE);
	assert_screen("playing invaders-duo");
	rig_tick(SECONDS(2));
	rig_tap(1, CONTROL_FIRE);
	rig.panel.seats[0].held = CONTROL_FIRE;
	rig_tap(1, CONTROL_FIRE);
	rig_wait_for("initials");
	rig_tick(20);
	assert_true(rig_shows("TEAM, ENTER"));
	for (int i = 0; i < INITIALS_LENGTH; i++)
		rig_tap(1, CONTROL_FIRE);
	rig_tick(1);
	assert_screen("table");
	assert_int_equal(rig.ledger.tables[INVADERS_DUO].row_count, 1);
	assert_int_equal(rig.ledger.tables[INVADERS_DUO].rows[0].score, 12);
	assert_int_equal(rig.counts[LEDGER_CHARGE], 2);
	assert_int_equal(rig.charged, 200);
}

TEST(with_one_stick_two_players_take_turns)
{
	rig_start(2);
	rig_start(2);
	assert_screen("playing invaders-arcade");
	assert_int_equal(rig.context->match.player_count, 2);
}

TEST(a_player_who_joins_at_the_chooser_is_shown_duo)
{
	rig.two_sticks = true;
	rig_start(1);
	rig_start(2);
	assert_screen("choosing");
	rig_start(2);
	assert_screen("playing invaders-duo");
}

TEST(duo_is_not_started_once_a_stick_has_gone)
{
	rig.two_sticks = true;
	pay(2);
	rig_start(2);
	rig.two_sticks = false;
	rig_tap(0, CONTROL_FIRE);
	assert_screen("attract");
	assert_int_equal(cabinet_credits(rig.cabinet), 2);
}

TEST(fire_starts_one_player_but_a_stray_press_spends_nothing)
{
	pay(2);
	rig_tap(0, CONTROL_FIRE);
	assert_screen("choosing");
	rig_tick(SECONDS(16));
	assert_screen("attract");
	assert_int_equal(cabinet_credits(rig.cabinet), 2);
	rig_tap(1, CONTROL_FIRE);
	rig_tap(1, CONTROL_FIRE);
	assert_screen("playing invaders-arcade");
	assert_int_equal(cabinet_credits(rig.cabinet), 1);
}

TEST(fire_leaves_the_wizards_offer_standing)
{
	rig.controls.wizard.phase = WIZARD_OFFERED;
	rig_tap(0, CONTROL_FIRE);
	assert_screen("attract");
}

TEST(mashing_on_after_game_over_spends_no_credit)
{
	pay(5);
	fill_table(INVADERS_ARCADE);
	/* The first game is outside the table, and the second goes by way of the initials. */
	for (int game = 1; game <= 2; game++) {
		start_arcade();
		lose_a_life(game == 1 ? 1 : 500);
		for (int i = 0; i < 60; i++) {
			rig_tap(0, i % 2 ? CONTROL_FIRE | CONTROL_UP : CONTROL_FIRE);
			rig_tick(SECONDS(1) / 2);
		}
		assert_screen("attract");
		assert_int_equal(cabinet_credits(rig.cabinet), 5 - game);
	}
}

TEST(game_over_says_how_it_went_and_one_press_plays_again)
{
	pay(2);
	fill_table(DRIFT_ARCADE);
	rig_start(1);
	rig_tap(0, CONTROL_RIGHT);
	rig_start(1);
	lose_a_life(30);
	rig_start(1);
	rig_tick(SECONDS(2));
	assert_true(rig_shows("701 SHORT OF TOP TEN") && rig_shows("ACCURACY") && rig_shows("62%"));
	assert_true(rig_shows("PLAY AGAIN"));
	rig_tap(0, CONTROL_FIRE);
	assert_screen("playing drift-arcade");

	lose_a_life(0);
	rig_tick(SECONDS(2));
	assert_false(rig_shows("PLAY AGAIN"));
	rig_tap(0, CONTROL_FIRE);
	assert_true(rig_shows("INSERT COIN"));
	rig_coin(1);
	rig_tap(0, CONTROL_DOWN);
	rig_tick(SECONDS(1));
	rig_tap(0, CONTROL_UP);
	assert_screen("choosing");
}

TEST(another_go_waits_for_the_initials)
{
	fill_table(INVADERS_ARCADE);
	start_arcade();
	lose_a_life(250);
	rig_tick(SECONDS(2));
	assert_true(rig_shows("9TH, 501 SHORT OF 8TH"));
	rig_start(1);
	assert_screen("game over");
	rig_wait_for("table");
	rig_tick(SECONDS(1));
	rig_start(1);
	assert_screen("playing invaders-arcade");
}

TEST(a_score_of_zero_takes_no_row)
{
	start_arcade();
	rig_wait_for("attract");
	while (rig.context->route.page != PAGE_TABLE)
		rig_tap(0, CONTROL_RIGHT);
	rig_tick(SECONDS(1));
	assert_int_equal(page_table(rig.context, rig.context->route.game)->row_count, 1);
	assert_false(rig_shows("00000"));
	assert_true(rig_shows("THIS COULD BE YOU"));
}

static const struct canvas *drawn(void)
{
	cabinet_draw(rig.cabinet, &rig.canvas);
	return &rig.canvas;
}

TEST(a_game_keeps_the_layout_it_began_in)
{
	rig.layout = LAYOUT_PORTRAIT;
	start_arcade();
	rig.layout = LAYOUT_LANDSCAPE;
	rig_tick(20);
	assert_int_equal(drawn()->layout, LAYOUT_PORTRAIT);
	rig_wait_for("attract");
	assert_int_equal(drawn()->layout, LAYOUT_LANDSCAPE);

	rig.layout = LAYOUT_PORTRAIT;
	rig_set("cabinet.games=drift-classic");
	rig_start(1);
	assert_int_equal(drawn()->layout, LAYOUT_LANDSCAPE);
}

TEST(a_cocktail_table_turns_for_player_twos_turn_and_initials)
{
	rig_set("display.cocktail=yes");
	rig.two_sticks = true;
	rig_start(2);
	rig_start(2);
	for (int player = 0; player < 2; player++) {
		rig_wait_for("playing invaders-arcade");
		assert_int_equal(drawn()->upside_down, player);
		rig_play_on(player);
		assert_int_equal(drawn()->upside_down, player);
	}
	for (int player = 0; player < 2; player++) {
		rig_wait_for("initials");
		assert_int_equal(drawn()->upside_down, player);
		for (int i = 0; i < INITIALS_LENGTH; i++)
			rig_tap(player, CONTROL_FIRE);
		rig_tick(1);
	}
	assert_screen("table");
	assert_false(drawn()->upside_down);
}

TEST(a_loop_of_five_modes_shows_each_table_within_a_hundred_seconds)
{
	bool shown[THIRD_GAME] = {0};

	rig.two_sticks = true;
	for (int game = 0; game < THIRD_GAME; game++)
		fill_table(game);
	for (int i = 0; i < SECONDS(100); i++) {
		rig_tick(1);
		shown[game_list_find(games_all(), rig.context->route.game)] |=
			rig.context->route.page == PAGE_TABLE;
	}
	for (int game = 0; game < THIRD_GAME; game++)
		assert_true(shown[game]);
}

TEST(music_plays_for_players_and_in_the_attract_loop_only_if_asked)
{
	for (int i = 0; i < SECONDS(80); i++) {
		rig_tick(1);
		assert_null(rig.requests->sounds.music);
	}
	rig_start(1);
	rig_tick(1);
	assert_ptr_equal(rig.requests->sounds.music, &title_tune);
	rig_wait_for("table");
	rig_tick(1);
	assert_ptr_equal(rig.requests->sounds.music, &table_tune);
	rig_set("audio.attract=yes");
	rig_wait_for("attract");
	rig_tick(1);
	assert_ptr_equal(rig.requests->sounds.music, &title_tune);
}

#define modes_test(name) cmocka_unit_test_setup_teardown(name, setup, rig_teardown)

int main(void)
{
	const struct CMUnitTest tests[] = {
		modes_test(arcade_is_selected_and_classic_is_one_move_away),
		modes_test(on_an_upright_screen_the_stick_follows_the_picture),
		modes_test(a_third_game_slides_into_view),
		modes_test(a_games_name_offers_its_modes_to_a_stick_that_only_goes_sideways),
		rig_test(the_menu_steps_through_each_game_and_each_mode_for_one),
		modes_test(duo_is_one_game_on_two_sticks_for_two_credits),
		modes_test(with_one_stick_two_players_take_turns),
		modes_test(a_player_who_joins_at_the_chooser_is_shown_duo),
		modes_test(duo_is_not_started_once_a_stick_has_gone),
		modes_test(fire_starts_one_player_but_a_stray_press_spends_nothing),
		modes_test(fire_leaves_the_wizards_offer_standing),
		modes_test(mashing_on_after_game_over_spends_no_credit),
		modes_test(game_over_says_how_it_went_and_one_press_plays_again),
		modes_test(another_go_waits_for_the_initials),
		modes_test(a_score_of_zero_takes_no_row),
		modes_test(a_game_keeps_the_layout_it_began_in),
		modes_test(a_cocktail_table_turns_for_player_twos_turn_and_initials),
		modes_test(a_loop_of_five_modes_shows_each_table_within_a_hundred_seconds),
		modes_test(music_plays_for_players_and_in_the_attract_loop_only_if_asked),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
