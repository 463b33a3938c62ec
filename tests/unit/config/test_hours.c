#include "coinop/base/rng.h"
#include "coinop/game/hours.h"
#include "support/unit.h"

#define AT(day, hour, minute) ((day)*MINUTES_PER_DAY + (hour)*60 + (minute))

enum {
	MONDAY,
	TUESDAY,
	FRIDAY = 4,
	SATURDAY,
	SUNDAY
};

static struct error error;

static struct hours parsed(const char *text)
{
	struct hours hours = {0};

	if (!hours_parse(text, &hours, &error))
		fail_msg("%s: %s", text, error.text);
	return hours;
}

static const char *spelling(struct hours hours)
{
	static char text[512];

	assert_true(hours_format(&hours, text, sizeof(text)));
	return text;
}

TEST(hours_are_read_as_people_type_them)
{
	static const char *const pairs[][2] = {
		{"Mon-Fri 17:00-01:00, Sat 12:00-02:00", "Mon-Fri 17:00-01:00, Sat 12:00-02:00"},
		{"mon-fri 17.00-1:00", "Mon-Fri 17:00-01:00"},
		{"Monday to Friday: 5pm - 1am", "Mon-Fri 17:00-01:00"},
		{"Tues., Thurs & Sat 5.30 p.m. till midnight", "Tue,Thu,Sat 17:30-24:00"},
		{"Fri-Mon 1200-0200; wed 17h-23h30", "Mon,Fri-Sun 12:00-02:00, Wed 17:00-23:30"},
		{"Sundays noon-14, 18-22", "Sun 12:00-14:00, Sun 18:00-22:00"},
		{"weekdays 9-17 weekends all day", "Mon-Fri 09:00-17:00, Sat-Sun 00:00-24:00"},
		{"12am-12pm", "Daily 00:00-12:00"},
		{"Sat 12:00-02:00", "Sat 12:00-02:00"},
		{"9:00-11:30", "Daily 09:00-11:30"},
		{"daily 10:00-22:00, Mon closed", "Tue-Sun 10:00-22:00"},
		{"", ""},
	};

	for (int i = 0; i < ARRAY_LEN(pairs); i++) {
		assert_string_equal(spelling(parsed(pairs[i][0])), pairs[i][1]);
		assert_string_equal(spelling(parsed(pairs[i][1])), pairs[i][1]);
	}
}

TEST(what_could_mean_two_things_is_refused_with_the_cause)
{
	static const char *const pairs[][2] = {
		{"Mon 5-11", "5-11 could be morning or evening"},
		{"Mon 5:00-11pm", "could be morning or evening"},
		{"Mon 9:00-5:00", "could be morning or evening"},
		{"Mon 17:00-17:00", "ends as it starts"},
		{"Mon 25:00-02:00", "\"25:00-02:00\" where a time should be"},
		{"Mon 17:60-18:00", "where a time should be"},
		{"Mon 13pm-2am", "where a time should be"},
		{"Mon 17:00", "ends where a dash and the closing time should be"},
		{"Mon 17:00-late", "\"late\" where a time should be"},
		{"Lun 17:00-23:00", "\"Lun 17:00-23:00\" where a day or a time should be"},
		{"Mon-Fry 17:00-23:00", "where a day should be"},
		{"17:00-23:00 Mon-Fri", "the times of its last days"},
		{"Sun closed", "only closed days"},
	};
	struct hours hours = parsed("Sat 10:00-11:00");

	for (int i = 0; i < ARRAY_LEN(pairs); i++) {
		assert_false(hours_parse(pairs[i][0], &hours, &error));
		assert_contains(error.text, pairs[i][1]);
	}
	assert_string_equal(spelling(hours), "Sat 10:00-11:00");
}

TEST(a_span_crosses_midnight_and_the_end_of_the_week)
{
	struct hours hours = parsed("Mon-Fri 17:00-01:00, Sun 22:00-02:00, Mon 02:00-03:00");

	assert_int_equal(hours_minutes_left(&hours, AT(FRIDAY, 16, 59)), 0);
	assert_int_equal(hours_minutes_left(&hours, AT(FRIDAY, 17, 0)), 8 * 60);
	assert_int_equal(hours_minutes_left(&hours, AT(SATURDAY, 0, 59)), 1);
	assert_int_equal(hours_minutes_left(&hours, AT(SATURDAY, 1, 0)), 0);
	assert_int_equal(hours_minutes_left(&hours, AT(SUNDAY, 0, 30)), 0);
	assert_int_equal(hours_minutes_left(&hours, AT(SUNDAY, 23, 0)), 4 * 60);

	hours = parsed("00:00-24:00");
	assert_int_equal(hours_minutes_left(&hours, AT(TUESDAY, 3, 0)), MINUTES_PER_WEEK);
}

TEST(any_hours_cover_the_minutes_that_they_name_and_read_back_from_their_spelling)
{
	struct rng rng = rng_seeded(13, 0);

	for (int round = 0; round < 40; round++) {
		static bool covered[MINUTES_PER_WEEK];
		struct hours hours = {.count = rng_range(&rng, 1, 5)};

		memset(covered, 0, sizeof(covered));
		for (struct hours_span *span = hours.spans; span < hours.spans + hours.count;
		     span++) {
			span->days = rng_range(&rng, 1, HOURS_EVERY_DAY);
			span->start = rng_range(&rng, 0, MINUTES_PER_DAY - 1);
			span->length = rng_range(&rng, 1, MINUTES_PER_DAY - 1);
			for (int i = 0; i < DAYS_PER_WEEK * span->length; i++)
				covered[(AT(i % 7, 0, span->start) + i / 7) % MINUTES_PER_WEEK] |=
					span->days >> i % 7 & 1;
		}
		hours = parsed(spelling(hours));
		for (int minute = 0; minute < MINUTES_PER_WEEK; minute++)
			assert_int_equal(hours_minutes_left(&hours, minute) > 0, covered[minute]);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(hours_are_read_as_people_type_them),
		cmocka_unit_test(what_could_mean_two_things_is_refused_with_the_cause),
		cmocka_unit_test(a_span_crosses_midnight_and_the_end_of_the_week),
		cmocka_unit_test(
			any_hours_cover_the_minutes_that_they_name_and_read_back_from_their_spelling),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
