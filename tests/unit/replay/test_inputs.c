#include "coinop/model/controls.h"
#include "replay/inputs.h"
#include "support/unit.h"

static struct inputs inputs;
static struct error error;

static bool parse(const char *text)
{
	inputs_finish(&inputs);
	return inputs_parse(&inputs, "in.txt", text, strlen(text), &error);
}

TEST(controls_are_held_until_the_next_line)
{
	assert_true(parse(
		"\xef\xbb\xbf# opening\r\n\r\n  5 LEFT, Fire # go\r\n7\t-\r\n9 up\n9 down right"));
	assert_int_equal(inputs_controls(&inputs, 4).seats[0], 0);
	assert_int_equal(inputs_controls(&inputs, 5).seats[0], CONTROL_LEFT | CONTROL_FIRE);
	assert_int_equal(inputs_controls(&inputs, 6).seats[0], CONTROL_LEFT | CONTROL_FIRE);
	assert_int_equal(inputs_controls(&inputs, 7).seats[0], 0);
	assert_int_equal(inputs_controls(&inputs, INT64_MAX).seats[0],
	                 CONTROL_DOWN | CONTROL_RIGHT);
	inputs_finish(&inputs);
}

TEST(the_second_seat_has_controls_of_its_own)
{
	struct tick_controls controls;

	assert_true(parse("3 left right2 FIRE2\n4 -"));
	controls = inputs_controls(&inputs, 3);
	assert_int_equal(controls.seats[0], CONTROL_LEFT);
	assert_int_equal(controls.seats[1], CONTROL_RIGHT | CONTROL_FIRE);
	controls = inputs_controls(&inputs, 4);
	assert_int_equal(controls.seats[0] | controls.seats[1], 0);
	inputs_finish(&inputs);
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
	inputs_finish(&inputs);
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
