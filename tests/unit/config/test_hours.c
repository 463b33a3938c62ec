#include "coinop/base/rng.h"
#include "support/unit.h"
#include "venue/hours.h"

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
		{"10:00-22:00 Mon-Fri, Sun closed", "Mon-Fri 10:00-22:00"},
		{"17:00-23:00 Mon-Fri", "Mon-Fri 17:00-23:00"},
		{"5pm-11pm Mon, Wed, 12pm-2am Sat & Sun",
	         "Mon,Wed 17:00-23:00, Sat-Sun 12:00-02:00"},
		{"10-22 weekdays 12-23 weekends", "Mon-Fri 10:00-22:00, Sat-Sun 12:00-23:00"},
		{"10-22 Mon-Fri, Sat 12-23", "Mon-Fri 10:00-22:00, Sat 12:00-23:00"},
		{"10:00-22:00, Mon closed", "Tue-Sun 10:00-22:00"},
		{"Open daily 10am-10pm (closed Mondays).", "Tue-Sun 10:00-22:00"},
		{"Mon-Sat 10:00-22:00 closed Sun", "Mon-Sat 10:00-22:00"},
		{"Closed Mon & Tue, Wed-Sun 12 noon to 12 midnight", "Wed-Sun 12:00-24:00"},
		{"Mon closed, daily 10:00-22:00", "Tue-Sun 10:00-22:00"},
		{"Mon closed Tue-Sun 10:00-22:00", "Tue-Sun 10:00-22:00"},
		{"Monday - Closed | Tue thru Sun - 4pm til 11pm", "Tue-Sun 16:00-23:00"},
		{"Open 7 days a week from 9am until midday", "Daily 09:00-12:00"},
		{"Sat open 24 hours, Sun closed all day", "Sat 00:00-24:00"},
		{"Mon-Fri 9-17, closed 13-14", "Mon-Fri 09:00-13:00, Mon-Fri 14:00-17:00"},
		{"Mon-Fri 10-22, Fri-Sat 10-22", "Mon-Fri 10:00-22:00, Sat 10:00-22:00"},
		{"Sat 9 till noon", "Sat 09:00-12:00"},
		{"midnight-2", "Daily 00:00-02:00"},
		{"Sat 22-2, Sun 08-12", "Sat 22:00-02:00, Sun 08:00-12:00"},
		{"6h30-11h", "Daily 06:30-11:00"},
		{"Sat 12:00-35:00", "Sat 12:00-35:00"},
	};

	for (int i = 0; i < ARRAY_LEN(pairs); i++) {
		assert_string_equal(spelling(parsed(pairs[i][0])), pairs[i][1]);
		assert_string_equal(spelling(parsed(pairs[i][1])), pairs[i][1]);
	}
}

TEST(openstreetmaps_spelling_is_read)
{
	static const char *const pairs[][2] = {
		{"24/7", "Daily 00:00-24:00"},
		{"24/7; Su off", "Mon-Sat 00:00-24:00"},
		{"Mo-Fr 17:00-23:00; Sa 12:00-23:00", "Mon-Fri 17:00-23:00, Sat 12:00-23:00"},
		{"Mo-Su 10:00-22:00; Su 12:00-18:00", "Mon-Sat 10:00-22:00, Sun 12:00-18:00"},
		{"10:00-22:00; Sa,Su 12:00-18:00;", "Mon-Fri 10:00-22:00, Sat-Sun 12:00-18:00"},
		{"Mo-Fr 10:00-12:00, We 14:00-16:00", "Mon-Fri 10:00-12:00, Wed 14:00-16:00"},
		{"Mo-We,Fr 09:00-13:30,14:00-18:30, Sa,Su 10:00-12:00",
	         "Mon-Wed,Fri 09:00-13:30, Mon-Wed,Fri 14:00-18:30, Sat-Sun 10:00-12:00"},
		{"Mo-Sa 17:00-02:00 open; Su closed", "Mon-Sat 17:00-02:00"},
		{"Mo-Fr off; We 10:00-12:00", "Wed 10:00-12:00"},
		{"off; Sa 10:00-12:00", "Sat 10:00-12:00"},
		{"Fr-Sa 18:00-26:30", "Fri-Sat 18:00-02:30"},
		{"Fr 18:00-48:00", "Fri 18:00-48:00"},
		{"Mo 00:00-00:00", "Mon 00:00-24:00"},
		{"Mo-Tu 10:00-20:00; Tu 12:00-14:00 off",
	         "Mon 10:00-20:00, Tue 10:00-12:00, Tue 14:00-20:00"},
		{"Su 20:00-04:00; Mo 01:00-02:00 off", "Sun 20:00-01:00, Mon 02:00-04:00"},
	};

	for (int i = 0; i < ARRAY_LEN(pairs); i++) {
		assert_string_equal(spelling(parsed(pairs[i][0])), pairs[i][1]);
		assert_string_equal(spelling(parsed(pairs[i][1])), pairs[i][1]);
	}
}

TEST(every_span_that_the_menu_can_make_reads_back)
{
	for (int start = 0; start < MINUTES_PER_DAY; start += 30) {
		for (int length = 30; start + length <= 2 * MINUTES_PER_DAY; length += 30) {
			struct hours hours = {1, {{1 << FRIDAY, start, length}}};
			struct hours again = parsed(spelling(hours));

			assert_memory_equal(&again, &hours, sizeof(hours));
		}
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
		{"Sat 17:00-23:00 Mon-Fri", "the times of its last days"},
		{"noon-2", "could be morning or evening"},
		{"noon-10:30", "could be morning or evening"},
		{"Fri 6 till midnight", "could be morning or evening"},
		{"Fri 6:30-midnight", "could be morning or evening"},
		{"Fri 6:30-11:00", "could be morning or evening"},
		{"Fri 6-01:00", "could be morning or evening"},
		{"09:00-5:30", "could be morning or evening"},
		{"5pm-12pm", "ends at noon on the next day"},
		{"Fri midnight-2am", "could be either night"},
		{"Fr 24:00-02:00", "could be either night"},
		{"Fr 18:00-48:01", "where a time should be"},
		{"Mon-Mon 10:00-22:00", "where another day should be"},
		{"Daily Mon-Sat 10:00-22:00", "names a day twice"},
		{"Mon-Fri 9-17, Wed 9-13", "adds nothing"},
		{"10-22 Mon-Fri, Sat, Sun closed", "before or after"},
		{"10-22, Mon-Fri, Sun closed", "before or after"},
		{"Mon-Fri 17-23, 12-23 Sat, Sun closed", "before or after"},
		{"10-22 Mon,Wed 12-23 Sat, Sun closed", "before or after"},
		{"10-22 Mon-Fri Sun closed", "names no days for \"closed\""},
		{"Mo-Sa 08:00-13:00; 15:00-18:00", "names no days for \"15:00-18:00\""},
		{"Mo-Fr 12:00-14:00; Mo-Fr 18:00-22:00", "replaces all of an earlier rule"},
		{"Mon closed; daily 10:00-22:00", "replaces all of an earlier rule"},
		{"daily 10-22 except Mon", "\"except\", but give such days a rule"},
		{"Mo-Fr 10:00-18:00; PH off", "\"PH\", but the cabinet knows no holidays"},
		{"Mo-Su,SH 10:00-18:00", "\"SH\""},
		{"Jun-Aug 10:00-18:00", "\"Jun\", but every week has the same hours"},
		{"24/7; Dec 25 off", "\"Dec\""},
		{"week 01-26 Mo 10:00-12:00", "\"week\""},
		{"Sa[1] 10:00-12:00", "\"[\", but every week"},
		{"sunrise-sunset", "\"sunrise\""},
		{"Su 10:00-sunset", "\"sunset\""},
		{"Fr 17:00+", "\"+\", but there is no open end"},
		{"Fr 17:00-23:00+", "no open end"},
		{"Mo 10:00-12:00 || Tu 10:00-12:00", "no fallback rules"},
		{"Mo 10:00-12:00 \"ring first\"", "leave out remarks"},
		{"Mo 10:00-12:00 unknown", "\"unknown\""},
		{"closed 13-14, Mon-Fri 9-17", "put that rule last"},
		{"on", "names no hours"},
		{"Sun closed", "only closed days"},
	};
	struct hours hours = parsed("Sat 10:00-11:00");

	for (int i = 0; i < ARRAY_LEN(pairs); i++) {
		if (hours_parse(pairs[i][0], &hours, &error))
			fail_msg("%s is read as %s", pairs[i][0], spelling(hours));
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
		cmocka_unit_test(openstreetmaps_spelling_is_read),
		cmocka_unit_test(every_span_that_the_menu_can_make_reads_back),
		cmocka_unit_test(what_could_mean_two_things_is_refused_with_the_cause),
		cmocka_unit_test(a_span_crosses_midnight_and_the_end_of_the_week),
		cmocka_unit_test(
			any_hours_cover_the_minutes_that_they_name_and_read_back_from_their_spelling),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
