#include "rig.h"

static struct sim_framebuffer *start_on_panel(int width, int height, int bits)
{
	struct sim_framebuffer *panel = sim_add_framebuffer(1, "fb_st7789v", width, height, bits);

	rig_start();
	rig_run(100);
	return panel;
}

TEST(a_framebuffer_alone_is_used_and_paced_by_the_timer)
{
	struct sim_framebuffer *panel = start_on_panel(800, 600, 32);

	assert_string_equal(rig.status->screen, "fbdev fb1 800x600 XRGB8888");
	rig_assert_shown(&panel->shown, (struct rect){80, 60, 640, 480});

	struct tally tally = rig_run(5000);
	assert_in_range(tally.frames, 299, 301);
	assert_int_equal(tally.ticks, tally.frames);
	assert_int_equal(tally.missed, 0);

	rig_stop();
	assert_int_equal(*surface_at(&panel->shown, 400, 400), 0);
}

TEST(panels_smaller_than_the_canvas_show_all_of_it)
{
	rig_assert_shown(&start_on_panel(240, 240, 16)->shown, (struct rect){0, 30, 240, 180});
	rig_stop();
	sim_reset();
	rig_assert_shown(&start_on_panel(160, 128, 16)->shown, (struct rect){0, 4, 160, 120});
	assert_string_equal(rig.status->screen, "fbdev fb1 160x128 RGB565");
}

TEST(an_upright_panel_is_filled_by_turning)
{
	uint16_t corner = 0;

	rig.options.look.rotate = 90;
	struct sim_framebuffer *panel = start_on_panel(240, 320, 16);
	memcpy(&corner, surface_at(&panel->shown, 239, 0), sizeof(corner));
	assert_int_equal(corner, 0xf800);
	memcpy(&corner, surface_at(&panel->shown, 0, 0), sizeof(corner));
	assert_int_equal(corner, 0x001f);
}

TEST(a_framebuffer_that_cannot_be_drawn_on_is_named)
{
	struct sim_framebuffer *panel = start_on_panel(320, 240, 8);

	assert_contains(rig.status->screen, "/dev/fb1: its 8-bit pixels are neither");
	panel->mode.bits_per_pixel = 32;
	rig_run(1100);
	assert_contains(rig.status->screen, "/dev/fb1: its 320x240 mode does not fit its memory");
	assert_false(rig.status->visible);
}

TEST(the_emulation_of_a_card_with_no_monitor_is_no_screen_but_a_panel_is)
{
	sim_add_connector(0, DRM_MODE_CONNECTOR_HDMIA);
	sim_add_framebuffer(0, "virtio_gpudrmfb", 640, 480, 32);
	rig_start();
	assert_contains(rig.status->screen, "no monitor on HDMI-A-1");

	sim_add_framebuffer(1, "fb_ili9341", 320, 240, 16);
	rig_run(1200);
	assert_string_equal(rig.status->screen, "fbdev fb1 320x240 RGB565");
}

TEST(a_framebuffer_that_is_asked_for_beats_kms)
{
	sim_add_monitor(640, 480, 60000);
	sim_add_framebuffer(0, "vc4drmfb", 640, 480, 16);
	rig.options.device = "/dev/fb1";
	start_on_panel(320, 240, 16);
	assert_string_equal(rig.status->screen, "fbdev fb1 320x240 RGB565");

	sim.framebuffers[1].present = false;
	rig_run(1500);
	assert_contains(rig.status->screen, "kms card0");
	assert_int_equal(rig_logged("display.device = /dev/fb1 cannot be had"), 1);
	rig_stop();

	rig.options =
		(struct display_options){.kind = DISPLAY_FBDEV, .device = "", .connector = ""};
	rig_start();
	assert_string_equal(rig.status->screen, "fbdev fb0 640x480 RGB565");
}

TEST(the_boot_framebuffer_gives_way_to_a_driver_that_loads_late)
{
	start_on_panel(640, 480, 32);
	sim_add_monitor(640, 480, 60000);
	sim.uevent = true;
	rig_run(300);
	assert_contains(rig.status->screen, "kms card0");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		rig_test(a_framebuffer_alone_is_used_and_paced_by_the_timer),
		rig_test(panels_smaller_than_the_canvas_show_all_of_it),
		rig_test(an_upright_panel_is_filled_by_turning),
		rig_test(a_framebuffer_that_cannot_be_drawn_on_is_named),
		rig_test(the_emulation_of_a_card_with_no_monitor_is_no_screen_but_a_panel_is),
		rig_test(a_framebuffer_that_is_asked_for_beats_kms),
		rig_test(the_boot_framebuffer_gives_way_to_a_driver_that_loads_late),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
