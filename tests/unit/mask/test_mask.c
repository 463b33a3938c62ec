#include <limits.h>

#include "coinop/base/hash.h"
#include "picture.h"
#include "support/unit.h"

TEST(sizes_out_of_range_are_refused)
{
	static const struct point sizes[] = {{-1, 1},
	                                     {1, -1},
	                                     {MASK_MAX_SIZE + 1, 1},
	                                     {1, MASK_MAX_SIZE + 1},
	                                     {INT_MAX, INT_MAX}};
	struct mask mask;

	for (int i = 0; i < ARRAY_LEN(sizes); i++) {
		assert_false(mask_init(&mask, sizes[i].x, sizes[i].y));
		assert_int_equal(mask_count(&mask), 0);
		mask_finish(&mask);
	}
}

TEST(pixels_read_back_and_those_outside_are_clear)
{
	struct rng rng = rng_seeded(1, 0);

	for (int width = 0; width <= 130; width++) {
		struct picture picture;
		int solid = 0;

		picture_init(&picture, width, rng_range(&rng, 0, 40));
		picture_scribble(&picture, &rng);
		picture_scribble(&picture, &rng);
		picture_set(&picture, width, 0, true);
		picture_set(&picture, 0, picture.height, true);
		picture_set(&picture, INT_MIN, INT_MAX, true);
		for (int y = -1; y <= picture.height; y++) {
			for (int x = -1; x <= width; x++) {
				assert_true(mask_get(&picture.mask, x, y) ==
				            picture_get(&picture, x, y));
				solid += picture_get(&picture, x, y);
			}
		}
		assert_int_equal(mask_count(&picture.mask), solid);
		picture_finish(&picture);
	}
}

TEST(a_small_mask_is_copied_by_assignment)
{
	struct mask original;

	assert_true(mask_init(&original, MASK_VALUE_SIZE, MASK_VALUE_SIZE));
	mask_set(&original, 31, 31, true);

	struct mask copy = original;

	assert_true(mask_overlaps(&copy, &original, 0, 0));
	mask_erase(&copy, &original, 0, 0);
	assert_int_equal(mask_count(&copy), 0);
	assert_int_equal(mask_count(&original), 1);
}

/* Stored recordings hold such hashes. */
TEST(the_hash_is_of_the_size_and_then_the_rows)
{
	static const int64_t words[] = {70, 2, 8, 0, INT64_MIN, 32};
	uint64_t expected = HASH_START;
	uint64_t hash = HASH_START;
	struct mask mask;

	assert_true(mask_init(&mask, 70, 2));
	mask_set(&mask, 3, 0, true);
	mask_set(&mask, 63, 1, true);
	mask_set(&mask, 69, 1, true);
	mask_hash(&hash, &mask);
	for (int i = 0; i < ARRAY_LEN(words); i++)
		hash_int(&expected, words[i]);
	assert_true(hash == expected);
	mask_finish(&mask);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(sizes_out_of_range_are_refused),
		cmocka_unit_test(pixels_read_back_and_those_outside_are_clear),
		cmocka_unit_test(a_small_mask_is_copied_by_assignment),
		cmocka_unit_test(the_hash_is_of_the_size_and_then_the_rows),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
