#include "base/utf8.h"
#include "base/words.h"
#include "support/unit.h"

TEST(formatting_cuts_and_says_so)
{
	char out[6];

	assert_true(text_copy(out, sizeof(out), "abc"));
	assert_false(text_append(out, sizeof(out), "%d", 1234));
	assert_string_equal(out, "abc12");
}

TEST(numbers_are_whole_and_in_range)
{
	static const char *const bad[] = {"", "x", "1x", "1.5", "11", "-2", "99999999999999999999"};
	int64_t value = 0;

	assert_true(text_to_int("-1", -1, 10, &value));
	assert_true(value == -1);
	for (int i = 0; i < ARRAY_LEN(bad); i++)
		assert_false(text_to_int(bad[i], -1, 10, &value));
}

TEST(printable_text_keeps_accents_and_loses_escapes)
{
	char text[] = "caf\xc3\xa9 \x1b[2J \xc2\x9b \xff \xed\xa0\x80 \xc0\xaf \xf4\x90\x80\x80";

	text_make_printable(text);
	assert_string_equal(text, "caf\xc3\xa9 ?[2J ?? ? ??? ?? ????");
}

TEST(the_nearest_choice_is_found_in_any_case)
{
	static const char *const choices[] = {"easy", "normal", "hard", NULL};

	assert_int_equal(text_find("HARD", choices), 2);
	assert_true(text_find("hrad", choices) < 0);
	assert_string_equal(text_nearest("HRAD", choices), "hard");
	assert_string_equal(text_nearest("norml", choices), "normal");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(formatting_cuts_and_says_so),
		cmocka_unit_test(numbers_are_whole_and_in_range),
		cmocka_unit_test(printable_text_keeps_accents_and_loses_escapes),
		cmocka_unit_test(the_nearest_choice_is_found_in_any_case),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
