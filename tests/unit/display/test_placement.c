#include "display/scaling/placement.h"
#include "support/unit.h"

TEST(the_picture_is_placed_as_the_manual_says)
{
	static const struct {
		struct point screen;
		struct display_look look;
		struct rect area;
	} cases[] = {
		{{1920, 1080}, {0}, {320, 60, 1280, 960}},
		{{1920, 1080}, {.fill = true}, {240, 0, 1440, 1080}},
		{{1920, 1080}, {.margin = 5}, {320, 60, 1280, 960}},
		{{1920, 1080}, {.margin = 6}, {480, 180, 960, 720}},
		{{1920, 1080}, {.rotate = 90}, {600, 60, 720, 960}},
		{{1080, 1920}, {.rotate = 270}, {60, 320, 960, 1280}},
		{{1366, 768}, {.aspect = {16, 9}}, {203, 24, 960, 720}},
		{{1280, 1024}, {0}, {0, 32, 1280, 960}},
		{{1280, 1024}, {.aspect = {4, 3}}, {0, 0, 1280, 1024}},
		{{1024, 768}, {.aspect = {16, 9}}, {128, 0, 768, 768}},
		{{720, 480}, {.aspect = {4, 3}}, {0, 0, 720, 480}},
		{{720, 480}, {.aspect = {4, 3}, .rotate = 90}, {157, 0, 405, 480}},
		{{2560, 240}, {.aspect = {4, 3}}, {0, 0, 2560, 240}},
		{{480, 320}, {0}, {80, 40, 320, 240}},
		{{240, 240}, {0}, {0, 30, 240, 180}},
		{{240, 320}, {.rotate = 90}, {0, 0, 240, 320}},
		{{7680, 4320}, {0}, {1920, 720, 3840, 2880}},
		{{1, 1}, {.margin = 20}, {0, 0, 1, 1}},
	};

	for (int i = 0; i < ARRAY_LEN(cases); i++) {
		struct rect area =
			placement_area(cases[i].screen, LAYOUT_LANDSCAPE, &cases[i].look);

		if (memcmp(&area, &cases[i].area, sizeof(area)) != 0)
			fail_msg("case %d: %dx%d at %d,%d", i, area.width, area.height, area.x,
			         area.y);
	}
}

TEST(the_layout_fills_the_screen_unless_the_look_forces_one)
{
	static const struct {
		struct point screen;
		struct display_look look;
		enum layout layout;
		struct rect area;
	} cases[] = {
		{{640, 480}, {0}, LAYOUT_LANDSCAPE, {0, 0, 640, 480}},
		{{640, 480}, {.rotate = 90}, LAYOUT_PORTRAIT, {0, 0, 640, 480}},
		{{480, 640}, {.rotate = 180}, LAYOUT_PORTRAIT, {0, 0, 480, 640}},
		{{240, 320}, {.rotate = 270}, LAYOUT_LANDSCAPE, {0, 0, 240, 320}},
		{{1920, 1080}, {.rotate = 270}, LAYOUT_PORTRAIT, {320, 60, 1280, 960}},
		{{1080, 1920}, {.fill = true}, LAYOUT_PORTRAIT, {0, 240, 1080, 1440}},
		{{720, 480}, {.aspect = {4, 3}, .rotate = 90}, LAYOUT_PORTRAIT, {0, 0, 720, 480}},
		{{320, 480}, {.aspect = {4, 3}}, LAYOUT_LANDSCAPE, {0, 0, 320, 480}},
		{{640, 480},
	         {.layout = DISPLAY_LAYOUT_PORTRAIT},
	         LAYOUT_PORTRAIT,
	         {200, 80, 240, 320}},
		{{480, 640},
	         {.layout = DISPLAY_LAYOUT_LANDSCAPE},
	         LAYOUT_LANDSCAPE,
	         {80, 200, 320, 240}},
		{{240, 240}, {.rotate = 90}, LAYOUT_LANDSCAPE, {30, 0, 180, 240}},
	};

	for (int i = 0; i < ARRAY_LEN(cases); i++) {
		enum layout layout = placement_best_layout(cases[i].screen, &cases[i].look);
		struct rect area = placement_area(cases[i].screen, layout, &cases[i].look);

		assert_int_equal(layout, cases[i].layout);
		assert_memory_equal(&area, &cases[i].area, sizeof(area));
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_picture_is_placed_as_the_manual_says),
		cmocka_unit_test(the_layout_fills_the_screen_unless_the_look_forces_one),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
