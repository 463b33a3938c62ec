/*
 * Every kernel of every instruction set that this CPU has, against a loop over bytes. The result of
 * an erase or a draw is compared, word for word, with a mask changed a pixel at a time, so padding
 * and the narrow copy are checked too.
 */
#include <limits.h>
#include <stdlib.h>

#include "mask/kernels.h"
#include "mask/strips.h"
#include "os/cpu.h"
#include "picture.h"
#include "support/unit.h"

struct expected {
	int area;
	struct point contact;
	struct mask erased, drawn;
};

static size_t outside_size(const struct mask *mask)
{
	return mask->outside ? sizeof(uint64_t) * strips_across(mask->width) * mask->pitch : 0;
}

/* Between masks of one size. */
static void copy_mask(struct mask *to, const struct mask *from)
{
	if (from->outside)
		memcpy(to->outside, from->outside, outside_size(from));
	else
		*to = *from;
}

static bool same_words(const struct mask *a, const struct mask *b)
{
	if (a->outside)
		return memcmp(a->outside - STRIP_PADDING, b->outside - STRIP_PADDING,
		              STRIP_PADDING * sizeof(uint64_t) + outside_size(a)) == 0;
	return memcmp(a->inside, b->inside, sizeof(a->inside)) == 0 &&
	       memcmp(a->narrow, b->narrow, sizeof(a->narrow)) == 0;
}

/* A first mask, with room for what should become of it and what does. */
struct subject {
	struct picture picture;
	struct expected expected;
	struct mask painted;
};

static void subject_init(struct subject *subject, int width, int height)
{
	picture_init(&subject->picture, width, height);
	assert_true(mask_init(&subject->expected.erased, width, height));
	assert_true(mask_init(&subject->expected.drawn, width, height));
	assert_true(mask_init(&subject->painted, width, height));
}

static void subject_finish(struct subject *subject)
{
	picture_finish(&subject->picture);
	mask_finish(&subject->expected.erased);
	mask_finish(&subject->expected.drawn);
	mask_finish(&subject->painted);
}

static void work_out(struct expected *expected, const struct picture *a, const struct picture *b,
                     int64_t dx, int64_t dy)
{
	int left = (int)max_i64(dx, 0);
	int top = (int)max_i64(dy, 0);
	int right = (int)min_i64(a->width, dx + b->width);
	int bottom = (int)min_i64(a->height, dy + b->height);

	expected->area = 0;
	expected->contact = (struct point){-1, -1};
	copy_mask(&expected->erased, &a->mask);
	copy_mask(&expected->drawn, &a->mask);
	for (int y = top; left < right && y < bottom; y++) {
		const uint8_t *a_row = a->pixels + y * a->width;
		const uint8_t *b_pixel = b->pixels + (y - dy) * b->width + (left - dx);

		for (int x = left; x < right; x++) {
			if (!*b_pixel++)
				continue;
			if (!a_row[x]) {
				mask_set(&expected->drawn, x, y, true);
				continue;
			}
			mask_set(&expected->erased, x, y, false);
			if (expected->area++ == 0)
				expected->contact = (struct point){x, y};
		}
	}
}

/* The name of a kernel that is wrong, or NULL. */
static const char *wrong_kernel(struct subject *subject, const struct mask *b, int dx, int dy)
{
	const struct mask *a = &subject->picture.mask;
	const struct expected *expected = &subject->expected;
	bool hit = expected->area > 0;
	struct point contact = {-1, -1};

	if (mask_overlaps(a, b, dx, dy) != hit)
		return "overlaps";
	if (mask_shared_area(a, b, dx, dy) != expected->area)
		return "shared_area";
	if (mask_first_contact(a, b, dx, dy, &contact) != hit || contact.x != expected->contact.x ||
	    contact.y != expected->contact.y)
		return "first_contact";

	copy_mask(&subject->painted, a);
	mask_erase(&subject->painted, b, dx, dy);
	if (!same_words(&subject->painted, &expected->erased))
		return "erase";
	copy_mask(&subject->painted, a);
	mask_draw(&subject->painted, b, dx, dy);
	return same_words(&subject->painted, &expected->drawn) ? NULL : "draw";
}

/* Says whether it was a hit. */
static bool check(struct subject *subject, const struct picture *b, int dx, int dy)
{
	const struct picture *a = &subject->picture;

	work_out(&subject->expected, a, b, dx, dy);
	for (enum simd simd = 0; simd < SIMD_COUNT; simd++) {
		if (!simd_is_supported(simd))
			continue;
		mask_use_simd(simd);

		const char *wrong = wrong_kernel(subject, &b->mask, dx, dy);
		if (wrong)
			fail_msg("%s %s: %dx%d and %dx%d at (%d, %d)", simd_names[simd], wrong,
			         a->width, a->height, b->width, b->height, dx, dy);
	}
	return subject->expected.area > 0;
}

/* Any width, but most heights are small: a case costs its area, and the edges are in the widths. */
static struct point random_size(struct rng *rng)
{
	static const int edges[] = {0,  1,  2,  7,  8,  9,  15, 16,  17,  31,
	                            32, 33, 40, 41, 63, 64, 65, 127, 128, 129};
	struct point size;

	size.x = rng_chance(rng, 80) ? edges[rng_range(rng, 0, ARRAY_LEN(edges) - 1)]
	                             : rng_range(rng, 1, 200);
	size.y = rng_chance(rng, 35) ? edges[rng_range(rng, 0, ARRAY_LEN(edges) - 1)]
	                             : rng_range(rng, 1, 20);
	return size;
}

/* Mostly with the boxes meeting or just apart. */
static int random_offset(struct rng *rng, int a_size, int b_size)
{
	static const int extremes[] = {INT_MIN, INT_MIN + 1, INT_MIN + 64, -65536,      -4097,
	                               4096,    65536,       INT_MAX - 64, INT_MAX - 1, INT_MAX};

	if (rng_chance(rng, 1))
		return extremes[rng_range(rng, 0, ARRAY_LEN(extremes) - 1)];
	return rng_range(rng, -b_size, a_size);
}

TEST(a_million_cases_agree_with_the_reference)
{
	enum {
		ROUNDS = 50,
		POOL = 100,
		CASES_A_ROUND = 20000
	};
	static struct subject pool[POOL];
	struct rng rng = rng_seeded(1, 0);
	int hits = 0;

	for (int round = 0; round < ROUNDS; round++) {
		for (int i = 0; i < POOL; i++) {
			struct point size = random_size(&rng);

			subject_init(&pool[i], size.x, size.y);
			picture_scribble(&pool[i].picture, &rng);
		}
		for (int i = 0; i < CASES_A_ROUND; i++) {
			struct subject *a = &pool[i % POOL];
			const struct picture *b = &pool[i / POOL % POOL].picture;
			int dx = random_offset(&rng, a->picture.width, b->width);
			int dy = random_offset(&rng, a->picture.height, b->height);

			hits += check(a, b, dx, dy);
		}
		for (int i = 0; i < POOL; i++)
			subject_finish(&pool[i]);
	}
	assert_in_range(hits, 250000, 750000);
}

static void paint_both(struct picture *a, const struct picture *b, int dx, int dy, bool solid)
{
	(solid ? mask_draw : mask_erase)(&a->mask, &b->mask, dx, dy);
	for (int y = max_int(dy, 0); y < min_int(a->height, dy + b->height); y++)
		for (int x = max_int(dx, 0); x < min_int(a->width, dx + b->width); x++)
			if (picture_get(b, x - dx, y - dy))
				a->pixels[y * a->width + x] = solid;
}

TEST(answers_stay_right_as_a_mask_is_erased_and_drawn)
{
	struct rng rng = rng_seeded(2, 0);

	for (int round = 0; round < 300; round++) {
		struct point a_size = random_size(&rng);
		struct point b_size = random_size(&rng);
		struct subject a;
		struct picture b;

		subject_init(&a, a_size.x, a_size.y);
		picture_init(&b, b_size.x, b_size.y);
		picture_scribble(&b, &rng);
		for (int i = 0; i < 40; i++) {
			int dx = rng_range(&rng, -b.width, a_size.x);
			int dy = rng_range(&rng, -b.height, a_size.y);

			check(&a, &b, dx, dy);
			paint_both(&a.picture, &b, dx, dy, i % 3 != 2);
		}
		subject_finish(&a);
		picture_finish(&b);
	}
}

/* One pixel each, so that a kernel which skips any row or column is caught. */
TEST(a_single_pixel_is_found_wherever_it_is)
{
	static const int sizes[] = {5, 16, 32, 36, 64, 70, 130};
	struct rng rng = rng_seeded(3, 0);

	for (int pair = 0; pair < ARRAY_LEN(sizes) * ARRAY_LEN(sizes); pair++) {
		int a_size = sizes[pair % ARRAY_LEN(sizes)];
		int b_size = sizes[pair / ARRAY_LEN(sizes)];
		struct subject a;
		struct picture b;

		subject_init(&a, a_size, a_size);
		picture_init(&b, b_size, b_size);
		for (int y = 0; y < a_size; y++) {
			int x = rng_range(&rng, 0, a_size - 1);
			int b_x = rng_range(&rng, 0, b_size - 1);
			int b_y = rng_range(&rng, 0, b_size - 1);

			picture_set(&a.picture, x, y, true);
			picture_set(&b, b_x, b_y, true);
			assert_true(check(&a, &b, x - b_x, y - b_y));
			assert_false(check(&a, &b, x - b_x + 1, y - b_y));
			picture_set(&a.picture, x, y, false);
			picture_set(&b, b_x, b_y, false);
		}
		subject_finish(&a);
		picture_finish(&b);
	}
}

static void sprinkle(struct picture *picture, struct rng *rng)
{
	for (int i = 0; i < 100000; i++) {
		int x = rng_range(rng, 0, picture->width - 1);

		picture_set(picture, x, rng_range(rng, 0, picture->height - 1), true);
	}
	picture_set(picture, 0, 0, true);
	picture_set(picture, picture->width - 1, picture->height - 1, true);
}

TEST(the_largest_masks_agree_with_the_reference)
{
	enum {
		LAST = MASK_MAX_SIZE - 1
	};
	static const struct point offsets[] = {
		{LAST, LAST}, {-LAST, -LAST}, {37, -5}, {-1000, 3900}, {3968, 1}};
	struct rng rng = rng_seeded(4, 0);
	struct subject a;
	struct picture b;

	subject_init(&a, MASK_MAX_SIZE, MASK_MAX_SIZE);
	picture_init(&b, MASK_MAX_SIZE, MASK_MAX_SIZE);
	sprinkle(&a.picture, &rng);
	sprinkle(&b, &rng);
	for (int i = 0; i < ARRAY_LEN(offsets); i++)
		assert_true(check(&a, &b, offsets[i].x, offsets[i].y));
	assert_false(check(&a, &b, LAST, -MASK_MAX_SIZE));
	subject_finish(&a);
	picture_finish(&b);
}

TEST(a_full_count_does_not_overflow)
{
	struct subject a;

	subject_init(&a, 65, MASK_MAX_SIZE);
	for (int y = 0; y < MASK_MAX_SIZE; y++)
		for (int x = 0; x < 65; x++)
			picture_set(&a.picture, x, y, true);
	check(&a, &a.picture, 0, 0);
	assert_int_equal(mask_count(&a.picture.mask), 65 * MASK_MAX_SIZE);
	subject_finish(&a);
}

TEST(rows_are_read_from_any_place_in_or_around_a_mask)
{
	struct rng rng = rng_seeded(5, 0);

	for (int round = 0; round < 2000; round++) {
		struct point size = random_size(&rng);
		int left = round % 4 ? rng_range(&rng, -70, size.x + 5) : 0;
		int top = rng_range(&rng, -15, size.y + 5);
		struct picture picture;
		uint64_t rows[12];

		picture_init(&picture, size.x, size.y);
		picture_scribble(&picture, &rng);
		memset(rows, 0xff, sizeof(rows));
		mask_get_rows(&picture.mask, left, top, ARRAY_LEN(rows), rows);
		for (int y = 0; y < ARRAY_LEN(rows); y++)
			for (int x = 0; x < 64; x++)
				if ((rows[y] >> x & 1) !=
				    mask_get(&picture.mask, left + x, top + y))
					fail_msg("round %d is wrong at %d, %d", round, x, y);
		picture_finish(&picture);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_million_cases_agree_with_the_reference),
		cmocka_unit_test(answers_stay_right_as_a_mask_is_erased_and_drawn),
		cmocka_unit_test(a_single_pixel_is_found_wherever_it_is),
		cmocka_unit_test(the_largest_masks_agree_with_the_reference),
		cmocka_unit_test(a_full_count_does_not_overflow),
		cmocka_unit_test(rows_are_read_from_any_place_in_or_around_a_mask),
	};

	for (enum simd simd = 0; simd < SIMD_COUNT; simd++)
		if (simd_is_supported(simd))
			print_message("checking %s\n", simd_names[simd]);
	return cmocka_run_group_tests(tests, NULL, NULL);
}
