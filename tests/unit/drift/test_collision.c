#include "arena.h"
#include "games/drift/collision.h"
#include "support/unit.h"

#define ROCK_AT ((struct point){160, 94})

static struct arena arena;
static struct drift *const game = &arena.game;

static bool rock_has(const struct drift_rock *rock, struct point pixel)
{
	int half = drift_size_of(rock->sprite) / 2;

	return art_is_solid(rock->sprite, rock->frame, pixel.x - rock->home.x + half,
	                    pixel.y - rock->home.y + half);
}

static bool pictures_overlap(const struct drift_rock *rock, int orb_sprite, struct point orb)
{
	int size = drift_size_of(orb_sprite);

	for (int y = 0; y < size; y++)
		for (int x = 0; x < size; x++)
			if (art_is_solid(orb_sprite, 0, x, y) &&
			    rock_has(rock,
			             (struct point){orb.x - size / 2 + x, orb.y - size / 2 + y}))
				return true;
	return false;
}

TEST(deep_inside_a_ring_is_free_and_one_pixel_further_is_a_touch)
{
	for (int orb = DRIFT_SPRITE_ORB; orb < DRIFT_SPRITE_ORB + DRIFT_ORB_SIZES; orb++) {
		int half = drift_size_of(orb) / 2;
		struct point last_free = {0};

		arena_start_empty(&arena, (struct point){60, ROCK_AT.y});
		game->level.pace.orb = orb;

		struct drift_rock *ring = arena_add_rock(&arena, DRIFT_SPRITE_RING, 2, ROCK_AT);

		while (game->phase == DRIFT_FLYING) {
			last_free = game->orb.at;
			arena_run(&arena, 0, 1);
		}
		assert_int_equal(game->phase, DRIFT_CRASHED);
		assert_in_range(last_free.x, ROCK_AT.x, ROCK_AT.x + 48 - half);
		assert_int_equal(game->orb.at.x, last_free.x + 1);
		assert_false(pictures_overlap(ring, orb, last_free));
		assert_true(rock_has(ring, game->contact));
		assert_true(art_is_solid(orb, 0, game->contact.x - game->orb.at.x + half,
		                         game->contact.y - game->orb.at.y + half));
	}
}

TEST(touches_agree_with_the_pictures_for_every_rock)
{
	struct rng rng = rng_seeded(1, 0);
	int touches = 0;

	arena_start_empty(&arena, ROCK_AT);
	for (int i = 0; i < 4000; i++) {
		int sprite = rng_range(&rng, DRIFT_SPRITE_PEBBLE, DRIFT_SPRITE_RING);
		int frame = rng_range(&rng, 0, drift_sprites[sprite].frames - 1);
		int orb = DRIFT_SPRITE_ORB + i % DRIFT_ORB_SIZES;
		int reach = (drift_size_of(sprite) + drift_size_of(orb)) / 2;
		struct point at = ROCK_AT;
		struct point contact;

		at.x += rng_range(&rng, -reach, reach);
		at.y += rng_range(&rng, -reach, reach);
		game->level.pace.orb = orb;
		game->level.rock_count = 0;

		bool expected =
			pictures_overlap(arena_add_rock(&arena, sprite, frame, ROCK_AT), orb, at);

		assert_int_equal(drift_touches_obstacle(&game->level, arena.masks, at, &contact),
		                 expected);
		touches += expected;
	}
	assert_in_range(touches, 1000, 3500);
}

TEST(each_wall_is_touched_by_the_first_pixel_past_it)
{
	static const struct {
		uint8_t controls;
		struct point end;
	} walls[] = {
		{CONTROL_LEFT, {9, 90}},
		{CONTROL_RIGHT, {DRIFT_WIDTH - 9, 90}},
		{CONTROL_UP, {150, 9}},
		{CONTROL_DOWN, {150, DRIFT_HEIGHT - 9}},
	};

	for (int i = 0; i < ARRAY_LEN(walls); i++) {
		arena_start_empty(&arena, (struct point){150, 90});
		arena_finish_phase(&arena, walls[i].controls);
		assert_int_equal(game->phase, DRIFT_CRASHED);
		assert_true(drift_same_point(game->orb.at, walls[i].end));
		assert_false(drift_in_field(game->contact));
	}
}

static bool shape_thread(int x, int y)
{
	(void)y;
	return x == 10;
}

TEST(a_thin_fast_orb_cannot_pass_through_a_thin_rock)
{
	static struct reskin threads;

	reskin_init(&threads, DRIFT_SPRITE_ORB, DRIFT_SPRITE_PEBBLE, shape_thread);
	for (int x = 100; x < 104; x++) {
		arena_start_empty(&arena, (struct point){x, ROCK_AT.y});
		arena.masks = &threads.masks;
		game->level.pace.speed = 120;
		arena_add_rock(&arena, DRIFT_SPRITE_PEBBLE, 0, ROCK_AT);
		arena_finish_phase(&arena, 0);
		assert_int_equal(game->contact.x, ROCK_AT.x - 12 + 10);
	}
	reskin_finish(&threads);
}

TEST(a_drifting_rock_can_run_into_the_orb)
{
	arena_start_empty(&arena, (struct point){100, 90});
	game->level.pace.speed = 0;

	struct drift_rock *rock =
		arena_add_rock(&arena, DRIFT_SPRITE_MOON, 0, (struct point){60, 90});

	rock->track.x = 30;
	rock->ticks_per_pixel = 3;
	arena_finish_phase(&arena, 0);
	assert_int_equal(game->phase, DRIFT_CRASHED);
	assert_int_equal(drift_rock_center(rock, game->level.clock).x, 100 - 10 - 18 + 1);
}

/* The orb passes under a solid 96-pixel square with `gap` clear rows between them. */
static void skim_square(struct reskin *squares, int gap)
{
	arena_start_empty(&arena, (struct point){80, 60 + 48 + gap + 10});
	arena.masks = &squares->masks;
	arena_add_rock(&arena, DRIFT_SPRITE_RING, 0, (struct point){160, 60});
	arena_run(&arena, 0, 200);
}

TEST(a_graze_is_a_gap_of_at_most_two_pixels)
{
	static struct reskin squares;

	reskin_init(&squares, DRIFT_SPRITE_RING, DRIFT_SPRITE_RING, shape_solid);
	for (int gap = -1; gap <= 3; gap++) {
		skim_square(&squares, gap);
		assert_int_equal(arena.seen[DRIFT_EVENT_TOUCH], gap < 0);
		if (gap >= 0)
			assert_int_equal(arena.seen[DRIFT_EVENT_GRAZE], gap <= 2 ? 96 / 12 : 0);
	}
	reskin_finish(&squares);
}

TEST(grazes_build_a_multiplier_that_cannot_be_farmed)
{
	static struct reskin squares;

	reskin_init(&squares, DRIFT_SPRITE_RING, DRIFT_SPRITE_RING, shape_solid);
	skim_square(&squares, 2);
	assert_int_equal(drift_multiplier(game), 3);
	assert_int_equal(game->score, 4 * 5 + 4 * 10);

	/* Going over the same rim earns nothing, and does not keep the multiplier warm. */
	arena_run(&arena, CONTROL_LEFT, DRIFT_COOLING_TICKS);
	assert_int_equal(drift_multiplier(game), 2);
	arena_run(&arena, CONTROL_RIGHT, DRIFT_COOLING_TICKS);
	assert_int_equal(drift_multiplier(game), 1);

	/* Nor does a new life renew it. */
	game->level.start = (struct point){80, game->orb.at.y};
	for (int phase = 0; phase < 3; phase++)
		arena_finish_phase(&arena, CONTROL_RIGHT);
	arena_run(&arena, 0, 200);
	assert_int_equal(game->lives, 2);
	assert_int_equal(game->orb.at.x, 230);
	assert_int_equal(game->score, 4 * 5 + 4 * 10);
	reskin_finish(&squares);
}

TEST(the_multiplier_stops_at_eight)
{
	arena_start_empty(&arena, (struct point){120, ROCK_AT.y + 28 + 10});
	arena_add_rock(&arena, DRIFT_SPRITE_PLANET, 0, ROCK_AT);
	game->grazes = 7 * DRIFT_GRAZES_PER_MULTIPLE;
	game->cooling = DRIFT_COOLING_TICKS;
	arena_run(&arena, 0, 120);
	assert_in_range(arena.seen[DRIFT_EVENT_GRAZE], 2, 8);
	assert_int_equal(game->grazes, 7 * DRIFT_GRAZES_PER_MULTIPLE);
	assert_int_equal(game->score, arena.seen[DRIFT_EVENT_GRAZE] * 5 * 8);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(deep_inside_a_ring_is_free_and_one_pixel_further_is_a_touch),
		cmocka_unit_test(touches_agree_with_the_pictures_for_every_rock),
		cmocka_unit_test(each_wall_is_touched_by_the_first_pixel_past_it),
		cmocka_unit_test(a_thin_fast_orb_cannot_pass_through_a_thin_rock),
		cmocka_unit_test(a_drifting_rock_can_run_into_the_orb),
		cmocka_unit_test(a_graze_is_a_gap_of_at_most_two_pixels),
		cmocka_unit_test(grazes_build_a_multiplier_that_cannot_be_farmed),
		cmocka_unit_test(the_multiplier_stops_at_eight),
	};

	return cmocka_run_group_tests(tests, arena_load, arena_unload);
}
