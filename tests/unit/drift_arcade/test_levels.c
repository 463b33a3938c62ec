/* Levels are fair. DRIFT_SEEDS says of how many seeds; `make test-drift-levels` tries 1,000. */
#include <stdio.h>
#include <stdlib.h>

#include "base/words.h"
#include "rig.h"
#include "solver.h"
#include "support/unit.h"

#define COURSE_LENGTH (2 * LAST_LEVEL - ACT_LEVELS) /* the first act has only one way */

static int seed_count(void)
{
	const char *text = getenv("DRIFT_SEEDS");
	int64_t count = 6;

	assert_true(!text || text_to_int(text, 1, 1000000, &count));
	return (int)count;
}

/* The left way, and then the right. */
static void start_leg(int seed, enum difficulty difficulty, int leg)
{
	rig_way = leg > LAST_LEVEL;
	rig_start(seed, seed % LAYOUT_COUNT, difficulty, leg - rig_way * (LAST_LEVEL - ACT_LEVELS));
}

/*
 * Any six seeds in a row cover every layout and difficulty. The solver flies with no upgrade, but
 * for the pace that one gives the level.
 */
static void start(int seed, int leg)
{
	start_leg(seed, seed % DIFFICULTY_COUNT, leg);
	game->campaign = (struct campaign){0};
	game->powers[POWER_SHRINK] = 0;
}

TEST(every_level_can_be_cleared_in_time_without_a_touch)
{
	int failures = 0;

	for (int level = 1; level <= COURSE_LENGTH; level++) {
		for (int seed = 1; seed <= seed_count(); seed++) {
			start(seed, level);
			if (game->planner.failures < PLAN_ATTEMPTS && solver_clear_level())
				continue;
			printf("seed %d, level %d: phase %d after %d failed layouts\n", seed, level,
			       game->phase, game->planner.failures);
			failures++;
		}
		printf("%d failures up to level %d\n", failures, level);
	}
	assert_int_equal(failures, 0);
}

/* A level that finds no layout is left bare. These are the twists with more prizes to place. */
TEST(every_level_has_room_for_a_challenges_prizes)
{
	for (int leg = 1; leg <= COURSE_LENGTH; leg++) {
		for (int seed = 1; seed <= seed_count(); seed++) {
			rig_twist = seed / LAYOUT_COUNT % 2 ? TWIST_DRILLS : TWIST_STARS;
			start_leg(seed, DIFFICULTY_NORMAL, leg);
			rig_twist = TWIST_NONE;
			if (game->planner.failures >= PLAN_ATTEMPTS)
				fail_msg("seed %d, level %d", seed, leg);
		}
	}
}

TEST(the_solver_fails_a_level_that_is_walled_off_or_too_short)
{
	rig_start_empty((struct point){30, 90});
	for (int y = 0; y < game->level.height + 24; y += 24)
		rig_add_rock(SPRITE_BLOCK, (struct point){60, y});
	assert_false(solver_clear_level());

	rig_start_empty((struct point){30, 90});
	game->ticks_left = 200;
	assert_false(solver_clear_level());
}

TEST(an_orb_left_alone_is_safe_for_its_first_second)
{
	for (int seed = 1; seed <= 6; seed++) {
		for (int level = 1; level <= COURSE_LENGTH; level++) {
			start(seed, level);
			rig_run(0, DRIFT_TICKS_PER_SECOND);
			if (game->phase != PHASE_FLYING)
				fail_msg("seed %d, level %d", seed, level);
		}
	}
}

TEST(the_next_level_is_under_way_in_about_two_seconds)
{
	for (int level = 1; level < LAST_LEVEL; level += 2) {
		int ticks = 0;

		start(level, level);
		assert_true(solver_clear_level());
		game->campaign.on = true;
		while (game->phase != PHASE_FLYING)
			ticks += rig_finish_phase(0);
		assert_int_equal(game->level.number, level + 1);
		assert_in_range(ticks, 120, 160);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_level_can_be_cleared_in_time_without_a_touch),
		cmocka_unit_test(every_level_has_room_for_a_challenges_prizes),
		cmocka_unit_test(the_solver_fails_a_level_that_is_walled_off_or_too_short),
		cmocka_unit_test(an_orb_left_alone_is_safe_for_its_first_second),
		cmocka_unit_test(the_next_level_is_under_way_in_about_two_seconds),
	};

	return cmocka_run_group_tests(tests, rig_load, rig_unload);
}
