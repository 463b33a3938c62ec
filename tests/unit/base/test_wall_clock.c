#include <stdlib.h>

#include "os/wall_clock.h"
#include "support/unit.h"
#include "venue/hours.h"

/* Counts the minutes of the day from `start`, in UTC, that the hours cover in London. */
static int minutes_open(const char *text, int64_t start)
{
	struct hours hours;
	int open = 0;

	setenv("TZ", "GMT0BST,M3.5.0/1,M10.5.0", 1);
	assert_true(hours_parse(text, &hours, &(struct error){""}));
	for (int minute = 0; minute < MINUTES_PER_DAY; minute++)
		open += hours_minutes_left(&hours, wall_clock_week_minute(start + minute * 60)) > 0;
	return open;
}

TEST(a_night_is_an_hour_shorter_or_longer_when_the_clocks_change)
{
	const int64_t saturday_21_march_2026_at_noon = 1774094400, week = 7 * 86400;
	const char *night = "Sat 20:00-03:00";

	assert_int_equal(minutes_open(night, saturday_21_march_2026_at_noon), 7 * 60);
	assert_int_equal(minutes_open(night, saturday_21_march_2026_at_noon + week), 6 * 60);
	assert_int_equal(minutes_open(night, saturday_21_march_2026_at_noon + 31 * week), 8 * 60);
}

TEST(only_a_time_that_there_is_can_be_set)
{
	static const struct local_time impossible[] = {
		{2026, 2, 29, 12, 0}, {2026, 13, 1, 12, 0}, {2026, 1, 1, 24, 0},
		{1970, 1, 1, 0, 0},   {2026, 3, 29, 1, 30}, {INT32_MIN, -1, -1, -1, INT32_MAX},
	};
	int64_t seconds;

	setenv("TZ", "GMT0BST,M3.5.0/1,M10.5.0", 1);
	assert_true(local_time_to_seconds((struct local_time){2026, 4, 4, 13, 0}, &seconds));
	assert_int_equal(seconds, 1775304000);
	for (int i = 0; i < ARRAY_LEN(impossible); i++)
		assert_false(local_time_to_seconds(impossible[i], &seconds));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_night_is_an_hour_shorter_or_longer_when_the_clocks_change),
		cmocka_unit_test(only_a_time_that_there_is_can_be_set),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
