/* What the service menu is told of a theme with faults. */
#include <linux/input.h>

#include "coinop/base/text.h"
#include "rig.h"

TEST(every_wrong_picture_is_listed_under_problems)
{
	static const char *const wrong[] = {"theme/cabinet/font-bold.png",
	                                    "theme/invaders/ship.png", "theme/drift/star.png"};
	char setting[PATH_MAX];

	for (int i = 0; i < ARRAY_LEN(wrong); i++)
		scratch_write(wrong[i], "GIF89a, renamed");
	text_format(setting, sizeof(setting), "cabinet.theme=%s", scratch_path("theme"));

	struct machine *machine = rig_start((const char *[]){setting, NULL});
	input_feed_key(machine->devices.input, KEY_F2, true);
	machine_tick(machine);
	assert_true(rig_is_on(machine, "service"));
	assert_int_equal(machine->facts.problem_count, ARRAY_LEN(wrong));
	for (int i = 0; i < ARRAY_LEN(wrong); i++)
		assert_contains(machine->facts.problems[i], wrong[i]);
	rig_stop(machine);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		scratch_test(every_wrong_picture_is_listed_under_problems),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
