#include <limits.h>
#include <stdlib.h>

#include "coinop/art/sprite.h"
#include "coinop/base/rng.h"
#include "coinop/gfx/canvas.h"
#include "gfx/recolor.h"
#include "support/unit.h"

#define PAPER 0x204060
#define INK 0xf0a010
#define SPRITE_WIDTH 7
#define SPRITE_HEIGHT 5
#define SPRITE_FRAMES 3

enum stroke {
	PLOT,
	FILL,
	OUTLINE,
	BLEND,
	SPRITE,
	SILHOUETTE,
	BACKDROP,
	STROKE_COUNT,
};

struct drawing {
	enum stroke stroke;
	struct rect clip, area;
	int frame, opacity;
};

static struct canvas canvas;
static uint32_t strip[SPRITE_HEIGHT][SPRITE_FRAMES][SPRITE_WIDTH];

static void draw(const struct drawing *drawing)
{
	struct sprite sprite = {SPRITE_WIDTH, SPRITE_HEIGHT, SPRITE_FRAMES,
	                        .pixels = (void *)strip};
	struct rect area = drawing->area;
	uint32_t ink = 0x55000000 | INK; /* the top byte must not reach the canvas */

	canvas_clear(&canvas, PAPER);
	canvas_clip(&canvas, drawing->clip);
	if (drawing->stroke == PLOT)
		canvas_plot(&canvas, area.x, area.y, ink);
	else if (drawing->stroke == FILL)
		canvas_fill(&canvas, area, ink);
	else if (drawing->stroke == OUTLINE)
		canvas_outline(&canvas, area, ink);
	else if (drawing->stroke == BLEND)
		canvas_blend(&canvas, area, ink, drawing->opacity);
	else if (drawing->stroke == SPRITE)
		canvas_sprite(&canvas, &sprite, drawing->frame, area.x, area.y);
	else if (drawing->stroke == BACKDROP)
		canvas_backdrop(&canvas, &sprite, drawing->frame, area.x, area.y);
	else
		canvas_silhouette(&canvas, &sprite, drawing->frame, area.x, area.y, ink);
}

static bool contains(struct rect area, int64_t x, int64_t y)
{
	return x >= area.x && y >= area.y && x - area.x < area.width && y - area.y < area.height;
}

/* What the drawing lays over one pixel, as 0xAARRGGBB. */
static uint32_t laid_over(const struct drawing *drawing, int64_t x, int64_t y)
{
	struct rect area = drawing->area;

	if (!contains(drawing->clip, x, y) || !contains(area, x, y))
		return 0;
	if (drawing->stroke == OUTLINE && contains(area, x - 1, y - 1) &&
	    contains(area, x + 1, y + 1))
		return 0;
	if (drawing->stroke < SPRITE)
		return (uint32_t)(drawing->stroke == BLEND ? drawing->opacity : 255) << 24 | INK;

	int frame = (drawing->frame % SPRITE_FRAMES + SPRITE_FRAMES) % SPRITE_FRAMES;
	uint32_t pixel = strip[y - area.y][frame][x - area.x];
	if (drawing->stroke == BACKDROP)
		return pixel | 0xff000000;
	return drawing->stroke == SPRITE ? pixel : (pixel & 0xff000000) | INK;
}

static bool is_mix(uint32_t got, uint32_t over)
{
	int alpha = (int)(over >> 24);

	if (alpha == 0 || alpha == 255)
		return got == (alpha ? over & 0xffffff : PAPER);
	for (int shift = 0; shift < 24; shift += 8) {
		int exact =
			(int)(over >> shift & 255) * alpha + (PAPER >> shift & 255) * (255 - alpha);

		if (abs((int)(got >> shift & 255) * 255 - exact) > 2 * 255)
			return false;
	}
	return got >> 24 == 0;
}

/* Mostly on or near an edge, and sometimes as far away as an int goes. */
static int awkward(struct rng *rng, int size)
{
	const int bases[] = {-4,       -4,       size / 2,    size / 2,
	                     size - 4, size - 4, INT_MIN + 6, INT_MAX - 6};
	int base = bases[rng_range(rng, 0, ARRAY_LEN(bases) - 1)];

	return base + rng_range(rng, -6, 6);
}

static struct rect awkward_rect(struct rng *rng)
{
	struct rect area;

	area.x = awkward(rng, CANVAS_WIDTH);
	area.y = awkward(rng, CANVAS_HEIGHT);
	area.width = awkward(rng, CANVAS_WIDTH);
	area.height = awkward(rng, CANVAS_HEIGHT);
	return area;
}

static struct drawing random_drawing(struct rng *rng, enum stroke stroke)
{
	struct drawing drawing = {.stroke = stroke, .area = awkward_rect(rng)};

	drawing.clip = rng_chance(rng, 30) ? awkward_rect(rng) : CANVAS_AREA;
	drawing.frame = awkward(rng, 0);
	drawing.opacity = clamp_int(rng_range(rng, -60, 315), 0, 255);
	if (stroke == PLOT || stroke >= SPRITE) {
		drawing.area.width = stroke == PLOT ? 1 : SPRITE_WIDTH;
		drawing.area.height = stroke == PLOT ? 1 : SPRITE_HEIGHT;
	}
	for (int i = 0; i < SPRITE_WIDTH * SPRITE_HEIGHT * SPRITE_FRAMES; i++) {
		uint32_t alpha = clamp_int(rng_range(rng, -200, 455), 0, 255);

		((uint32_t *)strip)[i] = alpha << 24 | rng_range(rng, 0, 0xffffff);
	}
	return drawing;
}

TEST(every_stroke_agrees_with_a_rule_for_single_pixels)
{
	struct rng rng = rng_seeded(1, 0);
	int painted[STROKE_COUNT] = {0};

	for (int i = 0; i < 100 * STROKE_COUNT; i++) {
		struct drawing drawing = random_drawing(&rng, i % STROKE_COUNT);

		draw(&drawing);
		for (int y = 0; y < CANVAS_HEIGHT; y++) {
			for (int x = 0; x < CANVAS_WIDTH; x++) {
				if (!is_mix(canvas.pixels[y][x], laid_over(&drawing, x, y)))
					fail_msg("drawing %d is wrong at %d, %d", i, x, y);
				painted[drawing.stroke] += canvas.pixels[y][x] != PAPER;
			}
		}
	}
	for (int i = 0; i < STROKE_COUNT; i++)
		assert_true(painted[i] >= 5);
}

TEST(clips_nest_and_are_put_back)
{
	canvas_clear(&canvas, PAPER);
	struct rect whole = canvas_clip(&canvas, (struct rect){10, 10, 20, 20});
	struct rect outer = canvas_clip(&canvas, (struct rect){25, 0, 100, 15});

	assert_memory_equal(&canvas.clip, &((struct rect){25, 10, 5, 5}), sizeof(struct rect));
	assert_memory_equal(&outer, &((struct rect){10, 10, 20, 20}), sizeof(struct rect));
	assert_memory_equal(&whole, &CANVAS_AREA, sizeof(struct rect));
}

TEST(a_themes_palette_changes_colours_once_and_never_pictures)
{
	uint32_t colors[PALETTE_SIZE];
	uint32_t pixel = 0xff000000 | COLOR_BLACK;
	struct sprite dot = {.width = 1, .height = 1, .frames = 1, .pixels = &pixel};

	for (int i = 0; i < PALETTE_SIZE; i++)
		colors[i] = palette_entries[(i + 1) % PALETTE_SIZE].color;
	palette_use(colors);
	for (int i = 0; i < PALETTE_SIZE; i++) {
		uint32_t color = palette_entries[i].color, shown = colors[i];
		uint32_t expected[] = {shown, shown, shown, color, INK, COLOR_BLACK, shown};

		canvas_clear(&canvas, color);
		canvas_plot(&canvas, 0, 0, color);
		canvas_blend(&canvas, (struct rect){1, 0, 1, 1}, color, 255);
		canvas_silhouette(&canvas, &dot, 0, 2, 0, color);
		canvas_plot(&canvas, 3, 0, color | CANVAS_EXACT);
		canvas_plot(&canvas, 4, 0, INK);
		canvas_sprite(&canvas, &dot, 0, 5, 0);
		assert_memory_equal(canvas.flat, expected, sizeof(expected));
	}
	palette_use(NULL);
	assert_int_equal(palette_color(COLOR_RED_2), COLOR_RED_2);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_stroke_agrees_with_a_rule_for_single_pixels),
		cmocka_unit_test(clips_nest_and_are_put_back),
		cmocka_unit_test(a_themes_palette_changes_colours_once_and_never_pictures),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
