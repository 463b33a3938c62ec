/* Fitting a picture to a layout, and finding a theme's slides. */
#include <glob.h>
#include <stdlib.h>

#include "art/fit.h"
#include "png/png_file.h"
#include "support/scratch.h"
#include "support/unit.h"
#include "theme/slides.h"

#define BLACK 0xff000000
#define WHITE 0xffffffff

static struct image fitted(struct image source, struct point box)
{
	struct image image;
	struct fit fit;

	assert_true(fit_init(&fit, (struct point){source.width, source.height}, box));
	for (int y = 0; y < source.height; y++)
		fit_add_row(&fit, y, &source.pixels[y * source.width]);
	assert_true(fit_make_image(&fit, &image));
	fit_finish(&fit);
	return image;
}

static void assert_image(struct image image, int width, int height, const uint32_t *pixels)
{
	assert_int_equal(image.width, width);
	assert_int_equal(image.height, height);
	assert_memory_equal(image.pixels, pixels, sizeof(*pixels) * width * height);
	image_finish(&image);
}

TEST(a_picture_keeps_its_shape)
{
	static const struct point sizes[][2] = {
		{{320, 240}, {320, 240}}, {{1920, 1080}, {320, 180}}, {{3024, 4032}, {180, 240}},
		{{161, 120}, {161, 120}}, {{100, 50}, {300, 150}},    {{1, 1}, {240, 240}},
		{{4096, 1}, {320, 1}},    {{1, 4096}, {1, 240}},      {{321, 240}, {320, 239}},
	};

	for (int i = 0; i < ARRAY_LEN(sizes); i++) {
		struct fit fit;

		assert_true(fit_init(&fit, sizes[i][0], (struct point){320, 240}));
		assert_int_equal(fit.to.x * fit.scale, sizes[i][1].x);
		assert_int_equal(fit.to.y * fit.scale, sizes[i][1].y);
		fit_finish(&fit);
	}
}

TEST(shrinking_weighs_each_pixel_by_its_area)
{
	uint32_t corner[9] = {0xff900000, [4] = 0xff000090};

	assert_image(fitted((struct image){3, 3, corner}, (struct point){2, 2}), 2, 2,
	             (uint32_t[]){0xff400010, 0xff000010, 0xff000010, 0xff000010});
}

TEST(small_art_is_enlarged_sharply_over_black)
{
	uint32_t pixels[] = {0x80ffffff, 0x00ffffff};
	const uint32_t grey = 0xff808080;

	assert_image(fitted((struct image){2, 1, pixels}, (struct point){5, 5}), 4, 2,
	             (uint32_t[]){grey, grey, BLACK, BLACK, grey, grey, BLACK, BLACK});
}

TEST(the_largest_white_picture_stays_white)
{
	static uint32_t row[IMAGE_MAX_SIZE];
	struct image image;
	struct fit fit;

	memset(row, 0xff, sizeof(row));
	assert_true(fit_init(&fit, (struct point){IMAGE_MAX_SIZE, IMAGE_MAX_SIZE},
	                     (struct point){1, 1}));
	for (int y = 0; y < IMAGE_MAX_SIZE; y++)
		fit_add_row(&fit, y, row);
	assert_true(fit_make_image(&fit, &image));
	assert_image(image, 1, 1, (uint32_t[]){WHITE});
	fit_finish(&fit);
}

/* Every depth and colour type, interlaced or not, and the damaged files too. */
TEST(a_slide_has_the_pixels_of_the_whole_picture)
{
	const char *folder = getenv("PNGSUITE");
	glob_t files;

	if (!folder)
		skip();
	assert_int_equal(glob(TEXT_OF("%s/*.png", folder), 0, NULL, &files), 0);
	for (size_t i = 0; i < files.gl_pathc; i++) {
		struct slide slide;
		struct image whole;
		bool is_legal = image_load(&whole, files.gl_pathv[i], 0, 0, ERROR_IGNORED);

		assert_int_equal(slide_load(&slide, files.gl_pathv[i], NULL, ERROR_IGNORED),
		                 is_legal);
		if (is_legal)
			assert_image(fitted(whole, (struct point){320, 240}), slide.fitted->width,
			             slide.fitted->height, slide.fitted->pixels);
		image_finish(&whole);
		slide_finish(&slide);
	}
	globfree(&files);
}

TEST(slides_go_by_name_in_any_letter_case)
{
	static const char *const names[] = {"Slides/a.png", "Slides/B.PNG", "Slides/Slide2.png",
	                                    "Slides/slide10.png"};
	struct theme theme = {.folder = scratch_path("."), .forgiving = true};

	for (int i = 0; i < ARRAY_LEN(names); i++)
		scratch_write(names[i], "");
	scratch_write("Slides/._a.png", "");
	scratch_write("Slides/notes.txt", "");
	slides_find(&theme);
	assert_int_equal(theme.problem_count, 0);
	assert_int_equal(theme.slide_count, ARRAY_LEN(names));
	for (int i = 0; i < ARRAY_LEN(names); i++)
		assert_string_equal(theme.slides[i], names[i]);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_picture_keeps_its_shape),
		cmocka_unit_test(shrinking_weighs_each_pixel_by_its_area),
		cmocka_unit_test(small_art_is_enlarged_sharply_over_black),
		cmocka_unit_test(the_largest_white_picture_stays_white),
		cmocka_unit_test(a_slide_has_the_pixels_of_the_whole_picture),
		scratch_test(slides_go_by_name_in_any_letter_case),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
