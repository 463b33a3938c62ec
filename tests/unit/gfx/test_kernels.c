/* Drawing with every instruction set that this CPU has, against the plain way, pixel for pixel. */
#include "cabinet/artwork.h"
#include "cabinet/scene.h"
#include "coinop/base/rng.h"
#include "coinop/gfx/palette.h"
#include "game/registry.h"
#include "gfx/kernels.h"
#include "os/clock.h"
#include "os/cpu.h"
#include "plain/plain.h"
#include "support/unit.h"
#include "theme/folder.h"

#define WIDEST 70
#define TALLEST 6
#define FRAMES 3

typedef void drawing(struct canvas *canvas, const void *subject, struct rng *rng);

static struct artwork artwork;
static struct canvas paper;

static void compare(drawing *draw, const void *subject, int seed)
{
	static struct canvas expected, got;
	struct rng rng = rng_seeded(seed, 0);

	plain_drawing = true;
	expected = paper;
	draw(&expected, subject, &rng);
	plain_drawing = false;
	for (enum simd simd = 0; simd < SIMD_COUNT; simd++) {
		if (!simd_is_supported(simd))
			continue;
		canvas_use_simd(simd);
		rng = rng_seeded(seed, 0);
		got = paper;
		draw(&got, subject, &rng);
		if (memcmp(got.flat, expected.flat, sizeof(got.flat)) != 0)
			fail_msg("%s differs from the plain way, in case %d", simd_names[simd],
			         seed);
	}
	assert_true(memcmp(paper.flat, expected.flat, sizeof(paper.flat)) != 0);
}

/* Often across an edge of the canvas. */
static struct rect random_rect(const struct canvas *canvas, struct rng *rng)
{
	struct rect area;

	area.x = rng_range(rng, -WIDEST, canvas_width(canvas));
	area.y = rng_range(rng, -TALLEST, canvas_height(canvas));
	area.width = rng_range(rng, 0, rng_chance(rng, 50) ? 9 : 2 * WIDEST);
	area.height = rng_range(rng, 0, 2 * TALLEST);
	return area;
}

/* Chooses a layout, and sometimes a clip that cuts through the place that it returns. */
static struct rect random_place(struct canvas *canvas, struct rng *rng)
{
	canvas_set_layout(canvas, rng_range(rng, 0, LAYOUT_COUNT - 1));

	struct rect area = random_rect(canvas, rng), clip = random_rect(canvas, rng);

	clip.x = area.x + rng_range(rng, -3, 20);
	clip.y = area.y + rng_range(rng, -3, 4);
	if (rng_chance(rng, 30))
		canvas_clip(canvas, clip);
	return area;
}

static void draw_shapes(struct canvas *canvas, const void *subject, struct rng *rng)
{
	(void)subject;
	for (int i = 0; i < 200; i++) {
		struct rect area = random_place(canvas, rng);
		uint32_t color = (uint32_t)rng_next(rng);
		uint64_t rows[2 * TALLEST];

		for (int y = 0; y < ARRAY_LEN(rows); y++)
			rows[y] = rng_next(rng);
		if (i % 4 == 0)
			canvas_fill(canvas, area, color);
		else if (i % 4 == 1)
			canvas_outline(canvas, area, color);
		else if (i % 4 == 2)
			canvas_blend(canvas, area, color, rng_range(rng, -20, 275));
		else
			canvas_stencil(canvas, rows, area.height, area.x, area.y, color);
	}
}

TEST(shapes)
{
	for (int seed = 0; seed < 30; seed++)
		compare(draw_shapes, NULL, seed);
}

static void draw_sprites(struct canvas *canvas, const void *sprite, struct rng *rng)
{
	for (int i = 0; i < 100; i++) {
		struct rect at = random_place(canvas, rng);
		int frame = rng_range(rng, -5, 5);

		if (i % 3)
			canvas_sprite(canvas, sprite, frame, at.x, at.y);
		else
			canvas_silhouette(canvas, sprite, frame, at.x, at.y,
			                  (uint32_t)rng_next(rng));
	}
}

/* Stretches that are clear, opaque, or with `translucent` of any alpha. */
static void scribble(uint32_t *pixels, int count, bool translucent, struct rng *rng)
{
	int longest = rng_range(rng, 2, 40), kind = 0;

	for (int i = 0; i < count; i++) {
		if (rng_range(rng, 1, longest) == 1)
			kind = rng_range(rng, 0, translucent ? 2 : 1);
		pixels[i] = (uint32_t)rng_next(rng);
		if (kind < 2)
			pixels[i] = (pixels[i] & 0xffffff) | (kind ? 0xff000000 : 0);
	}
	pixels[0] |= 0xff000000;
}

TEST(sprites_with_runs_without_them_and_with_those_of_other_pixels)
{
	static uint32_t pixels[2][WIDEST * TALLEST * FRAMES];
	struct rng rng = rng_seeded(1, 0);

	for (int width = 1; width <= WIDEST; width++) {
		struct sprite sprite = {width, TALLEST, FRAMES, .pixels = pixels[0]};

		for (int i = 0; i < ARRAY_LEN(pixels); i++)
			scribble(pixels[i], ARRAY_LEN(pixels[i]), width % 3 == i, &rng);
		compare(draw_sprites, &sprite, width);

		sprite.runs = sprite_runs_create(&sprite);
		assert_true(sprite_is_loaded(&sprite));
		compare(draw_sprites, &sprite, width);

		if (width % 2)
			sprite.pixels = pixels[1];
		else
			sprite.width--;
		compare(draw_sprites, &sprite, width);
		sprite_runs_destroy(sprite.runs);
	}
}

static void draw_text(struct canvas *canvas, const void *font, struct rng *rng)
{
	static const char *const lines[] = {"The quick brown fox", "JUMPS_OVER 0123456789 #@&",
	                                    "Ærø Çà İş € e\u0301", GLYPH_STAR GLYPH_BUTTON "\xff"};

	for (int i = 0; i < 40; i++) {
		struct rect at = random_place(canvas, rng);
		struct pen pen = {font, COLOR_RED_2, .shade = i % 2 ? COLOR_CYAN_1 : 0};

		pen.align = rng_range(rng, ALIGN_LEFT, ALIGN_RIGHT);
		pen.scale = rng_range(rng, 0, 2);
		pen.shadow = rng_chance(rng, 50);
		canvas_print(canvas, pen, at.x, at.y, "%s",
		             lines[rng_range(rng, 0, ARRAY_LEN(lines) - 1)]);
	}
}

TEST(text)
{
	const struct fonts *fonts = &artwork.fonts;

	for (int seed = 0; seed < 20; seed++)
		compare(draw_text, seed % 2 ? fonts->small : fonts->bold, seed);
}

static void draw_scene(struct canvas *canvas, const void *play, struct rng *rng)
{
	(void)rng;
	scene_draw_alone(play, canvas);
}

TEST(frames_of_every_game_in_each_of_its_layouts)
{
	struct error error;
	struct play play;

	assert_true(play_init(&play, &error));
	for (int i = 0; i < games_all()->count * LAYOUT_COUNT; i++) {
		const struct game_kit *kit =
			game_kits_find(artwork.kits, games_all()->all[i / LAYOUT_COUNT]);
		struct game_setup setup = game_default_setup(kit->game, 3);

		setup.layout = i % LAYOUT_COUNT;
		play_start(&play, kit, &setup);
		for (int tick = 0; tick < 20 * TICKS_PER_SECOND; tick++) {
			play_tick(&play, play_decide(&play), &(struct sound_list){0});
			if (tick % 59 == 0)
				compare(draw_scene, &play, tick);
		}
	}
	play_finish(&play);
}

static int set_up(void **state)
{
	struct rng rng = rng_seeded(2, 0);
	struct error error;

	(void)state;
	for (int i = 0; i < ARRAY_LEN(paper.flat); i++)
		paper.flat[i] = rng_next(&rng) & 0xffffff;
	return !artwork_load(&artwork, theme_art(NULL), &error);
}

static int tear_down(void **state)
{
	(void)state;
	artwork_finish(&artwork);
	return 0;
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(shapes),
		cmocka_unit_test(sprites_with_runs_without_them_and_with_those_of_other_pixels),
		cmocka_unit_test(text),
		cmocka_unit_test(frames_of_every_game_in_each_of_its_layouts),
	};

	return cmocka_run_group_tests(tests, set_up, tear_down);
}
