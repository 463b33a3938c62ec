/* Canvases that change their layout, and turn over, from one frame to the next. */
#include "rig.h"

static void assert_follows_the_canvas(const struct surface *shown)
{
	rig_start();
	assert_int_equal(rig.status->layout, LAYOUT_PORTRAIT);
	for (int i = 0; i < 8; i++) {
		bool portrait = i % 2;

		rig_paint(portrait ? LAYOUT_PORTRAIT : LAYOUT_LANDSCAPE, i % 3 == 0);
		rig_run(100);
		rig_assert_shown(shown, portrait ? (struct rect){0, 0, 480, 640}
		                                 : (struct rect){80, 200, 320, 240});
	}
}

TEST(an_upright_monitor_follows_the_canvas_by_damage_clips_alone)
{
	struct sim_card *card = sim_add_monitor(480, 640, 60000);

	card->keeps_copies = true;
	assert_follows_the_canvas(&card->shown);
}

TEST(an_upright_framebuffer_follows_the_canvas)
{
	assert_follows_the_canvas(&sim_add_framebuffer(0, "panel", 480, 640, 16)->shown);
}

TEST(the_layout_follows_the_rotation_and_outlasts_the_monitor)
{
	struct sim_card *card = sim_add_monitor(480, 640, 60000);

	rig_start();
	sim_unplug(&card->connectors[0]);
	rig_run(2500);
	assert_false(rig.status->visible);
	assert_int_equal(rig.status->layout, LAYOUT_PORTRAIT);
	display_set_look(rig.display, &(struct display_look){.rotate = 90});
	rig_run(50);
	assert_int_equal(rig.status->layout, LAYOUT_LANDSCAPE);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		rig_test(an_upright_monitor_follows_the_canvas_by_damage_clips_alone),
		rig_test(an_upright_framebuffer_follows_the_canvas),
		rig_test(the_layout_follows_the_rotation_and_outlasts_the_monitor),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
