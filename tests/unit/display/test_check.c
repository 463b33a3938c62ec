/* The screen's part of `coinop doctor`, on a copy of sysfs. */
#include <stdlib.h>

#include "coinop/base/text.h"
#include "display/display.h"
#include "support/scratch.h"
#include "support/unit.h"

static char report[2048];

static void add_file(const char *folder, const char *name, const char *text)
{
	char path[128];

	text_format(path, sizeof(path), "sys/class/%s/%s", folder, name);
	scratch_write(path, text);
}

static void add_connector(const char *folder, const char *status, const char *modes)
{
	add_file(folder, "status", status);
	add_file(folder, "modes", modes);
}

static void add_framebuffer(const char *folder, const char *name, const char *bits)
{
	add_file(folder, "name", name);
	add_file(folder, "bits_per_pixel", bits);
}

static void add_pi(const char *status)
{
	add_connector("drm/card1-HDMI-A-1", "disconnected\n", "");
	add_connector("drm/card1-HDMI-A-2", status, "1920x1080\n1920x1080i\n1280x720\n");
	add_connector("drm/card1-Writeback-1", "unknown\n", "");
	add_framebuffer("graphics/fb0", "vc4drmfb\n", "16\n");
}

static void examine(struct display_options options, int warnings, int failures)
{
	struct checkup checkup = {.out = fmemopen(report, sizeof(report), "w"), .area = "screen"};

	unsetenv("DISPLAY");
	unsetenv("WAYLAND_DISPLAY");
	options.device = options.device ? options.device : "";
	options.connector = options.connector ? options.connector : "";
	display_check(scratch_path("."), &options, &checkup);
	fclose(checkup.out);
	if (checkup.warnings != warnings || checkup.failures != failures)
		fail_msg("the report is\n%s", report);
}

TEST(a_connected_monitor_is_listed_once_its_card_can_be_opened)
{
	add_pi("connected\n");
	examine((struct display_options){0}, 0, 1);
	assert_contains(report, "/dev/dri/card1: No such file");

	scratch_write("dev/dri/card1", "");
	examine((struct display_options){.connector = "hdmi-a-2", .mode = {1280, 720, 0}}, 0, 0);
	assert_string_equal(
		report, "ok    screen       HDMI-A-2 on /dev/dri/card1: connected, 1920x1080\n");
}

TEST(no_monitor_and_no_card_each_have_their_remedy)
{
	examine((struct display_options){0}, 0, 1);
	assert_contains(report, "dtoverlay=vc4-kms-v3d");
	examine((struct display_options){.kind = DISPLAY_WINDOW}, 0, 1);
	assert_contains(report, "needs a desktop");
	examine((struct display_options){.kind = DISPLAY_NONE}, 0, 0);

	add_pi("disconnected\n");
	examine((struct display_options){0}, 0, 1);
	assert_contains(report, "no monitor on HDMI-A-1, HDMI-A-2\n");
}

TEST(settings_that_cannot_be_met_come_with_the_choices)
{
	add_pi("connected\n");
	scratch_write("dev/dri/card1", "");
	examine((struct display_options){.device = "/dev/dri/card7", .connector = "DP-1"}, 2, 0);
	assert_contains(report, "display.device = /dev/dri/card7");
	assert_contains(report, "one of HDMI-A-2\n");
	examine((struct display_options){.mode = {800, 600, 0}}, 1, 0);
	assert_contains(report, "one of 1920x1080, 1280x720\n");
}

TEST(framebuffers_are_judged_by_their_depth)
{
	add_framebuffer("graphics/fb0", "old\n", "8\n");
	add_framebuffer("graphics/fb1", "fb_ili9341\n", "16\n");
	scratch_write("dev/fb1", "");
	examine((struct display_options){0}, 1, 0);
	assert_contains(report, "/dev/fb1: framebuffer fb_ili9341, 16 bits");
	examine((struct display_options){.kind = DISPLAY_KMS}, 0, 1);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		scratch_test(a_connected_monitor_is_listed_once_its_card_can_be_opened),
		scratch_test(no_monitor_and_no_card_each_have_their_remedy),
		scratch_test(settings_that_cannot_be_met_come_with_the_choices),
		scratch_test(framebuffers_are_judged_by_their_depth),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
