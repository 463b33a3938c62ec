#include <stdlib.h>

#include "coinop/art/sprite.h"
#include "games/invaders/swarm.h"
#include "rig.h"

static struct rig rig;

static struct game_thing first_invader(void)
{
	return rig_thing(&rig, "invader", 0);
}

static void assert_formation_at(int x_milli, int y_milli)
{
	assert_int_equal(rig_count(&rig, "invader"), 50);
	for (int i = 0; i < 50; i++) {
		struct game_thing invader = rig_thing(&rig, "invader", i);

		assert_true(invader.x_milli == x_milli + i % 10 * 20000);
		assert_true(invader.y_milli == y_milli + i / 10 * 20000);
		assert_int_equal(invader.rank, 4 - i / 10);
	}
}

TEST(swarm_flies_in_from_100_higher_settles_and_heads_right)
{
	rig_start_quiet(&rig, 1);
	assert_formation_at(50000, -90000);
	rig_run(&rig, 0, 400);
	assert_formation_at(50000, 10000);
	rig_run(&rig, 0, 60);
	assert_formation_at(65000, 10000);
}

TEST(each_rank_has_its_own_look_and_two_frames)
{
	for (int a = 0; a < 10; a++) {
		const struct sprite *sprite = &rig_art()->sprites[SPRITE_RANK_0 + a / 2];
		const struct mask *mask = &sprite->masks[a % 2];

		assert_int_equal(sprite->frames, 2);
		for (int b = 0; b < a; b++) {
			const struct mask *other =
				&rig_art()->masks.of[SPRITE_RANK_0 + b / 2][b % 2];
			int shared = mask_shared_area(mask, other, 0, 0);

			assert_true(mask_count(mask) + mask_count(other) - 2 * shared >= 6);
		}
	}
}

TEST(frames_change_twice_a_second)
{
	rig_start_quiet(&rig, 1);
	for (int tick = 0; tick < 200; tick++) {
		assert_int_equal(swarm_frame(&rig.game.swarm), tick / 30 % 2);
		rig_run(&rig, 0, 1);
	}
}

static void shoot(int row, int column)
{
	rig_place_invader(&rig, row, column, 50 + 20 * column, 10 + 20 * row);
	rig_place_shot(&rig, 50 + 20 * column, 13 + 20 * row);
	rig_run(&rig, 0, 1);
}

TEST(a_kill_scores_rank_plus_1_so_150_a_wave)
{
	rig_start_quiet(&rig, 1);
	for (int i = 0; i < 50; i++) {
		int before = rig.game.score;

		shoot(i / 10, i % 10);
		assert_int_equal(rig.game.score - before, 5 - i / 10);
	}
	assert_int_equal(game_invaders.status(&rig.game).score, 150);
}

TEST(next_wave_comes_as_soon_as_the_swarm_is_gone)
{
	rig_start_quiet(&rig, 1);
	rig_thin_to(&rig, 1);
	shoot(4, 9);
	assert_int_equal(game_invaders.status(&rig.game).level, 2);
	assert_formation_at(50000, -90000);
}

/* Three ticks, a twentieth of a second, make every speed a whole number of thousandths. */
static int speed_milli(enum leg leg)
{
	rig_place_invader(&rig, 0, 0, 50, -20);
	rig.game.swarm.course.leg = leg;

	struct game_thing from = first_invader();

	rig_run(&rig, 0, 3);

	struct game_thing to = first_invader();

	return 20 * (leg == LEG_MARCHING ? to.x_milli - from.x_milli : to.y_milli - from.y_milli);
}

TEST(speed_follows_wave_and_losses_when_marching_flying_in_and_dropping)
{
	for (int wave = 1; wave <= 12; wave++) {
		rig_start_quiet(&rig, wave);
		for (int alive = 50; alive >= 1; alive--) {
			int expected = (10 + 5 * wave) * (2000 - 1000 * alive / 50);

			rig_thin_to(&rig, alive);
			assert_int_equal(speed_milli(LEG_FLYING_IN), expected);
			assert_int_equal(speed_milli(LEG_MARCHING), expected);
			assert_int_equal(speed_milli(LEG_DROPPING), expected);
		}
	}
}

TEST(difficulty_sets_the_speeds_of_swarm_and_bombs)
{
	static const int swarm_speeds[] = {14000, 20000, 26000};
	static const int bomb_speeds[] = {50000, 60000, 80000};

	for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
		struct game_setup setup = rig_setup(1);

		setup.difficulty = (enum difficulty)difficulty;
		rig_start(&rig, setup);
		invaders_begin_wave(&rig.game, &rig.masks, 2);
		rig_place_bomb(&rig, 20, 0);
		assert_int_equal(speed_milli(LEG_MARCHING), swarm_speeds[difficulty]);
		assert_int_equal(20 * rig_thing(&rig, "bomb", 0).y_milli, bomb_speeds[difficulty]);
	}
}

TEST(swarm_turns_5_from_the_side_after_sliding_down_by_the_wave_number)
{
	for (int wave = 1; wave < 40; wave += 3) {
		rig_start_quiet(&rig, wave);
		rig_run_until_leg(&rig, LEG_DROPPING);
		assert_formation_at(295000 - 6500 - 180000, 10000);
		rig_run_until_leg(&rig, LEG_MARCHING);
		assert_formation_at(295000 - 6500 - 180000, 10000 + 1000 * wave);
		rig_run_until_leg(&rig, LEG_DROPPING);
		rig_run_until_leg(&rig, LEG_MARCHING);
		assert_formation_at(5000 + 6500, 10000 + 2000 * wave);
	}
}

TEST(turning_goes_by_the_box_of_the_living)
{
	rig_start_quiet(&rig, 1);
	rig_thin_to(&rig, 3);
	rig_kill(&rig, 4, 9);
	rig_run_until_leg(&rig, LEG_DROPPING);
	assert_int_equal(rig_thing(&rig, "invader", 1).x_milli, 295000 - 6500);
	rig_run_until_leg(&rig, LEG_MARCHING);
	rig_run_until_leg(&rig, LEG_DROPPING);
	assert_int_equal(first_invader().x_milli, 5000 + 6500);
}

TEST(fault_rows_never_part_ways)
{
	for (int wave = 3; wave <= 9; wave += 3) {
		rig_start_quiet(&rig, wave);
		rig_reshape(&rig, SPRITE_SHIP, RECT_NONE);
		while (!rig.game.over) {
			rig_run(&rig, 0, 1);
			if (rig.ticks % 37 == 0)
				assert_formation_at(first_invader().x_milli,
				                    first_invader().y_milli);
		}
	}
}

TEST(game_is_over_when_the_swarms_bottom_passes_the_ships)
{
	rig_start_quiet(&rig, 1);
	rig_thin_to(&rig, 1);
	rig_place_invader(&rig, 4, 9, 280, 175);
	rig_run_until_leg(&rig, LEG_DROPPING);
	assert_false(rig.game.over);
	rig_run(&rig, 0, 1);
	assert_true(game_invaders.status(&rig.game).over);
}

TEST(fault_the_floor_is_tested_with_this_ticks_box)
{
	for (int shot_in_time = 0; shot_in_time <= 1; shot_in_time++) {
		rig_start_quiet(&rig, 1);
		rig_thin_to(&rig, 11);
		for (int column = 0; column < 9; column++)
			rig_kill(&rig, 4, column);
		rig_place_invader(&rig, 4, 9, 280, 175);
		rig_run_until_leg(&rig, LEG_DROPPING);
		if (shot_in_time)
			rig_place_shot(&rig, 289, 178);
		rig_run(&rig, 0, 1);
		assert_int_equal(rig.game.over, !shot_in_time);
	}
}

TEST(each_invader_waits_0_to_5_s_at_first_then_1_to_5_s)
{
	int least[2] = {999, 999};
	int most[2] = {0, 0};

	for (int seed = 0; seed < 60; seed++) {
		rig_start(&rig, rig_setup(seed));
		for (int later = 0; later <= 1; later++) {
			for (int i = 0; i < 50; i++) {
				int *ticks = &rig.game.swarm.all[i / 10][i % 10].reload_ticks;

				least[later] = min_int(least[later], *ticks);
				most[later] = max_int(most[later], *ticks);
				*ticks = 1;
			}
			rig_run(&rig, 0, 1);
		}
	}
	assert_true(least[0] == 0 && most[0] == 300);
	assert_true(least[1] == 60 && most[1] == 300);
}

/* Runs one tick in which every invader's wait runs out. */
static void volley(void)
{
	rig.ceasefire = false;
	rig.game.bomb_count = 0;
	rig_place_invader(&rig, 0, 0, 50, 10);
	for (int i = 0; i < 50; i++)
		rig.game.swarm.all[i / 10][i % 10].reload_ticks = 1;
	rig_run(&rig, 0, 1);
}

TEST(chance_of_firing_is_5_plus_5_a_wave_and_follows_difficulty)
{
	static const int cases[][3] = {
		{DIFFICULTY_NORMAL, 1, 10},   {DIFFICULTY_NORMAL, 7, 40},
		{DIFFICULTY_NORMAL, 25, 100}, {DIFFICULTY_EASY, 7, 24},
		{DIFFICULTY_HARD, 7, 64},
	};

	for (int i = 0; i < ARRAY_LEN(cases); i++) {
		rig_start_quiet(&rig, cases[i][1]);
		rig.game.difficulty = (enum difficulty)cases[i][0];
		for (int round = 0; round < 2000; round++)
			volley();
		assert_true(abs(rig.seen[EVENT_BOMB_DROPPED] - 200 * cases[i][2]) < 200);
	}
}

TEST(an_invader_holds_fire_while_another_is_below_it)
{
	rig_start_quiet(&rig, 19);
	rig_kill(&rig, 4, 0);
	rig_kill(&rig, 3, 1); /* a gap does not let those above it fire */
	volley();
	assert_int_equal(rig_count(&rig, "bomb"), 10);
	for (int i = 0; i < 10; i++)
		assert_int_equal(rig_thing(&rig, "bomb", i).y_milli, i == 0 ? 75000 : 95000);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(swarm_flies_in_from_100_higher_settles_and_heads_right),
		cmocka_unit_test(each_rank_has_its_own_look_and_two_frames),
		cmocka_unit_test(frames_change_twice_a_second),
		cmocka_unit_test(a_kill_scores_rank_plus_1_so_150_a_wave),
		cmocka_unit_test(next_wave_comes_as_soon_as_the_swarm_is_gone),
		cmocka_unit_test(
			speed_follows_wave_and_losses_when_marching_flying_in_and_dropping),
		cmocka_unit_test(difficulty_sets_the_speeds_of_swarm_and_bombs),
		cmocka_unit_test(swarm_turns_5_from_the_side_after_sliding_down_by_the_wave_number),
		cmocka_unit_test(turning_goes_by_the_box_of_the_living),
		cmocka_unit_test(fault_rows_never_part_ways),
		cmocka_unit_test(game_is_over_when_the_swarms_bottom_passes_the_ships),
		cmocka_unit_test(fault_the_floor_is_tested_with_this_ticks_box),
		cmocka_unit_test(each_invader_waits_0_to_5_s_at_first_then_1_to_5_s),
		cmocka_unit_test(chance_of_firing_is_5_plus_5_a_wave_and_follows_difficulty),
		cmocka_unit_test(an_invader_holds_fire_while_another_is_below_it),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
