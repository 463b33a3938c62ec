/* The start buttons' lamps blink exactly when pressing them would begin a game. */
#include "rig.h"

/* In ticks of one second. */
static void assert_lit(int first, int second)
{
	int lit[SEAT_COUNT] = {0};

	rig_tick(CREDITS_TIMEOUT_TICKS);
	for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
		rig_tick(1);
		for (int seat = 0; seat < SEAT_COUNT; seat++)
			lit[seat] += rig.requests->start_lamps[seat];
	}
	assert_int_equal(lit[0], first);
	assert_int_equal(lit[1], second);
}

TEST(each_blinks_once_its_game_is_paid_for_and_not_in_play)
{
	rig_set("cabinet.games=invaders-classic");
	rig_set("coins.free_play=no");
	assert_lit(0, 0);
	rig_coin(1);
	assert_lit(40, 0);
	rig_coin(1);
	assert_lit(40, 40);
	rig_start(1);
	assert_lit(0, 0);
}

TEST(they_are_out_after_hours_and_steady_in_the_switch_test)
{
	rig_set("coins.free_play=yes");
	assert_lit(40, 40);
	rig_set("hours.open=Tue 17:00-23:00");
	rig.clock = (struct wall_clock){.trusted = true};
	assert_lit(0, 0);
	rig_service_switch();
	assert_lit(0, 0);
	rig_menu_choose("SWITCH TEST");
	assert_lit(60, 60);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		rig_test(each_blinks_once_its_game_is_paid_for_and_not_in_play),
		rig_test(they_are_out_after_hours_and_steady_in_the_switch_test),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
