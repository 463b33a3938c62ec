/* Screens that are absent, late, lost or taken. */
#include "rig.h"

static const struct rect vga = {0, 0, 640, 480};

static struct sim_card *start_on_monitor(void)
{
	struct sim_card *card = sim_add_monitor(640, 480, 60000);

	rig_start();
	rig_run(2000);
	return card;
}

TEST(a_healthy_screen_is_never_probed_and_the_console_comes_back)
{
	struct sim_card *card = start_on_monitor();
	struct sim_card before = *card;

	assert_false(card->shows_console);
	assert_int_equal(rig_run(5000).missed, 0);
	assert_int_equal(card->probes, before.probes);
	assert_int_equal(card->property_reads, before.property_reads);
	assert_int_equal(card->mode_sets, 1);
	assert_string_equal(rig.log, "coinop: screen: kms card0 HDMI-A-1 640x480 60 Hz\n");
	rig_stop();
	assert_true(card->shows_console);
	assert_int_equal(card->switch_offs, 0);
}

TEST(a_late_driver_and_a_late_monitor_are_waited_for_at_full_speed)
{
	drmModeModeInfo mode = sim_mode(640, 480, 60000, 0);

	rig_start();
	assert_in_range(rig_run(5000).ticks, 299, 301);
	assert_false(rig.status->visible);
	assert_int_equal(rig_logged("no graphics card"), 1);

	struct sim_connector *connector = sim_add_connector(1, DRM_MODE_CONNECTOR_HDMIA);
	assert_int_equal(rig_run(5000).most_ticks, 1);
	assert_int_equal(rig_logged("no monitor on HDMI-A-1"), 1);
	assert_contains(rig.status->screen, "no monitor on HDMI-A-1");

	sim_plug(connector, &mode, 1);
	sim.uevent = true;
	rig_run(300);
	rig_assert_shown(&sim.cards[1].shown, vga);
}

TEST(unplugging_is_noticed_with_a_uevent_and_without)
{
	struct sim_card *card = start_on_monitor();
	drmModeModeInfo mode = card->mode;

	for (int announced = 0; announced < 2; announced++) {
		sim_unplug(&card->connectors[0]);
		sim.uevent = announced;
		rig_run(announced ? 100 : 1100);
		assert_false(rig.status->visible);
		rig_run(3000);

		sim_plug(&card->connectors[0], &mode, 1);
		sim.uevent = announced;
		rig_run(announced ? 400 : 1400);
		rig_assert_shown(&card->shown, vga);
	}
	assert_int_equal(rig_logged("no monitor"), 2);
}

TEST(a_swapped_monitor_gets_its_own_mode)
{
	struct sim_card *card = start_on_monitor();
	drmModeModeInfo mode = sim_mode(1024, 768, 60000, 0);

	sim_plug(&card->connectors[0], &mode, 1);
	sim.uevent = true;
	rig_run(500);
	rig_assert_shown(&card->shown, (struct rect){32, 24, 960, 720});
	assert_int_equal(rig_logged("screen: kms card0 HDMI-A-1 1024x768"), 1);
	assert_int_equal(card->switch_offs, 1);
}

TEST(a_second_monitor_does_not_disturb_the_first)
{
	struct sim_connector *other = sim_add_connector(0, DRM_MODE_CONNECTOR_HDMIA);
	struct sim_card *card = start_on_monitor();

	sim_plug(other, &card->mode, 1);
	sim.uevent = true;

	struct tally tally = rig_run(3000);
	assert_int_equal(tally.missed + tally.unseen_frames, 0);
	assert_int_equal(card->mode_sets, 1);
}

TEST(a_failed_link_is_trained_again)
{
	struct sim_card *card = start_on_monitor();

	card->connectors[0].link_is_bad = true;
	sim.uevent = true;
	rig_run(500);
	assert_false(card->connectors[0].link_is_bad);
	rig_assert_shown(&card->shown, vga);
}

TEST(a_lost_flip_is_timed_out_and_the_output_restarted_as_the_loop_turns)
{
	struct sim_card *card = start_on_monitor();

	card->is_wedged = true;
	assert_true(rig_run(12000).unseen_frames > 9 * TICKS_PER_SECOND);
	assert_int_equal(card->mode_sets, 2);
	assert_int_equal(rig_logged("a page flip never completed"), 1);
	assert_int_equal(rig_run(1000).missed, 0);
	rig_assert_shown(&card->shown, vga);
}

TEST(a_refused_commit_costs_one_frame_and_no_damage_is_lost)
{
	sim.cards[0].keeps_copies = true;
	struct sim_card *card = sim_add_monitor(320, 240, 60000);

	rig_start();
	rig_run(200);
	card->flips_to_refuse = 1;
	rig.canvas.pixels[200][200] = 0;

	struct tally tally = rig_run(200);
	assert_int_equal(tally.missed, 1);
	assert_int_equal(tally.unseen_frames, 0);
	assert_int_equal(card->mode_sets, 1);
}

TEST(commits_that_stay_refused_get_the_mode_set_again_and_one_complaint)
{
	struct sim_card *card = start_on_monitor();

	card->flips_to_refuse = 1000;
	rig_run(6000);
	assert_in_range(card->mode_sets, 3, 8);
	assert_int_equal(rig_logged("page flips are refused (Invalid argument)"), 1);
	assert_int_equal(rig_logged("\n"), 3);

	card->flips_to_refuse = 0;
	rig_run(2000);
	rig_assert_shown(&card->shown, vga);
}

TEST(damage_clips_are_small_and_enough_for_any_driver)
{
	struct sim_card *card = sim_add_monitor(640, 480, 60000);

	card->keeps_copies = true;
	card->pitch_step = 1024;
	rig_start();
	rig_run(100);
	card->damaged_pixels = 0;

	/* The dot and its last two places lie in two cells at most, of 16 by 2 screen pixels. */
	int64_t frames = rig_run(500).frames;
	assert_in_range(card->damaged_pixels, 32 * frames, 64 * frames);

	display_set_look(rig.display, &(struct display_look){.margin = 10});
	rig_run(100);
	rig_assert_shown(&card->shown, (struct rect){160, 120, 320, 240});
}

TEST(a_held_master_is_named_and_waited_for_and_fbdev_is_left_alone)
{
	struct sim_card *card = sim_add_monitor(640, 480, 60000);

	sim_add_framebuffer(0, "vc4drmfb", 640, 480, 16);
	card->master_is_held = true;
	rig_start();
	rig_run(5000);
	assert_false(rig.status->visible);
	assert_int_equal(sim.mappings, 0);
	assert_int_equal(rig_logged("another program holds /dev/dri/card0 as DRM master"), 1);
	assert_int_equal(rig_logged("Plymouth"), 1);

	card->master_is_held = false;
	rig_run(1400);
	rig_assert_shown(&card->shown, vga);
}

TEST(the_firmware_card_gives_way_to_the_real_driver)
{
	struct sim_card *firmware = start_on_monitor();

	firmware->present = false;
	sim_plug(sim_add_connector(1, DRM_MODE_CONNECTOR_HDMIA), &firmware->mode, 1);
	rig_run(1500);
	rig_assert_shown(&sim.cards[1].shown, vga);
}

TEST(stopping_in_the_middle_of_anything_leaves_nothing_behind)
{
	struct sim_card *card = sim_add_monitor(320, 240, 60000);

	for (int milliseconds = 0; milliseconds < 400; milliseconds += 25) {
		rig_start();
		rig_run(1000);
		card->connectors[0].link_is_bad = sim.uevent = true;
		rig_run(milliseconds);
		rig_stop();
		assert_true(card->shows_console);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		rig_test(a_healthy_screen_is_never_probed_and_the_console_comes_back),
		rig_test(a_late_driver_and_a_late_monitor_are_waited_for_at_full_speed),
		rig_test(unplugging_is_noticed_with_a_uevent_and_without),
		rig_test(a_swapped_monitor_gets_its_own_mode),
		rig_test(a_second_monitor_does_not_disturb_the_first),
		rig_test(a_failed_link_is_trained_again),
		rig_test(a_lost_flip_is_timed_out_and_the_output_restarted_as_the_loop_turns),
		rig_test(a_refused_commit_costs_one_frame_and_no_damage_is_lost),
		rig_test(commits_that_stay_refused_get_the_mode_set_again_and_one_complaint),
		rig_test(damage_clips_are_small_and_enough_for_any_driver),
		rig_test(a_held_master_is_named_and_waited_for_and_fbdev_is_left_alone),
		rig_test(the_firmware_card_gives_way_to_the_real_driver),
		rig_test(stopping_in_the_middle_of_anything_leaves_nothing_behind),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
