#include <math.h>

#include "arena.h"
#include "support/unit.h"

#define MIDDLE ((struct point){150, 90})

static struct arena arena;
static struct drift *const game = &arena.game;

TEST(all_eight_headings_are_equally_fast)
{
	for (int dy = -1; dy <= 1; dy++) {
		for (int dx = -1; dx <= 1; dx++) {
			static const uint8_t across[] = {CONTROL_LEFT, 0, CONTROL_RIGHT};
			static const uint8_t down[] = {CONTROL_UP, 0, CONTROL_DOWN};
			int steps = dx && dy ? (int)(45 / sqrt(2)) : 45;

			if (!dx && !dy)
				continue;
			arena_start_empty(&arena, MIDDLE);
			arena_run(&arena, across[dx + 1] | down[dy + 1], 60);
			assert_int_equal(game->orb.at.x, MIDDLE.x + dx * steps);
			assert_int_equal(game->orb.at.y, MIDDLE.y + dy * steps);
		}
	}
}

TEST(the_orb_never_stops)
{
	arena_start_empty(&arena, MIDDLE);
	arena_run(&arena, CONTROL_UP, 4);
	arena_run(&arena, 0, 36);
	arena_run(&arena, CONTROL_LEFT | CONTROL_RIGHT | CONTROL_UP | CONTROL_DOWN, 20);
	assert_int_equal(game->orb.at.x, MIDDLE.x);
	assert_int_equal(game->orb.at.y, MIDDLE.y - 45);
}

TEST(letting_go_of_a_diagonal_unevenly_keeps_it)
{
	for (int late = 0; late <= 4; late++) {
		arena_start_empty(&arena, MIDDLE);
		arena_run(&arena, CONTROL_UP | CONTROL_RIGHT, 5);
		arena_run(&arena, CONTROL_RIGHT, late);
		arena_run(&arena, 0, 2);
		assert_int_equal(game->orb.heading, late <= 3 ? 7 : 0);
	}
	arena_run(&arena, CONTROL_UP | CONTROL_RIGHT, 5);
	arena_run(&arena, CONTROL_LEFT, 1);
	arena_run(&arena, 0, 2);
	assert_int_equal(game->orb.heading, 4);
}

TEST(the_brake_halves_the_speed_while_the_meter_lasts)
{
	arena_start_empty(&arena, MIDDLE);
	arena_run(&arena, CONTROL_FIRE, 80);
	assert_int_equal(game->orb.at.x, MIDDLE.x + 30);
	arena_run(&arena, CONTROL_FIRE, 10);
	assert_int_equal(game->orb.brake, 0);

	int x = game->orb.at.x;

	arena_run(&arena, CONTROL_FIRE, 60);
	assert_int_equal(game->orb.at.x, x + 45);
	assert_int_equal(game->orb.brake, 0);
	assert_int_equal(arena.seen[DRIFT_EVENT_BRAKE], 1);
	assert_int_equal(arena.seen[DRIFT_EVENT_BRAKE_SPENT], 1);

	arena_run(&arena, CONTROL_LEFT, 269);
	assert_int_equal(game->orb.brake, DRIFT_BRAKE_FULL - 1);
	arena_run(&arena, CONTROL_RIGHT, 9);
	assert_int_equal(game->orb.brake, DRIFT_BRAKE_FULL);
}

TEST(the_countdown_holds_the_orb_and_lets_it_aim)
{
	arena_start(&arena, 3, DIFFICULTY_NORMAL);
	assert_int_equal(arena_finish_phase(&arena, 0), DRIFT_INTRO_TICKS);
	assert_int_equal(arena_finish_phase(&arena, CONTROL_UP), DRIFT_COUNTDOWN_TICKS);
	assert_true(drift_same_point(game->orb.at, game->level.start));
	assert_int_equal(game->orb.heading, 6);
	assert_int_equal(game->ticks_left, game->level.seconds * 60);
	assert_int_equal(arena.seen[DRIFT_EVENT_BEAT], 3);
	assert_int_equal(arena.seen[DRIFT_EVENT_GO], 1);
}

TEST(the_orb_grows_and_quickens_by_level)
{
	struct drift_pace first = drift_pace_of(1, DIFFICULTY_NORMAL);

	assert_int_equal(drift_size_of(first.orb), 20);
	assert_int_equal(first.speed, 45);
	for (int level = 2; level < 40; level++) {
		struct drift_pace before = drift_pace_of(level - 1, DIFFICULTY_NORMAL);
		struct drift_pace pace = drift_pace_of(level, DIFFICULTY_NORMAL);

		assert_true(pace.orb >= before.orb);
		assert_true(pace.speed > before.speed || pace.speed == 105);
		assert_int_equal(drift_size_of(pace.orb) == 36, level >= 9);
		assert_true(drift_pace_of(level, DIFFICULTY_EASY).speed < pace.speed);
		assert_true(drift_pace_of(level, DIFFICULTY_HARD).speed > pace.speed);
	}
}

TEST(stars_score_by_kind_and_multiplier)
{
	arena_start_empty(&arena, MIDDLE);
	game->level.stars[1] = (struct drift_star){.at = {175, 90}};
	game->level.stars[2] = (struct drift_star){.at = {220, 90}, .sheltered = true};
	game->level.star_count = 3;
	arena_run(&arena, 0, 40);
	assert_int_equal(game->score, 50);
	game->grazes = 2 * DRIFT_GRAZES_PER_MULTIPLE;
	game->cooling = DRIFT_COOLING_TICKS;
	arena_run(&arena, 0, 60);
	assert_int_equal(game->score, 50 + 3 * 150);
	assert_int_equal(drift_stars_left(&game->level), 1);
}

TEST(the_last_star_pays_for_the_time_left_and_ends_the_level)
{
	arena_start_empty(&arena, MIDDLE);
	game->level.stars[0].at = MIDDLE;
	game->ticks_left = 12 * 60 + 1;
	arena_run(&arena, 0, 1);
	assert_int_equal(game->phase, DRIFT_TALLY);
	arena_finish_phase(&arena, 0);
	assert_int_equal(game->score, 50 + 13 * 10);
	arena_finish_phase(&arena, 0);
	assert_int_equal(drift_status(game).level, 2);
	assert_int_equal(drift_status(game).lives, 3);
}

TEST(the_timer_warns_and_then_costs_a_life)
{
	int ticks = 0;

	arena_start_empty(&arena, MIDDLE);
	for (; game->phase == DRIFT_FLYING; ticks++)
		arena_run(&arena, ticks / 30 % 2 ? CONTROL_LEFT : CONTROL_RIGHT, 1);
	assert_int_equal(game->phase, DRIFT_TIMED_OUT);
	assert_int_equal(ticks, game->level.seconds * 60);
	assert_int_equal(arena.seen[DRIFT_EVENT_HURRY], 5);
	arena_finish_phase(&arena, 0);
	assert_int_equal(game->lives, 2);
}

TEST(a_lost_life_freezes_then_ends_the_turn_and_keeps_the_stars)
{
	arena_start_empty(&arena, MIDDLE);
	game->level.stars[game->level.star_count++] = (struct drift_star){.at = {200, 90}};
	arena_finish_phase(&arena, 0);
	game->grazes = 9;

	struct point at = game->orb.at;
	int clock = game->level.clock;

	arena_run(&arena, CONTROL_LEFT, DRIFT_LOSS_TICKS - 1);
	assert_true(drift_same_point(game->orb.at, at));
	assert_int_equal(game->level.clock, clock);
	assert_false(drift_status(game).turn_ended);

	arena_run(&arena, 0, 1);
	assert_true(drift_status(game).turn_ended);
	assert_int_equal(game->lives, 2);
	assert_int_equal(game->phase, DRIFT_COUNTDOWN);
	assert_true(drift_same_point(game->orb.at, game->level.start));
	assert_int_equal(game->ticks_left, game->level.seconds * 60);
	assert_int_equal(drift_stars_left(&game->level), 1);
	assert_int_equal(drift_multiplier(game), 1);
	arena_run(&arena, 0, 1);
	assert_false(drift_status(game).turn_ended);
}

TEST(a_drifting_rock_goes_to_and_fro_a_pixel_at_a_time)
{
	struct drift_rock rock = {.home = {50, 60}, .track = {0, 20}, .ticks_per_pixel = 3};

	for (int clock = 0; clock <= 60; clock++) {
		struct point out = {50, 60 + clock / 3};
		struct point back = {50, 80 - clock / 3};

		assert_true(drift_same_point(drift_rock_center(&rock, clock), out));
		assert_true(drift_same_point(drift_rock_center(&rock, 60 + clock), back));
	}
}

TEST(traces_list_what_is_alive)
{
	struct game_thing things[GAME_MAX_THINGS];

	arena_start_empty(&arena, MIDDLE);
	arena_add_rock(&arena, DRIFT_SPRITE_MOON, 0, (struct point){40, 50});
	game->level.stars[game->level.star_count++].taken = true;
	assert_int_equal(game_drift.list_things(game, things), 3);
	assert_string_equal(things[0].kind, "orb");
	assert_int_equal(things[0].x_milli, MIDDLE.x * 1000);
	assert_string_equal(things[1].kind, "rock");
	assert_int_equal(things[1].y_milli, 50000);
	assert_string_equal(things[2].kind, "star");
}

/* A field that is added to the state and not to the hash shows up as one more blind word. */
TEST(the_hash_covers_the_whole_state)
{
	int padding_words = DRIFT_MAX_ROCKS + 1; /* one in each rock, and one after the grid */
	int blind_words = 0;

	arena_start_level(&arena, 5, 6);

	uint64_t hash = game_drift.hash(game);

	for (size_t offset = 0; offset < sizeof(*game); offset += 4) {
		((unsigned char *)game)[offset] ^= 1;
		blind_words += game_drift.hash(game) == hash;
		((unsigned char *)game)[offset] ^= 1;
	}
	assert_int_equal(blind_words, padding_words);
	game->level.stars[0].taken = true;
	assert_int_not_equal(game_drift.hash(game), hash);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(all_eight_headings_are_equally_fast),
		cmocka_unit_test(the_orb_never_stops),
		cmocka_unit_test(letting_go_of_a_diagonal_unevenly_keeps_it),
		cmocka_unit_test(the_brake_halves_the_speed_while_the_meter_lasts),
		cmocka_unit_test(the_countdown_holds_the_orb_and_lets_it_aim),
		cmocka_unit_test(the_orb_grows_and_quickens_by_level),
		cmocka_unit_test(stars_score_by_kind_and_multiplier),
		cmocka_unit_test(the_last_star_pays_for_the_time_left_and_ends_the_level),
		cmocka_unit_test(the_timer_warns_and_then_costs_a_life),
		cmocka_unit_test(a_lost_life_freezes_then_ends_the_turn_and_keeps_the_stars),
		cmocka_unit_test(a_drifting_rock_goes_to_and_fro_a_pixel_at_a_time),
		cmocka_unit_test(traces_list_what_is_alive),
		cmocka_unit_test(the_hash_covers_the_whole_state),
	};

	return cmocka_run_group_tests(tests, arena_load, arena_unload);
}
