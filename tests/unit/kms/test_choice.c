/* Which card, connector and mode get the picture. */
#include "display/outputs/kms_connector_choice.h"
#include "rig.h"

#define HDMI DRM_MODE_CONNECTOR_HDMIA
#define PREFERRED DRM_MODE_TYPE_PREFERRED

static struct sim_connector *add_vga_monitor(int card)
{
	drmModeModeInfo mode = sim_mode(640, 480, 60000, PREFERRED);
	struct sim_connector *connector = sim_add_connector(card, HDMI);

	sim_plug(connector, &mode, 1);
	return connector;
}

static drmModeModeInfo interlaced(int width, int height, int fields_millihertz, uint32_t type)
{
	drmModeModeInfo mode = sim_mode(width, height, fields_millihertz / 2, type);

	mode.flags |= DRM_MODE_FLAG_INTERLACE;
	return mode;
}

static void add_composite(uint32_t ntsc_type, uint32_t pal_type)
{
	const drmModeModeInfo modes[] = {interlaced(720, 576, 50000, pal_type),
	                                 interlaced(720, 480, 59940, ntsc_type),
	                                 sim_mode(720, 240, 60000, 0)};
	struct sim_connector *connector = sim_add_connector(0, DRM_MODE_CONNECTOR_Composite);

	sim_plug(connector, modes, ARRAY_LEN(modes));
	connector->connection = DRM_MODE_UNKNOWNCONNECTION;
}

static void start_and_expect(const char *screen)
{
	rig_start();
	rig_run(100);
	assert_string_equal(rig.status->screen, screen);
}

static void expect_of_modes(const drmModeModeInfo *modes, int count, const char *screen)
{
	sim_plug(sim_add_connector(0, HDMI), modes, count);
	start_and_expect(screen);
}

TEST(a_card_with_no_outputs_and_one_with_no_monitor_are_passed_over)
{
	sim.cards[0].present = true;
	sim_add_connector(1, HDMI);
	sim_add_connector(2, HDMI);
	add_vga_monitor(2);
	start_and_expect("kms card2 HDMI-A-2 640x480 60 Hz");
	rig_assert_shown(&sim.cards[2].shown, (struct rect){0, 0, 640, 480});
	assert_int_equal(sim.descriptors, 1);
}

TEST(a_4k_television_at_30_hz_gets_1080p_at_60)
{
	const drmModeModeInfo modes[] = {
		sim_mode(3840, 2160, 30000, PREFERRED), sim_mode(3840, 2160, 60000, 0),
		sim_mode(1920, 1200, 60000, 0),         sim_mode(1920, 1080, 120000, 0),
		interlaced(1920, 1080, 60000, 0),       sim_mode(1920, 1080, 60000, 0),
		sim_mode(1920, 1080, 50000, 0),         sim_mode(1280, 720, 60000, 0)};

	expect_of_modes(modes, ARRAY_LEN(modes), "kms card0 HDMI-A-1 1920x1080 60 Hz");
	rig_assert_shown(&sim.cards[0].shown, (struct rect){320, 60, 1280, 960});
}

TEST(a_mode_larger_than_the_panel_is_not_taken_for_its_60_hz)
{
	const drmModeModeInfo modes[] = {sim_mode(1024, 768, 75000, PREFERRED),
	                                 sim_mode(1600, 1200, 60000, 0)};

	expect_of_modes(modes, ARRAY_LEN(modes), "kms card0 HDMI-A-1 1024x768 75 Hz");
}

TEST(with_no_preferred_mode_the_largest_at_60_hz_is_taken)
{
	const drmModeModeInfo modes[] = {
		interlaced(1920, 1080, 60000, 0), sim_mode(1280, 720, 50000, 0),
		sim_mode(1280, 720, 60000, 0), sim_mode(1024, 768, 60000, 0)};

	expect_of_modes(modes, ARRAY_LEN(modes), "kms card0 HDMI-A-1 1280x720 60 Hz");
}

TEST(a_panel_keeps_its_own_mode_though_it_accepts_a_larger)
{
	const drmModeModeInfo modes[] = {sim_mode(1280, 720, 59940, PREFERRED),
	                                 sim_mode(1920, 1080, 60000, 0)};

	expect_of_modes(modes, ARRAY_LEN(modes), "kms card0 HDMI-A-1 1280x720 60 Hz");
}

TEST(an_ultrawide_monitor_gets_its_own_mode_and_a_4k_television_does_not)
{
	drmModeModeInfo modes[] = {sim_mode(2560, 1080, 60000, PREFERRED),
	                           sim_mode(2560, 1080, 60000, 0), sim_mode(1920, 1080, 60000, 0)};

	expect_of_modes(modes, ARRAY_LEN(modes), "kms card0 HDMI-A-1 2560x1080 60 Hz");
	rig_assert_shown(&sim.cards[0].shown, (struct rect){640, 60, 1280, 960});
	rig_stop();

	modes[0] = sim_mode(3840, 2160, 60000, PREFERRED);
	sim_plug(sim.cards[0].connectors, modes, ARRAY_LEN(modes));
	start_and_expect("kms card0 HDMI-A-1 1920x1080 60 Hz");
}

TEST(the_kernels_video_option_comes_next_after_the_setting)
{
	const drmModeModeInfo modes[] = {sim_mode(1024, 768, 60000, PREFERRED),
	                                 sim_mode(800, 600, 60000, 0),
	                                 interlaced(1280, 1024, 50000, DRM_MODE_TYPE_USERDEF)};
	char in_use[32];

	expect_of_modes(modes, ARRAY_LEN(modes), "kms card0 HDMI-A-1 1280x1024i 50 Hz");
	rig_stop();
	rig.options.mode.width = 800;
	rig.options.mode.height = 600;
	start_and_expect("kms card0 HDMI-A-1 800x600 60 Hz");
	rig_stop();
	assert_false(kms_read_mode_in_use("/dev/dri/card0", "HDMI-A-2", in_use, sizeof(in_use)));
}

TEST(a_15_khz_tube_is_filled_whatever_its_width_and_a_small_lcd_is_not)
{
	static const struct {
		int width, height, millihertz;
		int picture_width;
	} screens[] = {{2560, 240, 60000, 2560}, {1920, 240, 60000, 1920},
	               {506, 240, 60000, 506},   {512, 288, 50000, 512},
	               {384, 256, 57000, 384},   {2560, 240, 120000, 2560},
	               {400, 240, 60000, 320}};

	for (int i = 0; i < ARRAY_LEN(screens); i++) {
		int width = screens[i].width, picture_width = screens[i].picture_width;

		sim_reset();
		sim_add_monitor(width, screens[i].height, screens[i].millihertz);
		rig_start();
		rig_run(100);
		rig_assert_shown(&sim.cards[0].shown,
		                 (struct rect){(width - picture_width) / 2, 0, picture_width,
		                               screens[i].height});
		rig_stop();
	}
}

TEST(a_panel_is_turned_as_it_is_mounted_unless_the_setting_says_otherwise)
{
	/* The picture's top left is red. By the kernel's orientation, the corner that it goes to.
	 */
	static const struct point corners[] = {{0, 0}, {1, 1}, {0, 1}, {1, 0}};

	for (int orientation = 0; orientation < ARRAY_LEN(corners); orientation++) {
		bool sideways = orientation >= 2;
		struct point size = sideways ? (struct point){480, 640} : (struct point){640, 480};
		struct point corner = corners[orientation];
		uint32_t pixel;

		sim_reset();
		sim_add_monitor(size.x, size.y, 60000)->connectors[0].orientation = orientation;
		rig.options.look.follows_panel = true;
		rig_start();
		rig_run(100);
		memcpy(&pixel,
		       surface_at(&sim.cards[0].shown, corner.x * (size.x - 1),
		                  corner.y * (size.y - 1)),
		       sizeof(pixel));
		assert_int_equal(pixel, 0xff0000);
		assert_int_equal(rig.status->layout, LAYOUT_LANDSCAPE);

		sim_unplug(sim.cards[0].connectors);
		rig_run(2000);
		assert_int_equal(rig.status->layout, LAYOUT_LANDSCAPE);
		display_set_look(rig.display, &(struct display_look){0});
		assert_int_equal(rig.status->layout, sideways ? LAYOUT_PORTRAIT : LAYOUT_LANDSCAPE);
		rig_stop();
	}
}

TEST(padded_rows_are_honoured)
{
	sim_add_monitor(1366, 768, 60000)->pitch_step = 64;
	start_and_expect("kms card0 HDMI-A-1 1366x768 60 Hz");
	assert_int_equal(sim.cards[0].shown.pitch, 5504);
	rig_assert_shown(&sim.cards[0].shown, (struct rect){203, 24, 960, 720});
}

TEST(composite_is_filled_at_4_to_3_and_gives_way_to_a_monitor)
{
	drmModeModeInfo mode = sim_mode(640, 480, 60000, PREFERRED);

	add_composite(PREFERRED, 0);
	struct sim_connector *hdmi = sim_add_connector(0, HDMI);
	start_and_expect("kms card0 Composite-1 720x480i 60 Hz");
	rig_assert_shown(&sim.cards[0].shown, (struct rect){0, 0, 720, 480});
	assert_int_equal(rig_run(3000).most_ticks, 1);

	sim_plug(hdmi, &mode, 1);
	rig_run(2000);
	assert_string_equal(rig.status->screen, "kms card0 HDMI-A-1 640x480 60 Hz");
}

TEST(a_monitor_that_is_switched_off_is_waited_for_unless_composite_is_named)
{
	add_composite(PREFERRED, 0);
	struct sim_connector *hdmi = add_vga_monitor(0);
	start_and_expect("kms card0 HDMI-A-1 640x480 60 Hz");
	sim_unplug(hdmi);
	rig_run(3000);
	assert_false(rig.status->visible);

	sim_plug(hdmi, &sim.cards[0].mode, 1);
	rig_run(1500);
	assert_string_equal(rig.status->screen, "kms card0 HDMI-A-1 640x480 60 Hz");
	rig_stop();

	struct sim_monitor *television = &sim.cards[0].connectors[0].monitor;
	television->mode_count = 0;
	rig.options.connector = "Composite-1";
	start_and_expect("kms card0 HDMI-A-1 640x480 60 Hz");
	television->mode_count = 2;
	sim.uevent = true;
	rig_run(1000);
	assert_string_equal(rig.status->screen, "kms card0 Composite-1 720x480i 60 Hz");
}

TEST(composite_that_always_reads_as_connected_is_still_a_last_resort)
{
	add_composite(PREFERRED, 0);
	sim.cards[0].connectors[0].connection = DRM_MODE_CONNECTED;
	start_and_expect("kms card0 Composite-1 720x480i 60 Hz");
	sim.uevent = true;
	rig_run(2000);
	assert_true(rig.status->visible);

	struct sim_connector *hdmi = add_vga_monitor(1);
	sim.uevent = true;
	rig_run(2000);
	assert_string_equal(rig.status->screen, "kms card1 HDMI-A-1 640x480 60 Hz");
	sim_unplug(hdmi);
	rig_run(3000);
	assert_false(rig.status->visible);
}

TEST(a_driver_that_flips_whole_frames_misses_none_and_keeps_the_speed)
{
	add_composite(PREFERRED, 0);
	sim.cards[0].flips_whole_frames = true;
	rig_start();

	struct tally tally = rig_run(10000);
	assert_int_equal(tally.missed, 0);
	assert_in_range(tally.frames, 297, 303);
	assert_in_range(tally.ticks, 595, 603);

	rig.least_cost_ns = rig.most_cost_ns = 40 * NS_PER_MS;
	assert_true(rig_run(1000).missed > 10);
}

TEST(a_pal_television_keeps_its_standard_and_the_game_its_speed)
{
	add_composite(0, PREFERRED);
	rig.options.look.margin = 5;
	start_and_expect("kms card0 Composite-1 720x576i 50 Hz");
	rig_assert_shown(&sim.cards[0].shown, (struct rect){36, 29, 648, 518});
	assert_in_range(rig_run(10000).ticks, 597, 603);
}

TEST(settings_choose_card_connector_and_mode)
{
	const drmModeModeInfo modes[] = {sim_mode(1024, 768, 60000, PREFERRED),
	                                 sim_mode(800, 600, 60000, 0),
	                                 sim_mode(800, 600, 75000, 0)};

	add_vga_monitor(0);
	add_vga_monitor(1);
	sim_plug(sim_add_connector(1, HDMI), modes, ARRAY_LEN(modes));
	rig.options = (struct display_options){
		.device = "/dev/dri/card1", .connector = "hdmi-a-2", .mode = {800, 600, 75}};
	start_and_expect("kms card1 HDMI-A-2 800x600 75 Hz");
	assert_int_equal(sim.cards[1].connector, 1);
	assert_int_equal(rig_logged("warning"), 0);
}

TEST(settings_that_cannot_be_met_are_named_once_and_leave_a_picture)
{
	add_vga_monitor(0);
	rig.options = (struct display_options){
		.device = "/dev/dri/card1", .connector = "DP-1", .mode = {800, 600, 0}};
	start_and_expect("kms card0 HDMI-A-1 640x480 60 Hz");
	sim.uevent = true;
	rig_run(3000);
	assert_true(rig.status->visible);
	assert_int_equal(rig_logged("display.device = /dev/dri/card1, display.connector = DP-1, "
	                            "display.mode = 800x600 cannot be had"),
	                 1);

	drmModeModeInfo mode = sim_mode(800, 600, 60000, 0);
	sim_plug(sim_add_connector(1, DRM_MODE_CONNECTOR_DisplayPort), &mode, 1);
	sim.uevent = true;
	rig_run(500);
	assert_string_equal(rig.status->screen, "kms card1 DP-1 800x600 60 Hz");
}

TEST(a_mode_that_the_driver_refuses_gives_way_to_one_that_it_takes)
{
	drmModeModeInfo modes[SIM_MODES];

	for (int i = 0; i < SIM_MODES; i++)
		modes[i] = sim_mode(816 - 16 * i, 480, 60000, 0);
	sim.cards[0].fastest_clock = modes[1].clock;
	expect_of_modes(modes, SIM_MODES, "kms card0 HDMI-A-1 800x480 60 Hz");
	rig_stop();

	sim.cards[0].fastest_clock = modes[SIM_MODES - 1].clock;
	start_and_expect("kms card0 HDMI-A-1 640x480 60 Hz");
	rig_stop();

	sim.cards[0].fastest_clock = 1;
	start_and_expect("/dev/dri/card0: the driver refuses every mode of HDMI-A-1 "
	                 "(Invalid argument); see dmesg");
}

TEST(a_driver_without_atomic_is_flipped_by_the_legacy_calls)
{
	struct sim_card *card = sim_add_monitor(640, 480, 60000);

	card->no_atomic = true;
	start_and_expect("kms card0 HDMI-A-1 640x480 60 Hz");
	rig_run(1000);
	rig_assert_shown(&card->shown, (struct rect){0, 0, 640, 480});
	assert_int_equal(card->legacy_flips, rig.status->frames);
	rig_stop();
	assert_true(card->shows_console);
}

TEST(a_card_that_we_may_not_open_is_named_with_the_remedy)
{
	sim_add_monitor(640, 480, 60000)->denied = true;
	start_and_expect("/dev/dri/card0: Permission denied; add this user to the group video, "
	                 "and log in again");
	assert_false(rig.status->visible);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		rig_test(a_card_with_no_outputs_and_one_with_no_monitor_are_passed_over),
		rig_test(a_4k_television_at_30_hz_gets_1080p_at_60),
		rig_test(a_mode_larger_than_the_panel_is_not_taken_for_its_60_hz),
		rig_test(with_no_preferred_mode_the_largest_at_60_hz_is_taken),
		rig_test(a_panel_keeps_its_own_mode_though_it_accepts_a_larger),
		rig_test(an_ultrawide_monitor_gets_its_own_mode_and_a_4k_television_does_not),
		rig_test(the_kernels_video_option_comes_next_after_the_setting),
		rig_test(a_15_khz_tube_is_filled_whatever_its_width_and_a_small_lcd_is_not),
		rig_test(a_panel_is_turned_as_it_is_mounted_unless_the_setting_says_otherwise),
		rig_test(padded_rows_are_honoured),
		rig_test(composite_is_filled_at_4_to_3_and_gives_way_to_a_monitor),
		rig_test(a_monitor_that_is_switched_off_is_waited_for_unless_composite_is_named),
		rig_test(composite_that_always_reads_as_connected_is_still_a_last_resort),
		rig_test(a_driver_that_flips_whole_frames_misses_none_and_keeps_the_speed),
		rig_test(a_pal_television_keeps_its_standard_and_the_game_its_speed),
		rig_test(settings_choose_card_connector_and_mode),
		rig_test(settings_that_cannot_be_met_are_named_once_and_leave_a_picture),
		rig_test(a_mode_that_the_driver_refuses_gives_way_to_one_that_it_takes),
		rig_test(a_driver_without_atomic_is_flipped_by_the_legacy_calls),
		rig_test(a_card_that_we_may_not_open_is_named_with_the_remedy),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
