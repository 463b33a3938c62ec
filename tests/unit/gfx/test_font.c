#include <limits.h>

#include "base/utf8.h"
#include "coinop/base/hash.h"
#include "coinop/gfx/palette.h"
#include "gfx/drawable.h"
#include "gfx/fonts.h"
#include "ink.h"
#include "support/unit.h"
#include "theme/folder.h"

#define TOP 3 /* room for accents */
#define ROWS 12

static struct canvas canvas;
static struct fonts fonts;

static int load_fonts(void **fixture)
{
	struct error error;

	(void)fixture;
	return !fonts_load(&fonts, theme_art(NULL), &error);
}

static int finish_fonts(void **fixture)
{
	(void)fixture;
	fonts_finish(&fonts);
	return 0;
}

static void print(struct pen pen, int x, int y, const char *text)
{
	pen.font = pen.font ? pen.font : fonts.bold;
	pen.color = COLOR_WHITE;
	canvas_clear(&canvas, 0);
	canvas_print(&canvas, pen, x, y, "%s", text);
}

static uint64_t look_of(const struct sprite *font, const char *text)
{
	uint64_t hash = HASH_START;

	print((struct pen){.font = font}, 0, TOP, text);
	hash_bytes(&hash, canvas.pixels, ROWS * sizeof(canvas.pixels[0]));
	return hash;
}

static void assert_bounds(uint32_t color, struct rect expected)
{
	struct rect bounds = ink_measure(&canvas, color).bounds;

	assert_memory_equal(&bounds, &expected, sizeof(bounds));
}

TEST(every_glyph_differs_from_the_rest_and_leaves_a_gap)
{
	for (const struct sprite *font = fonts.sprites; font <= fonts.bold; font++) {
		uint64_t looks['_'];
		int count = 0;

		for (int code = 1; code <= '_'; code = code == GLYPH_RUB_OUT[0] ? ' ' : code + 1) {
			looks[count] = look_of(font, (char[]){(char)code, '\0'});
			for (int i = 0; i < count; i++)
				assert_true(looks[i] != looks[count]);
			for (int y = 0; y < ROWS; y++)
				assert_int_equal(canvas.pixels[y][font->width - 1], 0);
			count++;
		}
		assert_int_equal(count, font->frames);
	}
}

TEST(a_glyph_is_its_frame_of_the_strip)
{
	uint64_t hash = HASH_START;

	canvas_clear(&canvas, 0);
	canvas_silhouette(&canvas, fonts.small, 'R' - ' ', 6, TOP, COLOR_WHITE);
	hash_bytes(&hash, canvas.pixels, ROWS * sizeof(canvas.pixels[0]));
	assert_true(hash == look_of(fonts.small, " R"));
}

TEST(small_letters_are_capitals_and_each_stranger_is_one_question_mark)
{
	assert_true(look_of(fonts.small, "az café œ 日♥\n\xff.") ==
	            look_of(fonts.small, "AZ CAFÉ Œ ????."));
}

TEST(every_accented_capital_and_sign_has_a_look_of_its_own)
{
	static const char all[] =
		"?AEIOUÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞß"
		"ĀĂĄĆČĎĒĖĘĚĞĢĪĮİĶĹĻĽŁŃŅŇŐŒŔŘŚŞŠŢŤŪŮŰŲŴŶŸŹŻŽȘȚ€£¥¡¿"
		"ΓΔΘΛΞΠΣΦΨΩΉΏБДЖЗИЙЛУЎЦЧШЩЪЫЬЭЮЯЄҐЂЃЌЋЉЊЏЍ"
		"{|}~«»·…°¢₽₴₺₹₩₪₫₱₦฿₿₸₼₾₡₵0346BCNPRTWXY";

	for (const struct sprite *font = fonts.sprites; font <= fonts.bold; font++) {
		uint64_t looks[sizeof(all)];
		int count = 0;

		for (const char *next = all; *next; next += text_utf8_length(next), count++) {
			char one[8];

			text_format(one, sizeof(one), "%.*s", text_utf8_length(next), next);
			looks[count] = look_of(font, one);
			for (int i = 0; i < count; i++) {
				if (looks[i] == looks[count])
					fail_msg("%s looks like character %d", one, i);
			}
			for (int y = 0; y < ROWS; y++)
				assert_int_equal(canvas.pixels[y][font->width - 1], 0);
		}
	}
}

TEST(greek_and_cyrillic_small_letters_are_their_capitals)
{
	static const char *const alphabets[][2] = {
		{"αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐΰ", "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΣΤΥΦΧΨΩΆΈΉΊΌΎΏΪΫΪΫ"},
		{"абвгдеёжзийклмнопрстуфхцчшщъыьэюя", "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"},
		{"ґєіїўђјљњћџѓѕќѐѝ", "ҐЄІЇЎЂЈЉЊЋЏЃЅЌЀЍ"},
		{"ΑΒΕΖΗΙΚΜΝΟΡΤΥΧАВЕКМНОРСТХІЈЅ", "ABEZHIKMNOPTYXABEKMHOPCTXIJS"},
		{"и\u0306ω\u0301ι\u0308\u0301", "ЙΏΪ"},
	};

	for (int i = 0; i < ARRAY_LEN(alphabets); i++) {
		assert_null(text_first_undrawable(alphabets[i][0]));
		assert_true(look_of(fonts.bold, alphabets[i][0]) ==
		            look_of(fonts.bold, alphabets[i][1]));
	}
}

TEST(the_first_character_that_cannot_be_drawn_is_named)
{
	static const char *const cases[][2] = {
		{"Бар 東京?", "name: the font has no \"東\" (U+6771)"},
		{"Hi 🎮", "\"🎮\" (U+1F3AE)"},
		{"a\tb", "control character U+0009"},
		{"Caf\xe9", "the byte 0xE9 is not UTF-8"},
	};
	struct error error;

	for (int code = ' '; code <= '~'; code++)
		assert_true(text_check_drawable("name", (char[]){(char)code, '\0'}, &error));
	assert_string_equal(text_first_undrawable(cases[0][0]), "東京?");
	for (int i = 0; i < ARRAY_LEN(cases); i++) {
		assert_false(text_check_drawable("name", cases[i][0], &error));
		assert_contains(error.text, cases[i][1]);
	}
}

TEST(text_from_a_phone_or_a_mac_looks_as_if_typed_plainly)
{
	assert_true(look_of(fonts.bold, "Zoe\u0308’s\u00a0“Cafe\u0301” – 1") ==
	            look_of(fonts.bold, "ZOË'S \"CAFÉ\" - 1"));
}

TEST(text_is_measured_and_cut_by_characters)
{
	struct pen pen = {.font = fonts.small, .scale = 2};

	assert_int_equal(text_width(pen, "1 €é"), 4 * 12);
	assert_int_equal(text_width(pen, "e\u0301\xff"), 2 * 12);
	assert_int_equal(text_fit(pen, "€€€", 35), strlen("€€"));
	assert_int_equal(text_fit(pen, "€", 1000), strlen("€"));
	assert_int_equal(text_fit(pen, "€", -1), 0);
}

TEST(a_portrait_canvas_is_drawn_on_to_its_own_edges)
{
	canvas_set_layout(&canvas, LAYOUT_PORTRAIT);
	print((struct pen){0}, 236, 316, "H");
	assert_int_equal(canvas.upright[319][239], COLOR_WHITE);
	assert_int_equal(canvas.upright[319][0], 0);
	canvas_set_layout(&canvas, LAYOUT_LANDSCAPE);
}

TEST(text_is_aligned_and_scaled)
{
	print((struct pen){0}, 100, 50, "HH");
	assert_bounds(ANY_INK, (struct rect){100, 50, 15, 7});
	int plain = ink_measure(&canvas, ANY_INK).count;

	print((struct pen){.align = ALIGN_RIGHT}, 100, 50, "HH");
	assert_bounds(ANY_INK, (struct rect){84, 50, 15, 7});
	print((struct pen){.align = ALIGN_CENTER, .scale = 2}, 100, 50, "HH");
	assert_bounds(ANY_INK, (struct rect){85, 50, 30, 14});
	assert_int_equal(ink_measure(&canvas, ANY_INK).count, 4 * plain);
}

TEST(the_shade_takes_the_lower_half_and_the_shadow_covers_no_ink)
{
	print((struct pen){.shade = COLOR_RED_2}, 100, 50, "HH");
	assert_bounds(COLOR_WHITE, (struct rect){100, 50, 15, 4});
	assert_bounds(COLOR_RED_2, (struct rect){100, 54, 15, 3});
	int plain = ink_measure(&canvas, ANY_INK).count;

	print((struct pen){.shadow = true}, 100, 50, "HH");
	assert_bounds(COLOR_NIGHT_0, (struct rect){99, 49, 17, 9});
	assert_int_equal(ink_measure(&canvas, COLOR_WHITE).count, plain);
}

TEST(long_and_distant_text_is_cut)
{
	char text[400] = "";

	memset(text, 'H', sizeof(text) - 1);
	print((struct pen){0}, -62 * 8, 0, text);
	assert_bounds(ANY_INK, (struct rect){0, 0, 7, 7});
	print((struct pen){.scale = INT_MAX, .shadow = true}, INT_MAX, INT_MAX, text);
	assert_int_equal(ink_measure(&canvas, ANY_INK).count, 0);
	print((struct pen){.align = ALIGN_RIGHT}, INT_MIN, 0, text);
	assert_int_equal(ink_measure(&canvas, ANY_INK).count, 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_glyph_differs_from_the_rest_and_leaves_a_gap),
		cmocka_unit_test(a_glyph_is_its_frame_of_the_strip),
		cmocka_unit_test(small_letters_are_capitals_and_each_stranger_is_one_question_mark),
		cmocka_unit_test(every_accented_capital_and_sign_has_a_look_of_its_own),
		cmocka_unit_test(greek_and_cyrillic_small_letters_are_their_capitals),
		cmocka_unit_test(the_first_character_that_cannot_be_drawn_is_named),
		cmocka_unit_test(text_from_a_phone_or_a_mac_looks_as_if_typed_plainly),
		cmocka_unit_test(text_is_measured_and_cut_by_characters),
		cmocka_unit_test(a_portrait_canvas_is_drawn_on_to_its_own_edges),
		cmocka_unit_test(text_is_aligned_and_scaled),
		cmocka_unit_test(the_shade_takes_the_lower_half_and_the_shadow_covers_no_ink),
		cmocka_unit_test(long_and_distant_text_is_cut),
	};

	return cmocka_run_group_tests(tests, load_fonts, finish_fonts);
}
