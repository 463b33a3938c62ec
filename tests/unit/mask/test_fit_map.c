#include <limits.h>

#include "coinop/mask/fit_map.h"
#include "mask/kernels.h"
#include "os/cpu.h"
#include "picture.h"
#include "support/unit.h"

/* A pixel of the body on a pixel of the obstacle, at any point of its travel. */
static void block_by_pixels(struct fit_map *map, const struct picture *body,
                            const struct picture *obstacle, struct rect travel)
{
	struct picture swept;

	picture_init(&swept, obstacle->width + travel.width, obstacle->height + travel.height);
	for (int i = 0; i < obstacle->width * obstacle->height; i++)
		for (int y = 0; obstacle->pixels[i] && y < travel.height; y++)
			memset(&swept.pixels[(i / obstacle->width + y) * swept.width +
			                     i % obstacle->width],
			       1, travel.width);

	for (int i = 0; i < body->width * body->height; i++) {
		struct rect at = {travel.x - i % body->width, travel.y - i / body->width,
		                  swept.width, swept.height};
		struct rect seen =
			rect_intersect(at, (struct rect){0, 0, FIT_MAP_WIDTH, FIT_MAP_HEIGHT});

		for (int y = seen.y; body->pixels[i] && y < seen.y + seen.height; y++)
			for (int x = seen.x; x < seen.x + seen.width; x++)
				if (swept.pixels[(y - at.y) * swept.width + x - at.x])
					map->blocked[x / 64][y] |= UINT64_C(1) << x % 64;
	}
	picture_finish(&swept);
}

static void check(const struct picture *body, const struct picture *obstacle, struct rect travel)
{
	static const struct fit_map before = {.blocked[2][100] = 0xff00};
	struct fit_map expected = before;

	block_by_pixels(&expected, body, obstacle, travel);
	for (enum simd simd = 0; simd < SIMD_COUNT; simd++) {
		struct fit_map map = before;

		if (!simd_is_supported(simd))
			continue;
		mask_use_simd(simd);
		fit_map_block(&map, &body->mask, &obstacle->mask, travel);
		if (memcmp(&map, &expected, sizeof(map)) != 0)
			fail_msg("%s: %dx%d and %dx%d over %dx%d at (%d, %d)", simd_names[simd],
			         body->width, body->height, obstacle->width, obstacle->height,
			         travel.width, travel.height, travel.x, travel.y);
	}
}

/* Mostly small, since the reference costs the product of all the sizes. */
static int random_size(struct rng *rng, int least, int most)
{
	if (rng_chance(rng, 15))
		return rng_chance(rng, 30) ? most : rng_range(rng, least, most);
	return rng_range(rng, least, most / 8);
}

TEST(seeded_cases_agree_with_the_reference)
{
	struct rng rng = rng_seeded(1, 0);

	for (int i = 0; i < 5000; i++) {
		struct picture body, obstacle;
		struct rect travel = {0, 0, 1, 1};
		int width = random_size(&rng, 0, FIT_MAP_MAX_BODY);

		picture_init(&body, width, random_size(&rng, 0, FIT_MAP_MAX_BODY));
		width = random_size(&rng, 0, FIT_MAP_MAX_OBSTACLE);
		picture_init(&obstacle, width, random_size(&rng, 0, FIT_MAP_MAX_OBSTACLE));
		picture_scribble(&body, &rng);
		picture_scribble(&obstacle, &rng);
		if (i % 2) {
			travel.width = random_size(&rng, 0, FIT_MAP_MAX_TRAVEL);
			travel.height = random_size(&rng, 0, FIT_MAP_MAX_TRAVEL);
		}
		travel.x =
			rng_range(&rng, -obstacle.width - travel.width, FIT_MAP_WIDTH + body.width);
		travel.y = rng_range(&rng, -obstacle.height - travel.height,
		                     FIT_MAP_HEIGHT + body.height);
		check(&body, &obstacle, travel);
		picture_finish(&body);
		picture_finish(&obstacle);
	}
}

TEST(everything_at_its_largest)
{
	struct picture body, obstacle;

	picture_init(&body, FIT_MAP_MAX_BODY, FIT_MAP_MAX_BODY);
	picture_init(&obstacle, FIT_MAP_MAX_OBSTACLE, FIT_MAP_MAX_OBSTACLE);
	for (int x = 0; x < FIT_MAP_MAX_BODY; x++)
		picture_set(&body, x, FIT_MAP_MAX_BODY - 1, true);
	picture_set(&body, 0, 0, true);
	picture_set(&obstacle, 0, 0, true);
	picture_set(&obstacle, FIT_MAP_MAX_OBSTACLE - 1, FIT_MAP_MAX_OBSTACLE - 1, true);
	check(&body, &obstacle, (struct rect){70, 45, FIT_MAP_MAX_TRAVEL, FIT_MAP_MAX_TRAVEL});
	picture_finish(&body);
	picture_finish(&obstacle);
}

TEST(a_dot_blocks_one_position_and_none_from_far_away)
{
	struct fit_map map = {0};
	struct mask dot;
	int fitting = 0;

	assert_true(mask_init(&dot, 2, 2));
	mask_set(&dot, 1, 1, true);
	fit_map_block(&map, &dot, &dot, (struct rect){64, 239, 1, 1});
	fit_map_block(&map, &dot, &dot, (struct rect){INT_MIN, 5, 64, 64});
	fit_map_block(&map, &dot, &dot, (struct rect){INT_MAX, INT_MIN, 64, 64});
	for (int y = -1; y <= FIT_MAP_HEIGHT; y++)
		for (int x = -1; x <= FIT_MAP_WIDTH; x++)
			fitting += fit_map_fits(&map, x, y);
	assert_false(fit_map_fits(&map, 64, 239));
	assert_int_equal(fitting, FIT_MAP_WIDTH * FIT_MAP_HEIGHT - 1);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(seeded_cases_agree_with_the_reference),
		cmocka_unit_test(everything_at_its_largest),
		cmocka_unit_test(a_dot_blocks_one_position_and_none_from_far_away),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
