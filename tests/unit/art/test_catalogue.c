/* The program's specs, the files in assets/ and the tables in docs/themes.md all say the same. */
#include <stdlib.h>

#include "base/embedded.h"
#include "cabinet/artwork.h"
#include "coinop/base/text.h"
#include "game/registry.h"
#include "gfx/fonts.h"
#include "os/file.h"
#include "png/png_file.h"
#include "support/unit.h"
#include "theme/folder.h"

#define PALETTE_MAX 256

struct palette {
	int count;
	uint32_t colors[PALETTE_MAX];
};

/* NULL past the last. */
static const struct sprite_spec *use_at(int index)
{
	if (index < FONT_COUNT)
		return &font_specs[index];
	index -= FONT_COUNT;
	if (index < CABINET_SPRITE_COUNT)
		return &cabinet_sprite_specs[index];
	index -= CABINET_SPRITE_COUNT;
	for (int i = 0; i < games_all()->count; index -= games_all()->all[i++]->sprite_count) {
		if (index < games_all()->all[i]->sprite_count)
			return &games_all()->all[i]->sprites[index];
	}
	return NULL;
}

static bool specs_agree(const struct sprite_spec *a, const struct sprite_spec *b)
{
	return strcmp(a->file, b->file) == 0 && a->width == b->width && a->height == b->height &&
	       a->frames == b->frames && a->collides == b->collides;
}

/* The same, but a picture that several modes use alike comes once. */
static const struct sprite_spec *spec_at(int index)
{
	static const struct sprite_spec *specs[GAMES_MAX * GAME_MAX_SPRITES];
	static int count, used;

	for (; use_at(used); used++) {
		bool known = false;

		for (int i = 0; i < count; i++)
			known |= specs_agree(specs[i], use_at(used));
		if (!known)
			specs[count++] = use_at(used);
	}
	return index < count ? specs[index] : NULL;
}

static char *read_text(const char *path)
{
	struct error error;
	size_t size;
	char *text = file_read(path, 65536, &size, &error);

	assert_non_null(text);
	return text;
}

/* No theme replaces these, and a script gives their sizes. */
static bool is_of_a_script(const char *name)
{
	int folder = (int)strcspn(name, "/");

	return strcmp(name, "script/life.png") == 0 ||
	       embedded_find(TEXT_OF("%.*s/game.lua", folder, name));
}

TEST(every_built_in_picture_has_one_spec_and_meets_it)
{
	int pictures = 0;

	for (const struct embedded_file *file = embedded_files; file->name; file++) {
		int specs = 0;

		if (!strstr(file->name, ".png") || is_of_a_script(file->name))
			continue;
		for (int i = 0; spec_at(i); i++)
			specs += strcmp(spec_at(i)->file, file->name) == 0;
		if (specs != 1)
			fail_msg("assets/%s has %d specs", file->name, specs);
		pictures++;
	}
	assert_null(spec_at(pictures));
	for (int i = 0; spec_at(i); i++) {
		struct error error;
		struct sprite *sprite = sprites_load(spec_at(i), 1, theme_art(NULL), &error);

		if (!sprite)
			fail_msg("%s", error.text);
		sprites_destroy(sprite, 1);
	}
}

TEST(the_manual_has_a_true_row_for_every_picture_and_no_other)
{
	char *manual = read_text("docs/themes.md");
	int count = 0;

	for (const struct sprite_spec *spec; (spec = spec_at(count)); count++) {
		char row[128];

		text_format(row, sizeof(row), "\n| `%s` | %d×%d | %d | %s |", spec->file,
		            spec->width, spec->height, spec->frames, spec->collides ? "yes" : "no");
		if (!strstr(manual, row))
			fail_msg("docs/themes.md needs this row:%s", row);
	}
	for (const char *at = manual; (at = strstr(at + 1, ".png` | "));)
		count--;
	assert_int_equal(count, 0);
	free(manual);
}

static struct palette palette_of_header(void)
{
	char *text = read_text("include/coinop/gfx/palette.h");
	struct palette palette = {0};

	for (char *at = text; palette.count < PALETTE_MAX && (at = strstr(at, "= 0x"));)
		palette.colors[palette.count++] = (uint32_t)strtoul(at + 2, &at, 16);
	free(text);
	return palette;
}

TEST(the_palette_for_artists_is_the_programs)
{
	struct palette palette = palette_of_header();
	char *text = read_text("assets/palette.gpl");
	int count = 0;

	/* A colour's line is "RED GREEN BLUE<tab>name". */
	for (char *at = text; (at = strchr(at + 1, '\t')); count++) {
		uint32_t color = palette.colors[count % PALETTE_MAX];
		char line[16];

		text_format(line, sizeof(line), "\n%3u %3u %3u", color >> 16, color >> 8 & 255,
		            color & 255);
		assert_memory_equal(at - strlen(line), line, strlen(line));
	}
	assert_int_equal(count, palette.count);
	assert_true(count > 0);
	free(text);
}

static bool palette_has(const struct palette *palette, uint32_t color)
{
	for (int i = 0; i < palette->count; i++) {
		if (palette->colors[i] == color)
			return true;
	}
	return false;
}

TEST(the_built_in_art_keeps_to_the_palette)
{
	struct palette palette = palette_of_header();

	for (const struct embedded_file *file = embedded_files; file->name; file++) {
		const char *name = file->name;
		struct error error;
		struct image image;

		if (!strstr(name, ".png"))
			continue;
		assert_true(image_decode(&image, name, file->bytes, file->size, &error));
		for (int i = 0; i < image.width * image.height; i++) {
			uint32_t color = image.pixels[i] & 0xffffff;

			if (image.pixels[i] >> 24 && !palette_has(&palette, color))
				fail_msg("assets/%s has #%06x at %d, %d", name, color,
				         i % image.width, i / image.width);
		}
		image_finish(&image);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_built_in_picture_has_one_spec_and_meets_it),
		cmocka_unit_test(the_manual_has_a_true_row_for_every_picture_and_no_other),
		cmocka_unit_test(the_palette_for_artists_is_the_programs),
		cmocka_unit_test(the_built_in_art_keeps_to_the_palette),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
