/* What the service menu is told of a theme with faults, and of text that its font lacks. */
#include <linux/input.h>

#include "coinop/base/text.h"
#include "png/png_file.h"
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

static struct machine *start_with_slides(void)
{
	static char setting[PATH_MAX];

	scratch_write("theme/slides/1.png", "cut short");
	scratch_write("theme/slides/2.jpg", "");
	assert_true(image_save(scratch_path("theme/slides/3.png"), (uint32_t[]){0x123456}, 1, 1,
	                       ERROR_IGNORED));
	text_format(setting, sizeof(setting), "cabinet.theme=%s", scratch_path("theme"));
	return rig_start((const char *[]){setting, NULL});
}

TEST(slides_come_after_the_first_frame_and_a_bad_one_stops_no_other)
{
	struct machine *machine = start_with_slides();

	assert_int_equal(machine->artwork.slide_count, 0);
	for (int i = 0; i < 600 && machine->artwork.slide_count == 0; i++)
		machine_frame(machine);
	assert_int_equal(machine->artwork.slides[0].fitted[0].pixels[0], 0xff123456);
	input_feed_key(machine->devices.input, KEY_F2, true);
	machine_tick(machine);
	assert_int_equal(machine->facts.problem_count, 2);
	assert_contains(machine->facts.problems[0], "slides/2.jpg: a slide must be a PNG; save");
	assert_contains(machine->facts.problems[1], "slides/1.png: is not a PNG; save");
	rig_stop(machine);
}

TEST(the_cabinet_may_stop_while_a_slide_is_being_read)
{
	struct machine *machine = start_with_slides();

	machine->slide_loader.next = 1;
	slide_loader_update(&machine->slide_loader);
	rig_stop(machine);
}

TEST(a_character_that_cannot_be_drawn_is_listed_under_problems)
{
	struct machine *machine =
		rig_start((const char *[]){"venue.name=Кафе «Ώρα»", "venue.message=Бар 東", NULL});

	input_feed_key(machine->devices.input, KEY_F2, true);
	machine_tick(machine);
	assert_int_equal(machine->facts.problem_count, 1);
	assert_contains(machine->facts.problems[0],
	                "venue.message: the font has no \"東\" (U+6771)");
	rig_stop(machine);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		scratch_test(every_wrong_picture_is_listed_under_problems),
		scratch_test(slides_come_after_the_first_frame_and_a_bad_one_stops_no_other),
		scratch_test(the_cabinet_may_stop_while_a_slide_is_being_read),
		scratch_test(a_character_that_cannot_be_drawn_is_listed_under_problems),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
