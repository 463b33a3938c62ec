/* The display's settings, all the way to the canvas that the cabinet draws. */
#include "rig.h"

TEST(the_settings_choose_the_layout_of_the_pages)
{
	static const struct {
		const char *settings[3];
		enum layout layout;
	} cases[] = {
		{{NULL}, LAYOUT_LANDSCAPE},
		{{"display.rotate=270"}, LAYOUT_PORTRAIT},
		{{"display.aspect=3:4"}, LAYOUT_PORTRAIT},
		{{"display.layout=portrait"}, LAYOUT_PORTRAIT},
		{{"display.layout=landscape", "display.rotate=90"}, LAYOUT_LANDSCAPE},
	};

	for (int i = 0; i < ARRAY_LEN(cases); i++) {
		struct machine *machine = rig_start(cases[i].settings);

		machine_present(machine);
		assert_int_equal(machine->devices.canvas.layout, cases[i].layout);
		rig_stop(machine);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		scratch_test(the_settings_choose_the_layout_of_the_pages)};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
