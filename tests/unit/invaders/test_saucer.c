#include "rig.h"

static struct rig rig;

static void start_with_saucer(void)
{
	rig_start_quiet(&rig, 1);
	rig.game.with_saucer = true;
}

/* Holds the swarm's top row at `y`. Returns the ticks until a new saucer, or 0 after a minute. */
static int wait_for_saucer(int y)
{
	for (int tick = 1; tick <= 3600; tick++) {
		bool was_there = rig.game.saucer.heading != 0;

		rig_place_invader(&rig, 0, 0, 50, y);
		rig_run(&rig, 0, 1);
		if (!was_there && rig_count(&rig, "saucer") == 1)
			return tick;
	}
	return 0;
}

TEST(saucer_crosses_the_whole_field_along_y_5)
{
	for (int shots = 0; shots <= 1; shots++) {
		int least = 150000;
		int most = 150000;

		start_with_saucer();
		rig.game.shots_fired = shots;
		wait_for_saucer(20);
		assert_int_equal(rig_thing(&rig, "saucer", 0).x_milli > 0, shots);
		for (; rig_count(&rig, "saucer") == 1; rig_run(&rig, 0, 1)) {
			struct game_thing saucer = rig_thing(&rig, "saucer", 0);

			assert_int_equal(saucer.y_milli, 5000);
			least = min_int(least, saucer.x_milli);
			most = max_int(most, saucer.x_milli);
		}
		assert_true(least < 0 && most > 300000);
	}
}

TEST(saucer_comes_about_every_25_s_and_at_most_twice_a_wave)
{
	start_with_saucer();
	assert_in_range(wait_for_saucer(20), 24 * 60, 26 * 60);
	assert_in_range(wait_for_saucer(20), 24 * 60, 26 * 60);
	assert_int_equal(wait_for_saucer(20), 0);
	rig_thin_to(&rig, 0);
	assert_true(wait_for_saucer(20) > 0);
	assert_int_equal(rig.game.wave, 2);
}

TEST(saucer_waits_until_its_lane_is_clear)
{
	start_with_saucer();
	assert_int_equal(wait_for_saucer(13), 0);
	assert_int_equal(wait_for_saucer(14), 1);

	start_with_saucer();
	assert_int_equal(wait_for_saucer(10), 0);
	rig_thin_to(&rig, 40);
	assert_int_equal(wait_for_saucer(10), 1);
}

TEST(saucer_needs_eight_living_invaders)
{
	for (int alive = 7; alive <= 8; alive++) {
		start_with_saucer();
		rig_thin_to(&rig, alive);
		assert_int_equal(wait_for_saucer(20) > 0, alive == 8);
	}
}

TEST(saucer_can_be_turned_off)
{
	rig_start(&rig, rig_setup(1));
	assert_true(rig.game.with_saucer);
	rig_start_quiet(&rig, 1);
	assert_int_equal(wait_for_saucer(20), 0);
}

TEST(shot_stops_at_the_saucer_which_pays_10_to_50_by_the_count_of_shots)
{
	static const int cycle[] = {10, 20, 10, 30, 20, 10, 40, 50};

	start_with_saucer();
	rig.game.ship.x = 15 * PIXEL;
	for (int shot = 0; shot < 16; shot++) {
		int before = rig.game.score;

		rig_place_invader(&rig, 0, 0, 50, 20);
		rig_run(&rig, CONTROL_FIRE, 1);
		rig_run(&rig, 0, 50);
		rig.game.saucer.heading = 1;
		rig.game.saucer.x = 12 * PIXEL;
		rig_run_until(&rig, 0, EVENT_SAUCER_KILLED);
		assert_int_equal(rig.game.score - before, cycle[shot % 8]);
		assert_int_equal(rig_count(&rig, "saucer") + rig_count(&rig, "shot"), 0);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(saucer_crosses_the_whole_field_along_y_5),
		cmocka_unit_test(saucer_comes_about_every_25_s_and_at_most_twice_a_wave),
		cmocka_unit_test(saucer_waits_until_its_lane_is_clear),
		cmocka_unit_test(saucer_needs_eight_living_invaders),
		cmocka_unit_test(saucer_can_be_turned_off),
		cmocka_unit_test(
			shot_stops_at_the_saucer_which_pays_10_to_50_by_the_count_of_shots),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
