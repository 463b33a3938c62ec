/* A game in Lua as a citizen of the cabinet. */
#include "cabinet/rig.h"
#include "folder.h"
#include "script/library.h"

static const struct game_text scorer = {
	.top = "game.help = {'PLAIN LINE', {dot, 'A DOT'}} function game.resume() end",
	.tick = "if input.pressed.fire then coinop.add_score(10) end "
		"if input.pressed.down then coinop.lose_life() end",
};

static void score_and_lose_a_life(int seat, int presses)
{
	rig_tick(SECONDS(2));
	for (int i = 0; i < presses; i++, rig_tick(1))
		rig_tap(seat, CONTROL_FIRE);
	rig_tap(seat, CONTROL_DOWN);
}

TEST(two_take_turns_with_a_game_each)
{
	rig_set("cabinet.games=scorer");
	rig_start(2);
	score_and_lose_a_life(0, 1);
	assert_int_equal(rig.context->route.player, 1);
	score_and_lose_a_life(1, 3);
	assert_int_equal(rig.context->route.player, 0);
	assert_int_equal(rig_play(0)->status.score, 10);
	assert_int_equal(rig_play(1)->status.score, 30);
}

TEST(two_seats_play_at_once)
{
	rig.two_sticks = true;
	rig_set("cabinet.games=scorer, together");
	rig_tick(1);
	match_start(rig.context, games_find("together"), 2);
	rig_tick(SECONDS(3));
	rig_tap(0, CONTROL_FIRE);
	rig_tap(1, CONTROL_FIRE);
	assert_int_equal(rig_play(0)->status.score, 101);
}

TEST(a_continue_carries_it_on)
{
	rig_set("cabinet.games=scorer");
	rig_set("game.lives=1");
	rig_start(1);
	score_and_lose_a_life(0, 2);
	assert_screen("continue");
	rig_tick(SECONDS(2));
	rig_start(1);
	assert_screen("playing scorer");
	assert_int_equal(rig_play(0)->status.lives, 1);
	assert_int_equal(rig_play(0)->status.score, 20);
}

static void wait_for_page(enum page_id page)
{
	for (int ticks = 0; rig.context->route.page != page; ticks++, rig_tick(1))
		assert_true(ticks < SECONDS(120));
	rig_tick(40);
}

TEST(the_attract_loop_has_its_title_and_help_and_replays_its_record)
{
	rig_set("cabinet.games=scorer");
	rig_set("game.lives=1");
	rig_set("coins.continues=no");
	rig_start(1);
	score_and_lose_a_life(0, 2);
	wait_for_page(PAGE_HELP);
	assert_true(rig_shows("PLAIN LINE") && rig_shows("A DOT"));
	wait_for_page(PAGE_DEMO);
	assert_true(rig_shows("RECORD BY"));
	rig_tick(SECONDS(2) - 36);
	assert_int_equal(rig_demo()->status.score, 20);
}

TEST(a_game_that_its_player_has_left_ends_and_keeps_its_score)
{
	rig_set("cabinet.games=scorer");
	rig_start(1);
	rig_tap(0, CONTROL_FIRE);
	rig_tick(SECONDS(179));
	assert_screen("playing scorer");
	rig_tick(SECONDS(2));
	assert_int_equal(rig.context->route.page, PAGE_GAME_OVER);
	assert_int_equal(rig_last_entry()->play.score, 10);
	assert_false(rig_last_entry()->play.finished);
	rig_wait_for("attract");
}

static int write_games(void **fixture)
{
	assert_int_equal(scratch_setup(fixture), 0);
	folder_write("scorer", scorer);
	folder_write(
		"together",
		(struct game_text){"game.seats = 2",
	                           .tick = "coinop.add_score((input.pressed.fire and 1 or 0) + "
	                                   "(other.pressed.fire and 100 or 0))"});
	library_load(scratch_path("games"), false);
	return 0;
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		rig_test(two_take_turns_with_a_game_each),
		rig_test(two_seats_play_at_once),
		rig_test(a_continue_carries_it_on),
		rig_test(the_attract_loop_has_its_title_and_help_and_replays_its_record),
		rig_test(a_game_that_its_player_has_left_ends_and_keeps_its_score),
	};

	return cmocka_run_group_tests(tests, write_games, scratch_teardown);
}
