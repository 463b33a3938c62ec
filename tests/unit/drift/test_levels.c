#include <stdlib.h>

#include "arena.h"
#include "support/unit.h"
#include "survey.h"

/* No level takes more calls of drift_planner_step(). */
#define DRIFT_PLAN_MAX_STEPS (DRIFT_PLAN_ATTEMPTS * (DRIFT_MAX_ROCKS + 2) + 2 + DRIFT_MAX_STARS)

static struct drift_planner planner;
static struct drift_level level;
static struct survey survey;

static void plan(const struct game_masks *masks, uint64_t seed, int number,
                 enum difficulty difficulty)
{
	int steps = 1;

	drift_planner_begin(&planner, &level, seed, number, difficulty);
	while (!drift_planner_step(&planner, &level, masks))
		assert_in_range(++steps, 1, DRIFT_PLAN_MAX_STEPS);
}

/* Goes through levels 1 to 20 at every difficulty. */
static void plan_sample(int index)
{
	plan(&arena_kit.art.masks, (uint64_t)index, 1 + index % 20,
	     (enum difficulty)(index % DIFFICULTY_COUNT));
}

static int32_t way_to(struct point at)
{
	return survey.milli_pixels[at.y][at.x];
}

static int count_drifters(void)
{
	int drifters = 0;

	for (int i = 0; i < level.rock_count; i++)
		drifters += drift_rock_drifts(&level.rocks[i]);
	return drifters;
}

/* Counts the star for the kind of hollow rock that it is in. */
static void count_shelter(const struct drift_star *star, int *by_sprite)
{
	for (int i = 0; i < level.rock_count; i++) {
		const struct drift_rock *rock = &level.rocks[i];

		if (drift_rock_is_hollow(rock) && abs(star->at.x - rock->home.x) <= 24 &&
		    abs(star->at.y - rock->home.y) <= 24) {
			by_sprite[rock->sprite]++;
			return;
		}
	}
	fail_msg("a sheltered star is in the open");
}

TEST(an_independent_search_reaches_every_star_of_a_thousand_levels)
{
	int sheltered[DRIFT_SPRITE_COUNT] = {0};
	int fallbacks = 0;

	for (int index = 0; index < 1000; index++) {
		plan_sample(index);
		survey_level(&survey, &level);
		survey_search(&survey, level.start);
		assert_int_equal(level.star_count, level.pace.stars);
		for (int i = 0; i < level.star_count; i++) {
			assert_int_not_equal(way_to(level.stars[i].at), SURVEY_UNREACHED);
			if (level.stars[i].sheltered)
				count_shelter(&level.stars[i], sheltered);
		}

		/* The first heading is clear for 64 pixels. */
		assert_int_equal(way_to(drift_step_along(level.start, level.start_heading, 64)),
		                 64000);
		if (planner.failures == DRIFT_PLAN_ATTEMPTS)
			fallbacks++;
		else
			assert_int_equal(count_drifters() > 0, level.number >= 4);
	}
	assert_in_range(fallbacks, 0, 2);
	for (int sprite = DRIFT_SPRITE_COVE; sprite <= DRIFT_SPRITE_RING; sprite++)
		assert_in_range(sheltered[sprite], 40, 1000);
}

TEST(the_search_does_not_reach_a_star_that_a_sweep_shuts_in)
{
	level = (struct drift_level){
		.pace = drift_pace_of(1, DIFFICULTY_NORMAL),
		.rock_count = 2,
		.rocks = {{.sprite = DRIFT_SPRITE_RING, .home = {100, 94}},
	                  {.sprite = DRIFT_SPRITE_PEBBLE, .home = {160, 54}}},
	};
	for (int sweep = 0; sweep <= 40; sweep += 40) {
		level.rocks[1].track.y = sweep;
		survey_level(&survey, &level);
		survey_search(&survey, (struct point){250, 94});
		assert_int_equal(way_to((struct point){100, 94}) == SURVEY_UNREACHED, sweep > 0);
	}
}

TEST(the_timer_is_at_least_twice_the_time_of_a_route)
{
	for (int index = 0; index < 60; index++) {
		int milli_pixels = 0;

		plan_sample(index);
		survey_level(&survey, &level);
		for (int i = 0; i < level.star_count; i++) {
			survey_search(&survey, i ? level.stars[i - 1].at : level.start);
			milli_pixels += way_to(level.stars[i].at);
		}
		assert_in_range(level.seconds * level.pace.speed * 1000, 2 * milli_pixels,
		                8 * milli_pixels);
	}
}

TEST(a_level_depends_on_the_seed_and_not_on_earlier_play)
{
	static struct arena arena;

	arena_start_level(&arena, 7, 1);
	arena_run(&arena, CONTROL_UP, 10);
	arena.game.phase = DRIFT_TALLY;
	while (arena.game.phase != DRIFT_COUNTDOWN)
		arena_finish_phase(&arena, 0);
	for (uint64_t seed = 7; seed <= 8; seed++) {
		plan(arena.masks, seed, 2, DIFFICULTY_NORMAL);
		assert_int_equal(planner.rng.state == arena.game.planner.rng.state, seed == 7);
		assert_int_equal(drift_same_point(level.stars[0].at, arena.game.level.stars[0].at),
		                 seed == 7);
	}
}

TEST(solid_rocks_still_make_levels_with_no_star_inside_one)
{
	static struct reskin squares;

	reskin_init(&squares, DRIFT_SPRITE_ORB, DRIFT_SPRITE_RING, shape_solid);
	for (int number = 1; number <= 20; number++) {
		plan(&squares.masks, 1, number, DIFFICULTY_HARD);
		assert_int_equal(level.star_count, level.pace.stars);
		for (int i = 0; i < level.star_count * level.rock_count; i++) {
			const struct drift_rock *rock = &level.rocks[i / level.star_count];
			struct point star = level.stars[i % level.star_count].at;
			int reach =
				(drift_size_of(rock->sprite) + drift_size_of(level.pace.orb)) / 2;

			assert_true(max_int(abs(star.x - rock->home.x),
			                    abs(star.y - rock->home.y)) >= reach + SURVEY_MARGIN);
		}
	}
	reskin_finish(&squares);
}

TEST(the_fallback_is_stars_in_an_empty_field)
{
	for (int number = 1; number <= 20; number++) {
		drift_planner_begin(&planner, &level, 1, number, DIFFICULTY_HARD);
		planner.failures = DRIFT_PLAN_ATTEMPTS;
		for (int step = 0; step < 2 + DRIFT_MAX_STARS; step++)
			drift_planner_step(&planner, &level, &arena_kit.art.masks);
		assert_int_equal(planner.stage, DRIFT_PLAN_DONE);
		assert_int_equal(level.rock_count, 0);
		assert_int_equal(level.star_count, level.pace.stars);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(an_independent_search_reaches_every_star_of_a_thousand_levels),
		cmocka_unit_test(the_search_does_not_reach_a_star_that_a_sweep_shuts_in),
		cmocka_unit_test(the_timer_is_at_least_twice_the_time_of_a_route),
		cmocka_unit_test(a_level_depends_on_the_seed_and_not_on_earlier_play),
		cmocka_unit_test(solid_rocks_still_make_levels_with_no_star_inside_one),
		cmocka_unit_test(the_fallback_is_stars_in_an_empty_field),
	};

	return cmocka_run_group_tests(tests, arena_load, arena_unload);
}
