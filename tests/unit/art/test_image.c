#include <png.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/embedded.h"
#include "coinop/mask/mask.h"
#include "png/png_file.h"
#include "support/scratch.h"
#include "support/unit.h"

TEST(a_saved_picture_comes_back_opaque_with_its_colours)
{
	static const uint32_t pixels[] = {0x00112233, 0x7fff0000, 0xff00ff00,
	                                  0x0000ff,   0,          0xffffff};
	const char *path = scratch_path("shot.png");
	struct error error;
	struct image image;

	assert_true(image_save(path, pixels, 3, 2, &error));
	assert_true(image_load(&image, path, 0, 0, &error));
	assert_int_equal(image.width, 3);
	assert_int_equal(image.height, 2);
	for (int i = 0; i < ARRAY_LEN(pixels); i++)
		assert_int_equal(image.pixels[i], pixels[i] | 0xff000000);
	image_finish(&image);

	assert_false(image_load(&image, path, 2, 3, &error));
	assert_contains(error.text, "shot.png: is the wrong size at 3x2");
	assert_false(image_save(scratch_path("absent/shot.png"), pixels, 3, 2, &error));
	assert_contains(error.text, "absent/shot.png");
}

TEST(a_mask_is_the_pixels_of_half_alpha_or_more)
{
	uint32_t pixels[] = {0xff000000, 0x7fffffff, 0x80000000, 0, 0xff000000, 0x00ffffff};
	struct image image = {3, 2, pixels};
	struct mask mask;

	assert_true(image_mask(&image, (struct rect){1, 0, 2, 2}, &mask));
	assert_int_equal(mask_count(&mask), 2);
	assert_true(mask_get(&mask, 1, 0) && mask_get(&mask, 0, 1));
	mask_finish(&mask);
}

static void assert_refused(const unsigned char *bytes, size_t size)
{
	struct error error;
	struct image image;

	assert_false(image_decode(&image, "coin.png", bytes, size, &error));
	assert_null(image.pixels);
	assert_contains(error.text, "coin.png: ");
	assert_null(strchr(error.text, '\n'));
}

TEST(a_file_cut_anywhere_or_with_any_byte_changed_is_refused)
{
	const struct embedded_file *file = embedded_find("cabinet/coin.png");
	unsigned char *copy = test_malloc(file->size);

	for (size_t i = 0; i < file->size; i++) {
		assert_refused(file->bytes, i);
		memcpy(copy, file->bytes, file->size);
		copy[i] ^= 0x10;
		assert_refused(copy, file->size);
	}
	test_free(copy);
}

/* One row of two-bit pixels, with a palette of three whose first is clear. */
static const char *write_indexed(png_byte four_pixels, int interlace)
{
	static const png_color palette[] = {{1, 2, 3}, {0xff, 0, 0}, {0, 0, 0xff}};
	const char *path = scratch_path("indexed.png");
	png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
	png_infop info = png_create_info_struct(png);
	FILE *file = fopen(path, "wb");

	assert_non_null(file);
	png_init_io(png, file);
	png_set_check_for_invalid_index(png, false);
	png_set_IHDR(png, info, 4, 1, 2, PNG_COLOR_TYPE_PALETTE, interlace,
	             PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
	png_set_PLTE(png, info, palette, ARRAY_LEN(palette));
	png_set_tRNS(png, info, (png_byte[]){0}, 1, NULL);
	png_write_info(png, info);
	png_write_image(png, (png_bytep[]){&four_pixels});
	png_write_end(png, NULL);
	png_destroy_write_struct(&png, &info);
	assert_int_equal(fclose(file), 0);
	return path;
}

TEST(an_index_beyond_the_palette_is_named)
{
	static const uint32_t expected[] = {0x00010203, 0xffff0000, 0xff0000ff, 0xffff0000};
	struct error error;
	struct image image;

	for (int interlace = PNG_INTERLACE_NONE; interlace <= PNG_INTERLACE_ADAM7; interlace++) {
		assert_true(image_load(&image, write_indexed(0x19, interlace), 0, 0, &error));
		assert_memory_equal(image.pixels, expected, sizeof(expected));
		image_finish(&image);
		assert_false(image_load(&image, write_indexed(0x1d, interlace), 0, 0, &error));
		assert_contains(error.text, "indexed.png: the pixel at 2,0 has index 3, beyond");
		assert_null(image.pixels);
	}
}

static long peak_memory_kb(void)
{
	struct rusage usage;

	assert_int_equal(getrusage(RUSAGE_SELF, &usage), 0);
	return usage.ru_maxrss;
}

/* 4096x4096 black pixels, at a bit each. */
static void write_largest(const char *path)
{
	static const png_byte row[IMAGE_MAX_SIZE / 8];
	png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
	png_infop info = png_create_info_struct(png);
	FILE *file = fopen(path, "wb");

	assert_non_null(file);
	png_init_io(png, file);
	png_set_IHDR(png, info, IMAGE_MAX_SIZE, IMAGE_MAX_SIZE, 1, PNG_COLOR_TYPE_GRAY,
	             PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
	png_write_info(png, info);
	for (int y = 0; y < IMAGE_MAX_SIZE; y++)
		png_write_row(png, row);
	png_write_end(png, NULL);
	png_destroy_write_struct(&png, &info);
	assert_int_equal(fclose(file), 0);
}

TEST(a_large_picture_that_is_cut_short_never_costs_its_64_megabytes)
{
	const char *path = scratch_path("large.png");
	struct stat status;
	struct error error;
	struct image image;

	write_largest(path);
	assert_int_equal(stat(path, &status), 0);
	assert_int_equal(truncate(path, status.st_size - 4), 0);

	long before_kb = peak_memory_kb();
	assert_false(image_load(&image, path, 0, 0, &error));
	assert_contains(error.text, "large.png: is a truncated PNG");
	assert_in_range(peak_memory_kb() - before_kb, 0, 4096);
}

int main(void)
{
	/* The test of peak memory goes first, while the peak is still low. */
	const struct CMUnitTest tests[] = {
		scratch_test(a_large_picture_that_is_cut_short_never_costs_its_64_megabytes),
		scratch_test(a_saved_picture_comes_back_opaque_with_its_colours),
		scratch_test(an_index_beyond_the_palette_is_named),
		cmocka_unit_test(a_mask_is_the_pixels_of_half_alpha_or_more),
		cmocka_unit_test(a_file_cut_anywhere_or_with_any_byte_changed_is_refused),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
