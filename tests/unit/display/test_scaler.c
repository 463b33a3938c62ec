/* Partial updates against a full redraw and the reference, for every look and instruction set. */
#include <stdlib.h>

#include "coinop/base/rng.h"
#include "display/scaling/placement.h"
#include "display/scaling/scaler.h"
#include "reference.h"
#include "support/unit.h"

#define FRAMES 7
#define PADDING 0xa5

struct trial {
	struct surface like;
	struct display_look look;
	enum layout layout;
	bool upside_down;
	uint64_t seed;
};

static struct canvas canvas;

static size_t size_of(const struct surface *surface)
{
	return surface->pitch * surface->height;
}

static struct surface new_surface(const struct surface *like)
{
	struct surface surface = *like;

	surface.pixels = malloc(size_of(like));
	if (!surface.pixels)
		abort();
	memset(surface.pixels, PADDING, size_of(like));
	return surface;
}

static void paint_noise(struct rng *rng, struct rect area)
{
	area = rect_intersect(area, canvas_area(&canvas));
	for (int y = area.y; y < area.y + area.height; y++) {
		for (int x = area.x; x < area.x + area.width; x++)
			canvas_row(&canvas, y)[x] = rng_next(rng) & 0xffffff;
	}
}

/* Noise at first; then single bits, corners, blocks and dotted lines; and one still frame. */
static void next_canvas(struct rng *rng, int frame)
{
	if (frame == 0)
		paint_noise(rng, canvas_area(&canvas));
	for (int i = 0; frame > 0 && frame != 4 && i < 12; i++) {
		int x = rng_range(rng, -20, canvas_width(&canvas) + 20);
		int y = rng_range(rng, -20, canvas_height(&canvas) + 20);
		int size = rng_range(rng, 1, 40);

		x = clamp_int(x, 0, canvas_width(&canvas) - 1);
		y = clamp_int(y, 0, canvas_height(&canvas) - 1);
		canvas_row(&canvas, y)[x] ^= 1U << rng_range(rng, 0, 23);
		if (i < 3)
			paint_noise(rng, (struct rect){x, y, size, 41 - size});
		for (int at = x % 16; i == 3 && at < CANVAS_WIDTH; at += 16) {
			paint_noise(rng, (struct rect){at, y, 1, 1});
			paint_noise(rng, (struct rect){x, at, 1, 1});
		}
	}
}

static void copy_damage(const struct surface *to, const struct surface *from,
                        const struct damage *damage)
{
	for (const struct rect *rect = damage->rects; rect < damage->rects + damage->count;
	     rect++) {
		assert_in_range(rect->width, 1, from->width - rect->x);
		assert_in_range(rect->height, 1, from->height - rect->y);
		for (int y = rect->y; y < rect->y + rect->height; y++)
			memcpy(surface_at(to, rect->x, y), surface_at(from, rect->x, y),
			       rect->width * pixel_format_bytes(from->format));
	}
}

static void assert_same(const struct surface *a, const struct surface *b, const struct trial *trial,
                        const char *what)
{
	if (memcmp(a->pixels, b->pixels, size_of(a)) != 0)
		fail_msg("trial %d, %dx%d: %s differs", (int)trial->seed, a->width, a->height,
		         what);
}

/* Leaves the last frame's full redraw in `whole`. */
static void run_frames(const struct trial *trial, const struct surface *whole)
{
	struct scaler *partial = scaler_create(&(struct error){0}),
		      *full = scaler_create(&(struct error){0});
	struct surface buffers[2] = {new_surface(whole), new_surface(whole)};
	struct surface monitor = new_surface(whole);
	struct rng rng = rng_seeded(trial->seed, 0);
	struct damage damage;

	/* A scaler is used again when the look changes. */
	scaler_configure(partial, &(struct display_look){.rotate = 90 - trial->look.rotate % 180});
	scaler_draw(partial, &canvas, &buffers[0], 0, &damage);
	scaler_configure(partial, &trial->look);
	for (int frame = 0; frame < FRAMES; frame++) {
		/* The first frame has the other layout, and the second is the other way up. */
		canvas.layout = (trial->layout + (frame == 0)) % LAYOUT_COUNT;
		canvas.upside_down = trial->upside_down != (frame == 1);
		next_canvas(&rng, frame);
		scaler_configure(full, &trial->look);
		scaler_draw(full, &canvas, whole, 0, &damage);
		scaler_draw(partial, &canvas, &buffers[frame % 2], frame % 2, &damage);
		copy_damage(&monitor, &buffers[frame % 2], &damage);
		assert_same(&buffers[frame % 2], whole, trial, "a partial update");
		assert_same(&monitor, whole, trial, "a copy of the damage");
	}
	free(buffers[0].pixels);
	free(buffers[1].pixels);
	free(monitor.pixels);
	free(partial);
	free(full);
}

static void check_canvas(struct point size, enum pixel_format format, struct display_look look,
                         enum layout layout, bool upside_down)
{
	static unsigned trials;
	struct trial trial = {
		.look = look, .layout = layout, .upside_down = upside_down, .seed = ++trials};
	size_t pitch = (size.x + trials % 5) * pixel_format_bytes(format);

	trial.like = (struct surface){NULL, size.x, size.y, pitch, format};

	struct surface expected = new_surface(&trial.like);
	for (enum simd simd = SIMD_SCALAR; simd < SIMD_COUNT; simd++) {
		if (!simd_is_supported(simd))
			continue;

		struct surface whole = new_surface(&trial.like);
		display_use_simd(simd);
		run_frames(&trial, &whole);
		if (simd == SIMD_SCALAR)
			reference_draw(&expected, &canvas, &look,
			               placement_area(size, layout, &look));
		assert_same(&whole, &expected, &trial, simd_names[simd]);
		free(whole.pixels);
	}
	free(expected.pixels);
}

static void check_trial(struct point size, enum pixel_format format, struct display_look look)
{
	check_canvas(size, format, look, LAYOUT_LANDSCAPE, false);
}

TEST(either_layout_either_way_up_at_every_rotation)
{
	for (int choice = 0; choice < 16; choice++) {
		struct display_look look = {.rotate = 90 * (choice % 4), .fill = choice % 3 == 0};

		check_canvas((struct point){490, 650}, choice % 5 ? PIXEL_XRGB8888 : PIXEL_RGB565,
		             look, choice & 4 ? LAYOUT_PORTRAIT : LAYOUT_LANDSCAPE, choice & 8);
	}
	check_canvas((struct point){128, 160}, PIXEL_RGB565, (struct display_look){0},
	             LAYOUT_PORTRAIT, true);
}

TEST(every_look_and_format)
{
	for (int choice = 0; choice < 32; choice++) {
		struct display_look look = {.rotate = 90 * (choice % 4),
		                            .scanlines = choice & 4,
		                            .fill = choice & 8,
		                            .margin = choice % 3};
		struct point size =
			choice % 2 ? (struct point){531, 702} : (struct point){702, 531};

		check_trial(size, choice & 16 ? PIXEL_RGB565 : PIXEL_XRGB8888, look);
	}
}

TEST(every_scale_from_one_to_twelve)
{
	for (int scale = 1; scale <= 12; scale++) {
		struct point size = {CANVAS_WIDTH * scale, CANVAS_HEIGHT};
		struct display_look look = {.aspect = {4, 3}};

		check_trial(size, scale % 3 == 1 ? PIXEL_RGB565 : PIXEL_XRGB8888, look);
	}
	check_trial((struct point){320, 240}, PIXEL_XRGB8888, (struct display_look){0});
	check_trial((struct point){4096, 240}, PIXEL_XRGB8888,
	            (struct display_look){.aspect = {4, 3}});
	check_trial((struct point){330, 1700}, PIXEL_XRGB8888,
	            (struct display_look){.aspect = {4, 3}, .scanlines = true});
}

TEST(real_screens)
{
	check_trial((struct point){1920, 1080}, PIXEL_XRGB8888, (struct display_look){0});
	check_trial((struct point){720, 576}, PIXEL_XRGB8888,
	            (struct display_look){.aspect = {4, 3}, .margin = 5, .scanlines = true});
	check_trial((struct point){720, 240}, PIXEL_XRGB8888,
	            (struct display_look){.aspect = {4, 3}, .margin = 5});
	check_trial((struct point){240, 320}, PIXEL_RGB565, (struct display_look){.rotate = 270});
	check_trial((struct point){240, 240}, PIXEL_RGB565, (struct display_look){.rotate = 90});
	check_trial((struct point){160, 128}, PIXEL_RGB565,
	            (struct display_look){.scanlines = true});
	check_trial((struct point){1, 1}, PIXEL_XRGB8888, (struct display_look){0});
}

TEST(only_what_changed_is_written)
{
	struct surface surface =
		new_surface(&(struct surface){NULL, 640, 480, 2560, PIXEL_XRGB8888});
	struct scaler *scaler = scaler_create(&(struct error){0});
	struct damage damage;
	int written = 0;

	memset(&canvas, 0, sizeof(canvas));
	scaler_configure(scaler, &(struct display_look){0});
	scaler_draw(scaler, &canvas, &surface, 0, &damage);
	scaler_draw(scaler, &canvas, &surface, 0, &damage);
	assert_int_equal(damage.count, 0);

	memset(surface.pixels, PADDING, size_of(&surface));
	canvas.pixels[100][100] = 1;
	scaler_draw(scaler, &canvas, &surface, 0, &damage);
	for (size_t i = 0; i < size_of(&surface); i++)
		written += surface.pixels[i] != PADDING;
	assert_int_equal(written, 16 * 2 * 4);
	assert_int_equal(damage.count, 1);
	assert_memory_equal(damage.rects, (&(struct rect){192, 200, 16, 2}), sizeof(struct rect));
	free(scaler);
	free(surface.pixels);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_look_and_format),
		cmocka_unit_test(every_scale_from_one_to_twelve),
		cmocka_unit_test(either_layout_either_way_up_at_every_rotation),
		cmocka_unit_test(real_screens),
		cmocka_unit_test(only_what_changed_is_written),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
