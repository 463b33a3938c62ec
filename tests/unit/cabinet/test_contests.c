/* Continues, the daily challenge with its ghost, and a duel: how they go, and how they look. */
#include <stdlib.h>

#include "ledger/rules.h"
#include "pictures.h"
#include "rig.h"
#include "toys/toy.h"

#define PICTURES "tests/unit/cabinet/contests"
#define TODAY 20818
#define GAME_TICKS (3 * TOY_LIFE_TICKS)

static void look(const char *page)
{
	cabinet_draw(rig.cabinet, &rig.canvas);
	picture_compare(PICTURES, TEXT_OF("%s%s", rig.layout ? "portrait-" : "", page), &rig.canvas,
	                getenv("ACCEPT_PICTURES"));
}

static const struct score_table *table_of(int day)
{
	return ledger_table(&rig.ledger, game_toy_daily.name, day);
}

static void await_first_tick(int player)
{
	for (int64_t ticks = rig_play(player)->ticks; rig_play(player)->ticks == ticks;)
		rig_tick(1);
}

static void score(int player, int points)
{
	await_first_tick(player);
	for (; points > 0; points -= 10)
		rig_tap(player, CONTROL_FIRE);
}

static void await_countdown(void)
{
	rig_wait_for("continue");
	rig_tick(SECONDS(1));
}

static void start_paid_game(int coins)
{
	rig_set("coins.free_play=no");
	for (int i = 0; i < coins; i++)
		rig_coin(1);
	rig_start(1);
}

TEST(a_continue_is_paid_for_and_counted_as_a_play_and_changes_no_table)
{
	start_paid_game(1);
	score(0, 500);
	await_countdown();
	assert_int_equal(table_of(TODAY)->rows[0].score, 500);
	look("continue");
	rig_start(1);
	assert_screen("continue");

	rig_tick(SECONDS(8));
	rig_coin(1);
	rig_tick(SECONDS(8));
	look("continue-paid");
	rig_tap(0, CONTROL_FIRE);
	score(0, 900);
	assert_int_equal(rig_play(0)->status.lives, 3);
	assert_false(rig_shows("NEW RECORD"));
	rig_tick(20);
	look("continued");
	rig_wait_for("game over");
	rig_tick(SECONDS(3));
	look("summary-continued");

	const struct play_result *rest = &rig_last_entry()->play;
	assert_true(rest->continued && rest->recording_size == 0);
	assert_int_equal(rest->ticks, GAME_TICKS);
	assert_int_equal(rig.ledger.totals.lifetime.paid_credits, 2);
	assert_int_equal(rig.ledger.totals.lifetime.plays, 2);
	assert_int_equal(rig.ledger.totals.lifetime.play_seconds, 2 * GAME_TICKS / SECONDS(1));
	assert_int_equal(cabinet_credits(rig.cabinet), 0);

	rig_wait_for("initials");
	rig_tick(20);
	assert_true(rig_shows("1ST PLACE WITH 500"));
	for (int i = 0; i < INITIALS_LENGTH; i++)
		rig_tap(0, CONTROL_FIRE);
	assert_int_equal(table_of(TODAY)->row_count, 1);
	assert_string_equal(table_of(TODAY)->rows[0].initials, "AAA");
	assert_pictures_matched();
}

TEST(mashing_fire_buys_no_continue_and_the_countdown_runs_out)
{
	start_paid_game(2);
	rig_play_on(0);
	assert_screen("continue");
	for (int i = 0; i < SECONDS(11); i++)
		rig_tap(0, CONTROL_FIRE | CONTROL_DOWN * (i < SECONDS(5)));
	assert_screen("game over");
	assert_int_equal(cabinet_credits(rig.cabinet), 1);
}

TEST(down_ends_the_game_at_once)
{
	rig_start(1);
	await_countdown();
	rig_tap(0, CONTROL_DOWN);
	assert_screen("game over");
}

TEST(none_is_offered_after_the_ending_or_if_the_owner_says_so)
{
	rig_start(1);
	score(0, 100);
	rig_tap(0, CONTROL_UP);
	rig_play_on(0);
	assert_screen("game over");
	rig_tick(SECONDS(3));
	look("summary-completed");
	rig_wait_for("attract");

	rig_set("coins.continues=no");
	rig_start(1);
	rig_play_on(0);
	assert_screen("game over");
	assert_pictures_matched();
}

/* The ledger's balance, after a shutdown so many ticks into a continue. */
static int64_t balance_after_shutdown(int ticks)
{
	start_paid_game(2);
	await_countdown();
	rig_start(1);
	rig_tick(ticks);

	const struct cabinet_requests *last = cabinet_shut_down(rig.cabinet);
	for (int i = 0; i < last->entry_count; i++) {
		assert_true(last->entries[i].kind != LEDGER_PLAY ||
		            last->entries[i].play.continued);
		ledger_post_entry(&rig.ledger.totals, &last->entries[i]);
	}
	assert_int_equal(cabinet_shut_down(rig.cabinet)->entry_count, 0);
	return rig.ledger.totals.credit.balance;
}

TEST(a_shutdown_gives_a_continues_credit_back)
{
	assert_int_equal(balance_after_shutdown(SECONDS(5)), 100);
	assert_int_equal(rig.ledger.totals.lifetime.plays, 2);
}

TEST(a_continue_that_never_began_is_not_charged_or_counted)
{
	assert_int_equal(balance_after_shutdown(1), 100);
	assert_int_equal(rig.ledger.totals.lifetime.plays, 1);
}

TEST(of_two_who_take_turns_each_may_continue_for_one_credit)
{
	rig_set("coins.free_play=no");
	for (int i = 0; i < 3; i++)
		rig_coin(1);
	rig_start(2);
	await_countdown();
	rig_tap(0, CONTROL_DOWN);
	await_countdown();
	assert_true(rig_shows("PLAYER 2, FROM WAVE 12"));
	rig_start(2);
	await_first_tick(1);
	assert_true(rig_play(0)->status.over && !rig_play(1)->status.over);
	assert_int_equal(rig.charged, 300);
}

TEST(a_challenge_is_the_days_whatever_the_settings)
{
	rig_set("game.lives=1");
	rig_set("game.difficulty=hard");
	rig_set("cabinet.games=all");
	rig_start(1);
	rig_tap(0, rig.layout ? CONTROL_RIGHT : CONTROL_DOWN);
	rig_tick(20);
	look("choose-daily");
	rig_start(1);
	rig_tick(SECONDS(1));
	look("twist");
	assert_int_equal(rig_play(0)->setup.seed, TODAY);
	assert_int_equal(rig_play(0)->setup.lives, 3);
	assert_int_equal(rig_play(0)->setup.difficulty, DIFFICULTY_NORMAL);
	assert_pictures_matched();
}

static void play_and_sign(int points)
{
	rig_start(1);
	score(0, points);
	rig_wait_for("initials");
	for (int i = 0; i < INITIALS_LENGTH; i++)
		rig_tap(0, CONTROL_FIRE);
	rig_wait_for("attract");
}

TEST(the_days_best_is_the_ghost_and_has_a_page_until_the_day_ends)
{
	play_and_sign(700);
	play_and_sign(300);
	while (rig.context->route.page != PAGE_TABLE)
		rig_tap(0, CONTROL_RIGHT);
	rig_tick(40);
	look("table-daily");

	rig_start(1);
	score(0, 200);
	rig_tick(100);
	assert_true(rig_shows("GHOST AAA") && rig_shows("00700"));
	look("ghost");

	/* A game that began before the day's end is that day's. */
	rig.clock.business_day++;
	rig_wait_for("initials");
	rig_tick(20);
	assert_true(rig_shows("3RD PLACE WITH 200"));
	rig_wait_for("attract");
	rig_start(1);
	score(0, 10);
	assert_int_equal(rig_play(0)->setup.seed, TODAY + 1);
	assert_false(rig_shows("GHOST"));
	assert_pictures_matched();
}

TEST(a_run_in_the_other_layout_is_no_ghost)
{
	play_and_sign(700);
	rig.layout = LAYOUT_PORTRAIT;
	rig_start(1);
	score(0, 10);
	assert_false(rig_shows("GHOST"));
}

TEST(two_players_see_all_four_modes_of_a_game)
{
	rig_set("cabinet.games=invaders");
	rig.two_sticks = true;
	rig_start(2);
	rig_tick(20);
	assert_true(rig_shows("DUO") && rig_shows("ARCADE") && rig_shows("DAILY") &&
	            rig_shows("CLASSIC"));
}

TEST(a_duel_has_a_winner_who_signs_and_then_a_rematch)
{
	rig_set("cabinet.games=drift");
	rig.two_sticks = true;
	rig_start(2);
	rig_tick(20);
	look("choose-duel");
	rig_start(2);
	score(0, 30);
	for (int i = 0; i < 7; i++)
		rig_tap(1, CONTROL_FIRE);
	rig_tick(20);
	look("duel");
	rig_wait_for("game over");
	rig_tick(SECONDS(3));
	look("summary-duel");
	rig_wait_for("initials");
	rig_tick(20);
	assert_true(rig_shows("1ST PLACE WITH 700"));
	rig_wait_for("table");
	rig_tick(SECONDS(2));
	assert_true(rig_shows("START 2: REMATCH"));
	rig_start(2);
	assert_screen("playing drift-duel");
	assert_pictures_matched();
}

TEST(every_picture_is_of_a_page)
{
	assert_no_picture_is_left_over(PICTURES);
}

static int setup(void **fixture)
{
	int status = rig_setup(fixture);

	rig.clock.business_day = TODAY;
	rig_set("cabinet.games=invaders-daily");
	return status;
}

static int portrait_setup(void **fixture)
{
	int status = setup(fixture);

	rig.layout = LAYOUT_PORTRAIT;
	return status;
}

#define contest_test(name) cmocka_unit_test_setup_teardown(name, setup, rig_teardown)
#define in_both_layouts(name)                                                                      \
	contest_test(name), cmocka_unit_test_setup_teardown(name, portrait_setup, rig_teardown)

int main(void)
{
	const struct CMUnitTest tests[] = {
		in_both_layouts(a_continue_is_paid_for_and_counted_as_a_play_and_changes_no_table),
		contest_test(mashing_fire_buys_no_continue_and_the_countdown_runs_out),
		contest_test(down_ends_the_game_at_once),
		in_both_layouts(none_is_offered_after_the_ending_or_if_the_owner_says_so),
		contest_test(a_shutdown_gives_a_continues_credit_back),
		contest_test(a_continue_that_never_began_is_not_charged_or_counted),
		contest_test(of_two_who_take_turns_each_may_continue_for_one_credit),
		in_both_layouts(a_challenge_is_the_days_whatever_the_settings),
		in_both_layouts(the_days_best_is_the_ghost_and_has_a_page_until_the_day_ends),
		contest_test(a_run_in_the_other_layout_is_no_ghost),
		in_both_layouts(two_players_see_all_four_modes_of_a_game),
		in_both_layouts(a_duel_has_a_winner_who_signs_and_then_a_rematch),
		cmocka_unit_test(every_picture_is_of_a_page),
	};

	if (!games_register(&game_toy_daily, ERROR_IGNORED) ||
	    !games_register(&game_toy_duel, ERROR_IGNORED))
		return 1;
	return cmocka_run_group_tests(tests, NULL, NULL);
}
