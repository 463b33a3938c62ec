#include "coinop/model/controls.h"
#include "replay/script.h"
#include "support/unit.h"

static struct script script;
static struct error error;

static bool parse(const char *text)
{
	script_finish(&script);
	return script_parse(&script, "in.txt", text, strlen(text), &error);
}

TEST(controls_are_held_until_the_next_line)
{
	assert_true(parse(
		"\xef\xbb\xbf# opening\r\n\r\n  5 LEFT, Fire # go\r\n7\t-\r\n9 up\n9 down right"));
	assert_int_equal(script_controls(&script, 4).seats[0], 0);
	assert_int_equal(script_controls(&script, 5).seats[0], CONTROL_LEFT | CONTROL_FIRE);
	assert_int_equal(script_controls(&script, 6).seats[0], CONTROL_LEFT | CONTROL_FIRE);
	assert_int_equal(script_controls(&script, 7).seats[0], 0);
	assert_int_equal(script_controls(&script, INT64_MAX).seats[0],
	                 CONTROL_DOWN | CONTROL_RIGHT);
	script_finish(&script);
}

TEST(the_second_seat_has_controls_of_its_own)
{
	struct tick_controls controls;

	assert_true(parse("3 left right2 FIRE2\n4 -"));
	controls = script_controls(&script, 3);
	assert_int_equal(controls.seats[0], CONTROL_LEFT);
	assert_int_equal(controls.seats[1], CONTROL_RIGHT | CONTROL_FIRE);
	controls = script_controls(&script, 4);
	assert_int_equal(controls.seats[0] | controls.seats[1], 0);
	script_finish(&script);
}

TEST(a_bad_line_is_named_with_its_cause)
{
	static const char *const cases[][2] = {
		{"0 -\n5 lefft\n", "in.txt:2: \"lefft\" is not one of"},
		{"left 5\n", "in.txt:1: \"left\" is not a tick"},
		{"-1 fire\n", "not a tick"},
		{"1.5 fire\n", "not a tick"},
		{"9 fire\n\n3 -\n", "in.txt:3: tick 3 comes after a later one"},
		{"9\n", "write - for none"},
		{"\x89PNG\x01\x02", "control character"},
	};

	for (int i = 0; i < ARRAY_LEN(cases); i++) {
		assert_false(parse(cases[i][0]));
		assert_contains(error.text, cases[i][1]);
	}
	script_finish(&script);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(controls_are_held_until_the_next_line),
		cmocka_unit_test(the_second_seat_has_controls_of_its_own),
		cmocka_unit_test(a_bad_line_is_named_with_its_cause),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
