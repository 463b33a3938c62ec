/* One mask against many, in every instruction set that this CPU has, against a loop over pixels. */
#include <limits.h>
#include <sys/mman.h>
#include <unistd.h>

#include "coinop/mask/bodies.h"
#include "mask/kernels.h"
#include "os/cpu.h"
#include "picture.h"
#include "support/unit.h"

#define FRAMES 3
#define EDGE 16384

/* Each kind of mask, at its least and its most. */
static const struct point sizes[] = {{0, 0},  {0, 9},   {70, 0}, {1, 1},   {4, 4},  {32, 8},
                                     {3, 9},  {16, 16}, {5, 17}, {32, 32}, {33, 2}, {64, 40},
                                     {2, 41}, {64, 70}, {65, 3}, {140, 50}};

struct scene {
	struct picture mask, frames[FRAMES];
	struct mask frame_masks[FRAMES];
	struct point at;
	int count;
	bool animated;
	int16_t x[BODIES_MAX], y[BODIES_MAX];
	uint8_t frame[BODIES_MAX];
};

static struct scene scene;

static void scene_init(struct point mask, struct point frame, struct rng *rng)
{
	picture_init(&scene.mask, mask.x, mask.y);
	picture_scribble(&scene.mask, rng);
	for (int i = 0; i < FRAMES; i++) {
		picture_init(&scene.frames[i], frame.x, frame.y);
		picture_scribble(&scene.frames[i], rng);
	}
}

static void scene_finish(void)
{
	picture_finish(&scene.mask);
	for (int i = 0; i < FRAMES; i++)
		picture_finish(&scene.frames[i]);
}

static bool is_hit(int index)
{
	if (scene.x[index] == BODY_ABSENT)
		return false;

	const struct picture *frame = &scene.frames[scene.animated ? scene.frame[index] : 0];
	int64_t dx = (int64_t)scene.x[index] - scene.at.x,
		dy = (int64_t)scene.y[index] - scene.at.y;

	for (int64_t y = max_i64(dy, 0); y < min_i64(scene.mask.height, dy + frame->height); y++)
		for (int64_t x = max_i64(dx, 0); x < min_i64(scene.mask.width, dx + frame->width);
		     x++)
			if (picture_get(&scene.mask, (int)x, (int)y) &&
			    picture_get(frame, (int)(x - dx), (int)(y - dy)))
				return true;
	return false;
}

/* Memory between two pages that fault, since the cross builds have no sanitizer. */
struct pen {
	uint8_t *start, *end;
};

static struct pen pen_create(void)
{
	size_t page = sysconf(_SC_PAGESIZE);
	size_t size = (BODIES_MAX * sizeof(int16_t) + page - 1) / page * page;
	uint8_t *all = mmap(NULL, size + 2 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

	assert_true(all != MAP_FAILED);
	assert_int_equal(mprotect(all + page, size, PROT_READ | PROT_WRITE), 0);
	return (struct pen){all + page, all + page + size};
}

static void *pen_copy(struct pen *pen, bool at_end, const void *array, size_t size)
{
	if (!pen->start)
		*pen = pen_create();
	return memcpy(at_end ? pen->end - size : pen->start, array, size);
}

static bool finds(const uint16_t *expected, int found, bool at_end)
{
	static const uint16_t blank[BODIES_MAX];
	static struct pen x, y, frame, room;
	size_t size = scene.count * sizeof(int16_t);
	uint16_t *hits = pen_copy(&room, at_end, blank, size);
	struct bodies bodies = {
		.frames = scene.frame_masks,
		.x = pen_copy(&x, at_end, scene.x, size),
		.y = pen_copy(&y, at_end, scene.y, size),
		.frame = scene.animated ? pen_copy(&frame, at_end, scene.frame, scene.count) : NULL,
		.count = scene.count,
	};

	return mask_overlaps_many(&scene.mask.mask, scene.at, &bodies, hits) == found &&
	       memcmp(hits, expected, found * sizeof(*hits)) == 0;
}

/* Returns how many bodies were hit. */
static int check(void)
{
	uint16_t expected[BODIES_MAX];
	int found = 0;

	for (int i = 0; i < FRAMES; i++)
		scene.frame_masks[i] = scene.frames[i].mask;
	for (int i = 0; i < scene.count; i++)
		if (is_hit(i))
			expected[found++] = (uint16_t)i;
	for (enum simd simd = 0; simd < SIMD_COUNT; simd++) {
		if (!simd_is_supported(simd))
			continue;
		mask_use_simd(simd);
		if (!finds(expected, found, false) || !finds(expected, found, true))
			fail_msg("%s: %dx%d at (%d, %d) and %d of %dx%d", simd_names[simd],
			         scene.mask.width, scene.mask.height, scene.at.x, scene.at.y,
			         scene.count, scene.frames[0].width, scene.frames[0].height);
	}
	return found;
}

/* Mostly with the boxes meeting or just apart, or where they would if 16 bits wrapped. */
static int16_t random_place(struct rng *rng, int at, int mask_size, int frame_size)
{
	int near = (int16_t)at + rng_range(rng, -frame_size - 1, mask_size + 1);

	if (rng_chance(rng, 10))
		return (int16_t)rng_range(rng, -EDGE, EDGE);
	return (int16_t)clamp_int(near, -EDGE, EDGE);
}

static void scatter(int count, struct rng *rng)
{
	scene.count = count;
	scene.animated = rng_chance(rng, 70);
	for (int i = 0; i < count; i++) {
		scene.x[i] = random_place(rng, scene.at.x, scene.mask.width, scene.frames[0].width);
		scene.y[i] =
			random_place(rng, scene.at.y, scene.mask.height, scene.frames[0].height);
		scene.frame[i] = (uint8_t)rng_range(rng, 0, FRAMES - 1);
		if (rng_chance(rng, 10)) {
			scene.x[i] = BODY_ABSENT;
			scene.frame[i] = UINT8_MAX;
		}
	}
}

TEST(every_kind_of_mask_agrees_with_the_reference_on_every_other)
{
	struct rng rng = rng_seeded(1, 0);
	int hits = 0;

	for (int pair = 0; pair < 8 * ARRAY_LEN(sizes) * ARRAY_LEN(sizes); pair++) {
		scene_init(sizes[pair % ARRAY_LEN(sizes)],
		           sizes[pair / ARRAY_LEN(sizes) % ARRAY_LEN(sizes)], &rng);
		scene.at.x = rng_range(&rng, -400, 400);
		scene.at.y = rng_range(&rng, -400, 400);
		scatter(rng_range(&rng, 0, 140), &rng);
		hits += check();
		scene_finish();
	}
	assert_in_range(hits, 10000, 50000);
}

/* A frame around each picture, so that a box which meets another is nearly always a hit. */
static void outline(struct picture *picture)
{
	for (int x = 0; x < picture->width; x++) {
		picture_set(picture, x, 0, true);
		picture_set(picture, x, picture->height - 1, true);
	}
	for (int y = 0; y < picture->height; y++) {
		picture_set(picture, 0, y, true);
		picture_set(picture, picture->width - 1, y, true);
	}
}

static void scene_init_outlines(struct point mask, struct point frame)
{
	picture_init(&scene.mask, mask.x, mask.y);
	outline(&scene.mask);
	for (int i = 0; i < FRAMES; i++) {
		picture_init(&scene.frames[i], frame.x, frame.y);
		outline(&scene.frames[i]);
	}
	scene.at = (struct point){0, 0};
	scene.animated = false;
}

TEST(a_lone_body_is_found_in_any_slot_of_any_count)
{
	scene_init_outlines((struct point){2, 2}, (struct point){2, 2});
	for (scene.count = 0; scene.count <= 130; scene.count++) {
		for (int i = 0; i < scene.count; i++) {
			scene.x[i] = BODY_ABSENT;
			scene.y[i] = 0;
		}
		assert_int_equal(check(), 0);
		for (int i = 0; i < scene.count; i++) {
			scene.x[i] = 1;
			assert_int_equal(check(), 1);
			scene.x[i] = BODY_ABSENT;
		}
	}
	scene_finish();
}

TEST(every_body_may_be_a_hit)
{
	scene_init_outlines((struct point){2, 2}, (struct point){2, 2});
	memset(scene.x, 0, sizeof(scene.x));
	memset(scene.y, 0, sizeof(scene.y));
	for (int fewer = 0; fewer <= 64; fewer++) {
		scene.count = fewer;
		assert_int_equal(check(), scene.count);
		scene.count = BODIES_MAX - fewer;
		assert_int_equal(check(), scene.count);
	}
	scene_finish();
}

TEST(a_mask_may_be_anywhere)
{
	static const int places[] = {
		INT_MIN, INT_MIN + 9, -65536,   BODY_ABSENT - 5, BODY_ABSENT, -EDGE - 9, -EDGE,
		0,       EDGE,        EDGE + 9, INT16_MAX,       65536,       INT_MAX};
	struct rng rng = rng_seeded(2, 0);
	int hits = 0;

	scene_init_outlines((struct point){16, 12}, (struct point){10, 11});
	for (int pair = 0; pair < ARRAY_LEN(places) * ARRAY_LEN(places); pair++) {
		scene.at.x = places[pair % ARRAY_LEN(places)];
		scene.at.y = places[pair / ARRAY_LEN(places)];
		scatter(20, &rng);
		hits += check();
		scatter(70, &rng);
		hits += check();
	}
	assert_true(hits > 500);
	scene_finish();
}

TEST(the_largest_masks_touch_by_a_corner_at_the_edge_of_the_field)
{
	const struct point largest = {MASK_MAX_SIZE, MASK_MAX_SIZE};

	scene_init_outlines(largest, largest);
	scene.count = 40;
	for (int side = -1; side <= 1; side += 2) {
		int corner = side * (EDGE + MASK_MAX_SIZE - 1);

		for (int i = 0; i < scene.count; i++) {
			scene.x[i] = (int16_t)(i % 2 ? side * EDGE : BODY_ABSENT);
			scene.y[i] = (int16_t)(side * EDGE);
		}
		scene.at = (struct point){corner, corner};
		assert_int_equal(check(), scene.count / 2);
		scene.at = (struct point){corner + side, corner};
		assert_int_equal(check(), 0);
		scene.at = (struct point){corner, side * 2 * EDGE};
		assert_int_equal(check(), 0);
	}
	scene_finish();
}

TEST(no_bodies_need_no_arrays)
{
	struct mask mask;

	assert_true(mask_init(&mask, 8, 8));
	assert_int_equal(mask_overlaps_many(&mask, (struct point){0}, &(struct bodies){0}, NULL),
	                 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_kind_of_mask_agrees_with_the_reference_on_every_other),
		cmocka_unit_test(a_lone_body_is_found_in_any_slot_of_any_count),
		cmocka_unit_test(every_body_may_be_a_hit),
		cmocka_unit_test(a_mask_may_be_anywhere),
		cmocka_unit_test(the_largest_masks_touch_by_a_corner_at_the_edge_of_the_field),
		cmocka_unit_test(no_bodies_need_no_arrays),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
