#include "replay/replay.h"
#include <limits.h>
#include <stdio.h>

#include "board/board.h"
#include "png/png_file.h"
#include "rig.h"
#include "support/scratch.h"

static void start_invaders(int players, const char *lives)
{
	rig_set("cabinet.games=invaders-classic");
	rig_set(lives);
	rig_start(players);
	assert_screen("playing invaders");
}

static void reach_initials(void)
{
	start_invaders(1, "game.lives=1");
	rig_play_on(0);
	rig_wait_for("initials");
}

static void enter_letter(int steps)
{
	for (int i = 0; i < max_int(steps, -steps); i++)
		rig_tap(0, steps > 0 ? CONTROL_RIGHT : CONTROL_LEFT);
	rig_tap(0, CONTROL_FIRE);
}

static int ship_x(int player)
{
	static struct game_thing things[GAME_MAX_THINGS];
	int count = rig_play(player)->kit->game->list_things(rig_play(player)->state, things);

	for (int i = 0; i < count; i++) {
		if (strcmp(things[i].kind, "ship") == 0)
			return things[i].x_milli;
	}
	fail_msg("there is no ship");
	return 0;
}

static bool stick_moves_ship(int seat, int player)
{
	int before = ship_x(player);

	rig_tap(seat, CONTROL_RIGHT);
	return ship_x(player) > before;
}

TEST(the_stick_chooses_the_game)
{
	rig_set("cabinet.games=invaders-classic, drift-classic");
	rig_start(1);
	rig_tap(0, CONTROL_LEFT);
	rig_tap(1, CONTROL_RIGHT);
	rig_tap(0, CONTROL_RIGHT);
	rig_tap(0, CONTROL_FIRE);
	assert_screen("playing drift");
}

TEST(the_only_game_starts_at_once)
{
	rig_set("cabinet.games=drift-classic");
	rig_start(1);
	assert_screen("playing drift");
}

TEST(the_score_is_stored_at_game_over_with_its_proof)
{
	struct play scratch;
	struct error error;

	start_invaders(1, "game.lives=1");
	rig_play_on(0);
	assert_screen("game over");

	const struct play_result *result = &rig_last_entry()->play;
	assert_true(result->finished && result->score > 0);
	assert_true(play_init(&scratch, &error));
	assert_int_equal(replay_verify(result, rig_artwork.kits, &scratch, &error), VERDICT_OK);
	play_finish(&scratch);
}

TEST(initials_are_entered_by_stick_and_can_be_rubbed_out)
{
	reach_initials();
	enter_letter(2);
	enter_letter(5);
	enter_letter(-1);
	enter_letter(0);
	enter_letter(1);
	rig_tick(1);
	assert_screen("table");
	assert_string_equal(rig.ledger.tables[0].rows[0].initials, "CAB");
	assert_int_equal(match_row(rig.context, 0), 0);
	rig_wait_for("attract");
}

static void assert_qr_code_reads(const char *url)
{
	const char *path = scratch_path("screen.png");
	char command[PATH_MAX], read[2 * SETTING_TEXT_SIZE] = "";
	struct canvas *canvas = &rig.canvas;
	struct error error;

	cabinet_draw(rig.cabinet, canvas);
	assert_true(image_save(path, canvas->flat, canvas_width(canvas), canvas_height(canvas),
	                       &error));
	text_format(command, sizeof(command), "zbarimg -q --raw --oneshot --nodbus '%s'", path);
	FILE *zbar = popen(command, "r"); // NOLINT(cert-env33-c)
	assert_non_null(fgets(read, sizeof(read), zbar));
	assert_int_equal(pclose(zbar), 0);
	assert_string_equal(read, url);
}

TEST(a_high_score_is_followed_by_a_qr_code_that_a_reader_decodes)
{
	const struct score_link ids[][SEAT_COUNT] = {
		{{999999999, 999999999999}, {888888888, 888888888888}}, {{0}, {7, 30}}};
	const char *ends[] = {"/#score/999999999-999999999999/888888888-888888888888",
	                      "/#score/7-30"};
	char longest[SETTING_STRING_SIZE];
	const char *urls[] = {longest, "http://anchor.local:8080"};

	text_format(longest, sizeof(longest), "http://%0*d", SETTING_STRING_SIZE - 8, 7);
	board_make_qr_code(&rig.leaderboard, urls[0], ids[0]);
	reach_initials();
	rig_wait_for("qr code");
	rig_tick(SECONDS(1));
	assert_int_equal(scratch_setup(NULL), 0);
	for (rig.layout = 0; rig.layout < LAYOUT_COUNT; rig.layout++) {
		for (int i = 0; i < ARRAY_LEN(urls); i++) {
			board_make_qr_code(&rig.leaderboard, urls[i], ids[i]);
			rig_tick(1);
			assert_qr_code_reads(TEXT_OF("%s%s", urls[i], ends[i]));
		}
	}
	scratch_teardown(NULL);
	rig.layout = LAYOUT_LANDSCAPE;
	rig_wait_for("attract");
}

TEST(a_time_out_keeps_what_was_entered)
{
	reach_initials();
	enter_letter(9);
	rig_tap(0, CONTROL_UP);
	rig_wait_for("table");
	assert_string_equal(rig.ledger.tables[0].rows[0].initials, "JB");
}

TEST(a_score_outside_the_top_ten_goes_straight_to_the_table)
{
	for (int i = 0; i < LEDGER_TABLE_ROWS; i++)
		rig_add_score(0, "TOP", 100000, 0);
	board_make_qr_code(&rig.leaderboard, "http://anchor.local:8080",
	                   (struct score_link[SEAT_COUNT]){0});
	start_invaders(1, "game.lives=1");
	rig_play_on(0);
	rig_tick(SECONDS(9));
	assert_screen("table");
	assert_int_equal(rig.counts[LEDGER_PLAY], 1);
}

TEST(the_table_waits_for_the_initials_to_reach_the_disk)
{
	reach_initials();
	rig.disk_is_stalled = true;
	for (int i = 0; i < INITIALS_LENGTH; i++)
		enter_letter(0);
	rig_tick(CREDITS_TIMEOUT_TICKS - 1);
	assert_screen("initials");
	rig_tick(1);
	assert_screen("table");
	assert_non_null(cabinet_warning(rig.cabinet));
}

TEST(two_players_take_turns_on_one_stick_with_games_of_their_own)
{
	start_invaders(2, "game.lives=2");
	rig_play_on(0);
	assert_int_equal(rig.context->route.player, 1);
	assert_int_equal(rig_play(0)->status.lives, 1);
	assert_int_equal(rig_play(1)->ticks, 0);

	int64_t waiting = rig_play(0)->ticks;
	rig_play_on(0);
	assert_int_equal(rig.context->route.player, 0);
	assert_int_equal(rig_play(0)->ticks, waiting);

	for (int player = 0; player < 2; player++) {
		rig_wait_for("playing invaders");
		rig_play_on(0);
		assert_int_equal(rig.counts[LEDGER_PLAY], player + 1);
	}
	for (int player = 0; player < 2; player++) {
		rig_wait_for("initials");
		assert_int_equal(rig.context->route.player, player);
		for (int i = 0; i < INITIALS_LENGTH; i++)
			enter_letter(player);
		rig_tick(1);
	}
	assert_string_equal(rig.ledger.tables[0].rows[match_row(rig.context, 0)].initials, "AAA");
	assert_string_equal(rig.ledger.tables[0].rows[match_row(rig.context, 1)].initials, "BBB");
}

TEST(a_players_own_stick_shuts_the_other_out)
{
	start_invaders(2, "game.lives=2");
	rig_tick(SECONDS(2));
	assert_true(stick_moves_ship(1, 0));
	assert_true(stick_moves_ship(0, 0));
	assert_false(stick_moves_ship(1, 0));
}

TEST(a_game_pauses_while_its_screen_is_gone)
{
	start_invaders(1, "game.lives=3");
	rig_tick(100);
	rig.screen_lost = true;
	rig_tick(1000);
	assert_screen("paused");
	rig.screen_lost = false;
	rig_tick(SECONDS(2));
	assert_int_equal(rig_play(0)->ticks, 100);
	rig_tick(1);
	assert_int_equal(rig_play(0)->ticks, 101);
}

TEST(a_shutdown_keeps_both_scores_so_far)
{
	start_invaders(2, "game.lives=3");
	rig_play_on(0);
	rig_play_on(1);

	const struct cabinet_requests *requests = cabinet_shut_down(rig.cabinet);
	assert_int_equal(requests->entry_count, 2);
	for (int i = 0; i < 2; i++) {
		assert_true(requests->entries[i].play.score > 0);
		assert_false(requests->entries[i].play.finished);
	}
	assert_int_equal(cabinet_shut_down(rig.cabinet)->entry_count, 0);
}

TEST(a_shutdown_keeps_half_entered_initials_and_stores_no_play_twice)
{
	reach_initials();
	enter_letter(25);

	const struct cabinet_requests *requests = cabinet_shut_down(rig.cabinet);
	assert_int_equal(requests->entry_count, 1);
	assert_string_equal(requests->entries[0].play.initials, "Z");
}

static void wait_for_demo(void)
{
	for (int i = 0; rig.context->route.page != PAGE_DEMO; i++) {
		assert_true(i < SECONDS(60));
		rig_tick(1);
	}
	rig_tick(20);
}

TEST(attract_mode_shows_the_record_holders_game_else_a_simulated_player)
{
	wait_for_demo();
	assert_false(rig_shows("RECORD BY"));

	reach_initials();
	rig_wait_for("attract");
	wait_for_demo();
	rig_tick(280);
	assert_true(rig_shows("RECORD BY"));
	assert_int_equal(rig_demo()->setup.seed, rig_play(0)->setup.seed);
	assert_int_equal(rig_demo()->ticks, 300);
}

TEST(attract_mode_is_silent_unless_asked_and_stores_nothing)
{
	int sounds = 0;

	for (int i = 0; i < SECONDS(120); i++) {
		rig_tick(1);
		sounds += rig.requests->sounds.count;
	}
	assert_int_equal(sounds, 0);
	rig_set("audio.attract=yes");
	for (int i = 0; i < SECONDS(120); i++) {
		rig_tick(1);
		sounds += rig.requests->sounds.count;
	}
	assert_true(sounds > 10);
	assert_int_equal(rig.last_serial, 0);
}

TEST(the_score_to_beat_follows_the_table)
{
	start_invaders(1, "game.lives=3");
	rig_add_score(0, "TOP", 4321, 0);
	rig_tick(20);
	assert_true(rig_shows("04321"));
	rig.ledger.tables[0].row_count = 0;
	rig_tick(1);
	assert_false(rig_shows("04321"));
}

TEST(a_new_record_is_still_called_so_once_it_is_stored)
{
	rig_add_score(0, "LOW", 1, 0);
	start_invaders(1, "game.lives=1");
	rig_play_on(0);
	rig_tick(20);
	assert_true(rig_shows("NEW RECORD"));
}

TEST(a_score_that_leaves_the_table_claims_no_place_but_is_still_named)
{
	reach_initials();
	rig_tick(20);
	assert_true(rig_shows("1ST PLACE"));
	rig.ledger.tables[0].row_count = 0;
	enter_letter(1);
	assert_false(rig_shows("PLACE"));
	rig_wait_for("table");
	assert_string_equal(rig_last_entry()->play.initials, "B");
}

TEST(a_record_that_is_deleted_stops_playing)
{
	rig_add_score(0, "LOW", 1, 0);
	reach_initials();
	rig_wait_for("attract");
	wait_for_demo();
	assert_true(rig_shows("RECORD BY"));
	rig.ledger.tables[0].rows[0] = rig.ledger.tables[0].rows[--rig.ledger.tables[0].row_count];
	rig_tick(1);
	assert_int_equal(rig.context->route.page, PAGE_TABLE);
}

TEST(a_game_that_scored_nothing_is_no_demonstration)
{
	rig_set("invaders.shields=no");
	start_invaders(1, "game.lives=1");
	rig_wait_for("attract");
	assert_true(rig.ledger.tables[0].rows[0].score == 0);
	assert_true(rig.ledger.tables[0].best_recording_size > 0);
	wait_for_demo();
	assert_false(rig_shows("RECORD BY"));
}

TEST(the_banner_is_gone_before_the_game_moves)
{
	start_invaders(2, "game.lives=3");
	rig_tick(SECONDS(1));
	assert_true(rig_shows("GET READY"));
	rig_tick(SECONDS(1) / 2);
	assert_false(rig_shows("GET READY"));
	assert_int_equal(rig_play(0)->ticks, 0);
}

TEST(the_button_says_when_it_would_erase)
{
	reach_initials();
	rig_tick(20);
	assert_true(rig_shows("TAKE"));
	rig_tap(0, CONTROL_LEFT);
	assert_true(rig_shows("ERASE"));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		rig_test(the_stick_chooses_the_game),
		rig_test(the_only_game_starts_at_once),
		rig_test(the_score_is_stored_at_game_over_with_its_proof),
		rig_test(initials_are_entered_by_stick_and_can_be_rubbed_out),
		rig_test(a_high_score_is_followed_by_a_qr_code_that_a_reader_decodes),
		rig_test(a_time_out_keeps_what_was_entered),
		rig_test(a_score_outside_the_top_ten_goes_straight_to_the_table),
		rig_test(the_table_waits_for_the_initials_to_reach_the_disk),
		rig_test(two_players_take_turns_on_one_stick_with_games_of_their_own),
		rig_test(a_players_own_stick_shuts_the_other_out),
		rig_test(a_game_pauses_while_its_screen_is_gone),
		rig_test(a_shutdown_keeps_both_scores_so_far),
		rig_test(a_shutdown_keeps_half_entered_initials_and_stores_no_play_twice),
		rig_test(attract_mode_shows_the_record_holders_game_else_a_simulated_player),
		rig_test(attract_mode_is_silent_unless_asked_and_stores_nothing),
		rig_test(the_score_to_beat_follows_the_table),
		rig_test(a_new_record_is_still_called_so_once_it_is_stored),
		rig_test(a_score_that_leaves_the_table_claims_no_place_but_is_still_named),
		rig_test(a_record_that_is_deleted_stops_playing),
		rig_test(a_game_that_scored_nothing_is_no_demonstration),
		rig_test(the_banner_is_gone_before_the_game_moves),
		rig_test(the_button_says_when_it_would_erase),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
