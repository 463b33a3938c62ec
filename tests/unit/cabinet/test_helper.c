/* The service menu's requests to the helper. */
#include "rig.h"

static void open_page(const char *label)
{
	rig.menu_is_invented = true;
	rig_service_switch();
	rig_menu_choose(label);
}

static void tap(enum control control, int times)
{
	while (times-- > 0)
		rig_tap(0, control);
}

TEST(shutting_down_takes_a_yes)
{
	open_page("SHUT DOWN");
	rig_tap(0, CONTROL_RIGHT);
	assert_int_equal(rig.requests->helper.task, HELPER_NO_TASK);
	rig_menu_choose("SHUT DOWN");
	rig_menu_choose("YES");
	assert_int_equal(rig.requests->helper.task, HELPER_SHUT_DOWN);
}

TEST(a_restore_takes_a_yes_and_then_holds_the_menu)
{
	open_page("USB STICK");
	assert_int_equal(rig.requests->helper.task, HELPER_NO_TASK);
	rig_menu_choose("RESTORE");
	rig.facts.helper = (struct helper_reply){
		.state = HELPER_DONE,
		.item_count = 2,
		.items = {{11, RESTORE_THEME, .name = "theme"},
	                  {22, RESTORE_ALL, .name = "old.db"}},
	};
	rig_tick(1);
	rig_menu_choose("old.db");
	rig_menu_choose("SETTINGS");
	rig_tap(0, CONTROL_RIGHT);
	assert_int_equal(rig.requests->helper.task, HELPER_NO_TASK);
	rig_menu_choose("SCORES");
	rig_menu_choose("YES");
	assert_int_equal(rig.requests->helper.item_id, 22);
	assert_int_equal(rig.requests->helper.parts, RESTORE_SCORES);

	rig.facts.helper.state = HELPER_WORKING;
	rig_service_switch();
	rig_tap(0, CONTROL_LEFT);
	rig_tick(SECONDS(400));
	assert_true(rig_shows("RESTORING"));
	assert_int_equal(rig.last_serial, 0);
}

TEST(a_game_on_the_stick_is_installed_with_a_yes)
{
	open_page("USB STICK");
	rig_menu_choose("RESTORE");
	rig.facts.helper = (struct helper_reply){.state = HELPER_DONE,
	                                         .item_count = 1,
	                                         .items = {{33, RESTORE_GAMES, .name = "catch"}}};
	rig_tick(1);
	rig_menu_choose("catch");
	rig_menu_choose("YES");
	assert_int_equal(rig.requests->helper.item_id, 33);
	assert_int_equal(rig.requests->helper.parts, RESTORE_GAMES);
}

TEST(the_cabinet_opens_on_the_outcome_of_a_restore)
{
	rig.facts.helper = (struct helper_reply){.state = HELPER_DONE, .text = "Restored"};
	rig.facts.just_restored = true;
	rig_service_switch();
	rig_tick(20);
	assert_true(rig_shows("RESTORED"));
}

TEST(the_clock_offers_only_days_that_there_are)
{
	rig.facts.clock.time = (struct local_time){1970, 1, 31, 0, 59};
	open_page("CLOCK");
	rig_menu_choose("SET");
	tap(CONTROL_UP, 2028 - LOCAL_TIME_FIRST_YEAR);
	tap(CONTROL_RIGHT, 1);
	tap(CONTROL_UP, 1);
	tap(CONTROL_RIGHT, 2);
	tap(CONTROL_DOWN, 1);
	tap(CONTROL_RIGHT, 1);
	tap(CONTROL_UP, 1);
	assert_int_equal(rig.requests->helper.task, HELPER_NO_TASK);
	tap(CONTROL_RIGHT, 1);
	assert_memory_equal(&rig.requests->helper.time, (&(struct local_time){2028, 2, 29, 23, 0}),
	                    sizeof(struct local_time));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		rig_test(shutting_down_takes_a_yes),
		rig_test(a_restore_takes_a_yes_and_then_holds_the_menu),
		rig_test(a_game_on_the_stick_is_installed_with_a_yes),
		rig_test(the_cabinet_opens_on_the_outcome_of_a_restore),
		rig_test(the_clock_offers_only_days_that_there_are),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
