#include "rig.h"

#include <stdio.h>
#include <stdlib.h>

static const uint32_t quarters[2][2] = {{0xff0000, 0x00ff00}, {0x0000ff, 0xffffff}};

struct rig rig;

static FILE *log_stream, *real_stderr;

void rig_paint(enum layout layout, bool upside_down)
{
	struct rect area = layout_area(layout);

	rig.canvas.layout = layout;
	rig.canvas.upside_down = upside_down;
	for (int y = 0; y < area.height; y++) {
		for (int x = 0; x < area.width; x++)
			canvas_row(&rig.canvas, y)[x] =
				quarters[2 * y / area.height][2 * x / area.width];
	}
}

int rig_setup(void **fixture)
{
	enum simd simd = SIMD_SCALAR;
	struct error error;

	(void)fixture;
	unsetenv("DISPLAY");
	unsetenv("WAYLAND_DISPLAY");
	sim_reset();
	rig = (struct rig){.options = {.device = "", .connector = ""},
	                   .least_cost_ns = 3 * NS_PER_MS,
	                   .most_cost_ns = 3 * NS_PER_MS,
	                   .rng = rng_seeded(1, 0)};
	rig_paint(LAYOUT_LANDSCAPE, false);
	real_stderr = stderr;
	log_stream = fmemopen(rig.log, sizeof(rig.log), "w");
	assert_true(log_stream && setvbuf(log_stream, NULL, _IONBF, 0) == 0);
	assert_true(simd_choose(&simd, &error));
	display_use_simd(simd);
	return 0;
}

int rig_teardown(void **fixture)
{
	(void)fixture;
	rig_stop();
	return fclose(log_stream);
}

void rig_start(void)
{
	struct error error;

	stderr = log_stream;
	rig.display = display_create(&rig.options, &error);
	stderr = real_stderr;
	assert_non_null(rig.display);
	rig.status = display_status(rig.display);
}

void rig_stop(void)
{
	display_destroy(rig.display);
	rig.display = NULL;
	assert_int_equal(sim.descriptors, 0);
	assert_int_equal(sim.mappings, 0);
	assert_int_equal(sim.allocations, 0);
	assert_false(sim.realtime);
}

static void draw_frame(void)
{
	uint32_t *track = canvas_row(&rig.canvas, CANVAS_HEIGHT / 4) + 16;
	uint64_t frame = rig.status->frames;

	track[frame % 128] = quarters[0][0];
	track[(frame + 1) % 128] = 0x123456;
	sim.now_ns += rng_range(&rig.rng, (int)rig.least_cost_ns, (int)rig.most_cost_ns);
	display_present(rig.display, &rig.canvas, 0);
}

struct tally rig_run(int milliseconds)
{
	int64_t start_ns = sim.now_ns, leads_ns = 0;
	uint64_t missed = rig.status->missed_flips;
	struct tally tally = {0};

	stderr = log_stream;
	while (sim.now_ns - start_ns < milliseconds * NS_PER_MS) {
		int64_t asked_ns = sim.now_ns;
		int ticks = display_wait(rig.display, -1);
		int64_t begin_ns = sim.now_ns;

		tally.longest_wait_ns = max_i64(tally.longest_wait_ns, begin_ns - asked_ns);
		if (ticks == 0)
			continue;
		draw_frame();
		tally.frames++;
		tally.unseen_frames += !rig.status->visible;
		tally.ticks += ticks;
		tally.most_ticks = max_int(tally.most_ticks, ticks);
		leads_ns += max_i64(0, sim.cards[0].flip_ns - begin_ns);
	}
	stderr = real_stderr;

	tally.elapsed_ns = sim.now_ns - start_ns;
	tally.missed = (int64_t)(rig.status->missed_flips - missed);
	tally.mean_lead_ns = leads_ns / max_i64(1, tally.frames);
	/* The service's watchdog is fed between waits. */
	assert_in_range(tally.longest_wait_ns, 0, 26 * NS_PER_MS);
	return tally;
}

int rig_logged(const char *text)
{
	int count = 0;

	for (const char *at = strstr(rig.log, text); at; at = strstr(at + 1, text))
		count++;
	return count;
}

static void assert_pixel(const struct surface *surface, int x, int y, uint32_t color)
{
	uint32_t pixel = 0;

	if (x < 0 || y < 0 || x >= surface->width || y >= surface->height)
		return;
	memcpy(&pixel, surface_at(surface, x, y), pixel_format_bytes(surface->format));
	assert_int_equal(pixel, surface->format == PIXEL_RGB565 ? pixel_to_rgb565(color) : color);
}

void rig_assert_shown(const struct surface *surface, struct rect area)
{
	int turned = rig.canvas.upside_down;

	assert_true(rig.status->visible);
	assert_non_null(surface->pixels);
	for (int down = 0; down < 2; down++) {
		for (int across = 0; across < 2; across++) {
			int x = area.x + across * (area.width - 1);
			int y = area.y + down * (area.height - 1);

			assert_true(x < surface->width && y < surface->height);
			assert_pixel(surface, x, y, quarters[down ^ turned][across ^ turned]);
			assert_pixel(surface, across ? x + 1 : x - 1, y, 0);
			assert_pixel(surface, x, down ? y + 1 : y - 1, 0);
		}
	}
}
