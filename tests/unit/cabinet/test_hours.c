/* Opening hours and free play, as customers meet them. The day is a Monday. */
#include "coinop/base/text.h"
#include "rig.h"

static void set_time(int hour, int minute)
{
	rig.clock = (struct wall_clock){true, .week_minute = hour * 60 + minute};
	rig_tick(1);
}

static void open_a_bar(const char *free_play)
{
	rig_set("cabinet.games=invaders-classic");
	rig_set("game.lives=1");
	rig_set("audio.attract=yes");
	rig_set("hours.open=Mon 17:00-23:00");
	rig_set("hours.free_play=Mon 18:00-19:00");
	rig_set(free_play);
}

static void assert_dark_and_silent(void)
{
	assert_screen("closed");
	assert_true(rig.requests->screen_off);
	assert_int_equal(rig.requests->sounds.count, 0);
	assert_null(rig.requests->sounds.music);
	cabinet_draw(rig.cabinet, &rig.canvas);
	for (int i = 0; i < CANVAS_WIDTH * CANVAS_HEIGHT; i++)
		assert_int_equal(rig.canvas.flat[i], 0);
}

TEST(it_is_dark_outside_its_hours_and_no_button_starts_a_free_game)
{
	open_a_bar("coins.free_play=yes");
	set_time(16, 59);
	rig_start(1);
	assert_dark_and_silent();
	set_time(17, 0);
	assert_screen("attract");
	assert_false(rig.requests->screen_off);
	set_time(23, 0);
	assert_dark_and_silent();
	rig_service_switch();
	assert_screen("service");
	assert_false(rig.requests->screen_off);
}

TEST(a_coin_counts_and_wakes_it_and_its_credit_can_be_played_later)
{
	open_a_bar("coins.free_play=no");
	set_time(3, 0);
	rig.screen_lost = true; /* as it is while it is switched off */
	rig_coin(1);
	assert_int_equal(rig.paid_in, 100);
	assert_false(rig.requests->screen_off);
	rig.screen_lost = false;
	rig_tick(SECONDS(119));
	assert_screen("attract");
	rig_tick(SECONDS(2));
	assert_dark_and_silent();
	rig_start(1);
	assert_screen("playing invaders");
}

TEST(closing_time_cuts_no_game_short_but_allows_no_other)
{
	open_a_bar("coins.free_play=yes");
	set_time(22, 59);
	rig_start(1);
	set_time(23, 0);
	rig_play_on(0);
	assert_true(rig_last_entry()->play.finished);
	rig_wait_for("table");
	rig_tick(SECONDS(2));
	rig_start(1);
	assert_true(rig_shows("CLOSING TIME"));
	rig_wait_for("closed");
	assert_int_equal(rig.counts[LEDGER_PLAY], 1);
}

TEST(free_play_hours_are_announced_and_leave_credit_alone)
{
	open_a_bar("coins.free_play=no");
	set_time(17, 59);
	rig_start(1);
	assert_screen("attract");
	rig_tap(0, CONTROL_RIGHT);
	rig_tick(20);
	assert_true(rig_shows("MON 18:00-19:00"));
	rig_coin(1);
	set_time(18, 0);
	rig_tick(SECONDS(2));
	assert_true(rig_shows("FREE PLAY UNTIL 19:00"));
	rig_start(1);
	set_time(19, 0);
	rig_play_on(0);
	assert_int_equal(rig.charged, 0);
	assert_int_equal(cabinet_credits(rig.cabinet), 1);
}

TEST(a_clock_that_cannot_be_trusted_neither_closes_it_nor_gives_free_play)
{
	open_a_bar("coins.free_play=no");
	for (int hour = 0; hour < 24; hour++) {
		rig.clock = (struct wall_clock){false, .week_minute = hour * 60 + 30};
		rig_start(1);
		assert_screen("attract");
	}
}

static void tap_each(const char *keys)
{
	static const char order[] = "LRUD"; /* of enum control's bits */

	for (; *keys; keys++)
		rig_tap(0, 1 << (strchr(order, *keys) - order));
}

static void assert_open_hours(const char *expected)
{
	char text[SETTING_TEXT_SIZE];

	hours_format(&config_settings(rig.config)->rules.open_hours, text, sizeof(text));
	assert_string_equal(text, expected);
}

TEST(the_stick_alone_sets_the_hours)
{
	rig_service_switch();
	rig_menu_choose("HOURS");
	rig_menu_choose("OPENING");
	rig_menu_choose("EVERY DAY");
	tap_each("DRUUUUR");
	assert_open_hours("Daily 16:30-01:00");

	rig_menu_choose("Sunday");
	tap_each("DRUL");
	assert_open_hours("Daily 16:30-01:00");
	rig_menu_choose("Sunday");
	for (int i = 0; i < 34; i++)
		tap_each("D");
	tap_each("R");
	assert_open_hours("Mon-Sat 16:30-01:00");
	rig_tick(20);
	rig_tap(0, CONTROL_UP);
	assert_true(rig_shows("CLOSED"));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		rig_test(it_is_dark_outside_its_hours_and_no_button_starts_a_free_game),
		rig_test(a_coin_counts_and_wakes_it_and_its_credit_can_be_played_later),
		rig_test(closing_time_cuts_no_game_short_but_allows_no_other),
		rig_test(free_play_hours_are_announced_and_leave_credit_alone),
		rig_test(a_clock_that_cannot_be_trusted_neither_closes_it_nor_gives_free_play),
		rig_test(the_stick_alone_sets_the_hours),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
