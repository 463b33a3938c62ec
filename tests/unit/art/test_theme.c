#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "art/runs.h"
#include "coinop/mask/mask.h"
#include "os/file.h"
#include "png/png_file.h"
#include "support/overhear.h"
#include "support/scratch.h"
#include "support/unit.h"
#include "theme/folder.h"

enum {
	COIN,
	TROPHY,
	COUNT,
};

static const struct sprite_spec specs[COUNT] = {
	{"cabinet/coin.png", 12, 12, 8, false},
	{"cabinet/trophy.png", 9, 8, 1, false},
};

static const char *coin_path(void)
{
	const char *path = scratch_path("theme/cabinet/coin.png");
	struct error error;

	assert_true(file_make_parents(path, &error));
	return path;
}

/* Opaque, and each pixel's colour is its position. */
static void write_coin(int width, int height)
{
	uint32_t pixels[96 * 12];
	struct error error;

	for (int i = 0; i < ARRAY_LEN(pixels); i++)
		pixels[i] = i;
	assert_true(image_save(coin_path(), pixels, width, height, &error));
}

static void assert_built_in(const struct sprite *sprites, int index)
{
	struct error error;
	struct sprite *own = sprites_load(&specs[index], 1, theme_art(NULL), &error);

	assert_non_null(own);
	assert_memory_equal(sprites[index].pixels, own->pixels,
	                    sizeof(*own->pixels) * own->width * own->height * own->frames);
	sprites_destroy(own, 1);
}

TEST(each_frame_has_the_mask_of_its_own_pixels)
{
	struct error error;
	struct sprite *coin = sprites_load(specs, 1, theme_art(NULL), &error);

	assert_non_null(coin);
	for (int i = 0; i < 96 * 12; i++)
		assert_int_equal(mask_get(&coin->masks[i % 96 / 12], i % 12, i / 96),
		                 coin->pixels[i] >> 24 >= 128);
	assert_true(mask_count(&coin->masks[4]) < mask_count(&coin->masks[0]));
	sprites_destroy(coin, 1);
}

TEST(a_large_strip_is_indexed_if_it_can_be_and_keeps_its_colours)
{
	enum {
		WIDTH = 67,
		HEIGHT = 500,
		FRAMES = 8,
		PITCH = WIDTH * FRAMES
	};
	static const struct sprite_spec spec = {"cabinet/coin.png", WIDTH, HEIGHT, FRAMES, false};
	static uint32_t pixels[PITCH * HEIGHT];
	struct theme theme = {.folder = scratch_path("theme")};
	struct error error;

	for (int colors = 256; colors <= 257; colors++) {
		for (int i = 0; i < ARRAY_LEN(pixels); i++)
			pixels[i] = 0xff000000 | (uint32_t)(i / 3 % colors) * 0xfe01;
		assert_true(image_save(coin_path(), pixels, PITCH, HEIGHT, &error));

		struct sprite *sprite = sprites_load(&spec, 1, theme_art(&theme), &error);
		assert_non_null(sprite);
		assert_int_equal(sprite->indexed != NULL, colors == 256);
		assert_true(sprite_is_loaded(sprite));
		for (int i = 0; i < 2 * FRAMES; i++) {
			struct sprite_frame frame = sprite_frame(sprite, i / 2);

			for (int y = 0; y < HEIGHT; y++)
				assert_memory_equal(&frame.pixels[y * frame.pitch],
				                    &pixels[y * PITCH + i / 2 * WIDTH],
				                    WIDTH * sizeof(*pixels));
			assert_int_equal(mask_count(&sprite->masks[i / 2]), WIDTH * HEIGHT);
		}
		sprites_destroy(sprite, 1);
	}
}

TEST(a_theme_replaces_one_file_and_its_masks_follow)
{
	struct theme theme = {.folder = scratch_path("theme")};
	struct error error;

	write_coin(96, 12);
	struct sprite *sprites = sprites_load(specs, COUNT, theme_art(&theme), &error);
	assert_non_null(sprites);
	assert_int_equal(sprites[COIN].pixels[100], 0xff000000 + 100);
	assert_int_equal(mask_count(&sprites[COIN].masks[4]), 12 * 12);
	assert_built_in(sprites, TROPHY);
	assert_int_equal(theme.problem_count, 0);
	sprites_destroy(sprites, COUNT);
}

/* A command fails on it. The cabinet counts it, says so, and has the built-in art. */
static void assert_problem(const char *folder, const char *cause, const char *remedy)
{
	for (int forgiving = 0; forgiving <= 1; forgiving++) {
		struct theme theme = {.folder = folder, .forgiving = forgiving};
		struct error error;

		overhear_start();
		struct sprite *sprites = sprites_load(specs, COUNT, theme_art(&theme), &error);
		assert_contains(overhear_stop(), theme.problems[0].text);
		assert_non_null(sprites);
		assert_built_in(sprites, COIN);
		assert_int_equal(theme.problem_count, 1);
		assert_contains(theme.problems[0].text, cause);
		assert_contains(theme.problems[0].text, remedy);
		assert_int_equal(theme_is_valid(&theme, &error), forgiving);
		sprites_destroy(sprites, COUNT);
	}
}

static void assert_bad_coin(const char *cause)
{
	assert_problem(scratch_path("theme"), cause, "expected a 96x12 PNG (8 frames of 12x12");
	assert_int_equal(remove(coin_path()), 0);
}

TEST(a_bad_file_is_named_with_what_was_expected)
{
	write_coin(12, 12);
	assert_bad_coin("coin.png: is the wrong size at 12x12");
	write_coin(96, 11);
	assert_bad_coin("coin.png: is the wrong size at 96x11");
	write_coin(96, 12);
	assert_int_equal(truncate(coin_path(), 70), 0);
	assert_bad_coin("coin.png: is a truncated PNG");
	scratch_write("theme/cabinet/coin.png", "GIF89a, renamed");
	assert_bad_coin("coin.png: is not a PNG");
	assert_int_equal(mkfifo(coin_path(), 0600), 0);
	assert_bad_coin("coin.png: is a pipe");
	assert_int_equal(mkdir(coin_path(), 0700), 0);
	assert_bad_coin("coin.png: is a folder");
	assert_int_equal(symlink("nowhere", coin_path()), 0);
	assert_bad_coin("coin.png: cannot open");
}

TEST(a_folder_that_is_not_there_is_one_problem)
{
	assert_problem(scratch_path("absent"), "absent: cannot open the theme's folder", "path");
	assert_problem(scratch_write("theme.zip", "PK"), "theme.zip: cannot open", "path");
}

TEST(a_spec_that_the_built_in_art_does_not_meet_is_an_error)
{
	struct error error;

	assert_null(sprites_load(&(struct sprite_spec){"no.png", 1, 1, 1, false}, 1,
	                         theme_art(NULL), &error));
	assert_contains(error.text, "no.png: is not built in");
	assert_null(sprites_load(&(struct sprite_spec){"cabinet/coin.png", 12, 12, 7, false}, 1,
	                         theme_art(NULL), &error));
	assert_contains(error.text, "wrong size at 96x12; expected a 84x12 PNG");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(each_frame_has_the_mask_of_its_own_pixels),
		scratch_test(a_large_strip_is_indexed_if_it_can_be_and_keeps_its_colours),
		scratch_test(a_theme_replaces_one_file_and_its_masks_follow),
		scratch_test(a_bad_file_is_named_with_what_was_expected),
		scratch_test(a_folder_that_is_not_there_is_one_problem),
		cmocka_unit_test(a_spec_that_the_built_in_art_does_not_meet_is_an_error),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
