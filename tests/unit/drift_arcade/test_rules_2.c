/* What rules 2 added: the warm-up, fever, upgrades, limits on pay, and the last flight. */
#include "games/drift_arcade/graze.h"
#include "games/drift_arcade/score.h"
#include "rig.h"
#include "solver.h"
#include "support/unit.h"

static const struct point middle = {156, 92};

static void start_with(enum upgrade upgrade)
{
	rig_start_empty((struct point){20, 90});
	game->campaign.upgrades = 1u << upgrade;
}

TEST(a_free_crash_gives_no_points_no_time_and_no_bonus)
{
	rig_start_empty((struct point){100, middle.y});
	campaign_resume(&game->campaign);
	rig_add_rock(SPRITE_CRAG, middle);
	rig_finish_phase(0);

	int ticks_left = game->ticks_left;

	assert_true(seen[EVENT_CLOSE] > 0 && game->score == 0 && game->campaign.fever_charge == 0);
	rig_finish_phase(0);
	assert_true(game->lives == 3 && !game->turn_ended && game->ticks_left == ticks_left);
	rig_finish_phase(0);
	game->level.prizes[0].at = game->orb.at;
	rig_finish_phase(0);
	assert_int_equal(game->score, STAR_POINTS);
}

TEST(nor_does_it_when_the_player_has_long_taken_no_star)
{
	rig_start_empty((struct point){100, middle.y});
	campaign_resume(&game->campaign);
	game->starless_ticks = 2 * STALL_TICKS;
	rig_add_rock(SPRITE_CRAG, middle);
	rig_finish_phase(0);
	assert_true(seen[EVENT_CLOSE] > 0 && game->score == 0);
}

TEST(a_chain_needs_stars_and_its_limit_grows_with_each_act)
{
	for (int act = 0; act <= FORK_COUNT; act++) {
		rig_start_empty(middle);
		game->level.number = 1 + act * ACT_LEVELS;
		drift_chain_extend(&(struct arena){game, .events = &(struct game_events){0}}, 1000);
		assert_int_equal(multiplier_of(game), 3 + 2 * act);
	}
	rig_start_empty((struct point){100, middle.y - 22});
	rig_add_rock(SPRITE_BLOCK, middle);
	game->starless_ticks = STALL_TICKS;
	rig_run(0, 100);
	assert_true(seen[EVENT_CLOSE] > 0 && game->totals.best_chain == 0);
	assert_int_equal(game->campaign.fever_charge, 0);
}

TEST(time_cannot_run_out_in_the_warm_up)
{
	rig_start_empty(middle);
	campaign_resume(&game->campaign);
	assert_int_equal(rig_finish_phase(0), WARM_UP_TICKS - 1 + 12 * 60);
	rig_finish_phase(0);
	assert_int_equal(game->lives, 2);
}

/* To and fro, beside a stone of a stream that stands still. */
static int waggle(int rules_version)
{
	rig_rules_version = rules_version;
	rig_start_empty((struct point){middle.x - 6, middle.y - 24});
	rig_rules_version = 2;
	rig_add_hazard((struct hazard){HAZARD_STREAM, {SPRITE_PEBBLE, 0, middle}, .period = 1});
	for (int turn = 0; turn < 60; turn++)
		rig_run(turn % 2 ? CONTROL_LEFT : CONTROL_RIGHT, 12);
	assert_int_equal(game->phase, PHASE_FLYING);
	return seen[EVENT_GRAZE] + seen[EVENT_CLOSE];
}

TEST(waggling_beside_a_hazard_pays_eight_times_where_rules_1_paid_for_ever)
{
	assert_int_equal(waggle(2), 8);
	assert_int_equal(waggle(1), 80);
}

TEST(a_fever_is_a_drill_that_pays_double_and_leaves_the_orb_small_for_a_moment)
{
	rig_start_empty((struct point){100, middle.y - 28});
	rig_add_rock(SPRITE_BLOCK, middle);
	game->level.rocks[0].anchored = true;
	game->campaign.fever_charge = FEVER_FULL - 1;
	rig_run(0, 100);
	assert_int_equal(orb_pose(game).sprite, SPRITE_DRILL);

	int64_t score = game->score;

	rig_add_prize(PRIZE_STAR, game->orb.at);
	rig_run(0, 1);
	assert_int_equal(game->score - score, 2 * STAR_POINTS);
	rig_run(CONTROL_UP, 1);
	rig_run(0, game->campaign.fever_ticks + 2);
	assert_true(game->powers[POWER_DRILL] == 0 && game->powers[POWER_SHRINK] > 0);
}

TEST(a_rock_that_the_drill_bursts_is_no_step_to_a_life)
{
	rig_start_empty((struct point){100, middle.y});
	rig_add_rock(SPRITE_PEBBLE, middle);
	game->powers[POWER_DRILL] = DRILL_TICKS;
	rig_run(0, 100);
	assert_true(seen[EVENT_BURST] == 1 && game->totals.bursts == 0);
}

TEST(a_magnet_takes_a_star_from_farther_off)
{
	for (int magnet = 0; magnet < 2; magnet++) {
		start_with(magnet ? UPGRADE_MAGNET : UPGRADE_HOT_RING);
		rig_add_prize(PRIZE_STAR, (struct point){60, 112});
		rig_run(0, 80);
		assert_int_equal(seen[EVENT_STAR], magnet);
	}
}

TEST(an_air_brake_never_runs_out)
{
	start_with(UPGRADE_AIR_BRAKE);
	rig_run(CONTROL_FIRE, 400);
	assert_int_equal(game->orb.at.x, 220);
}

TEST(the_last_fork_s_upgrades_shrink_the_orb_or_slow_the_sun_s_flares)
{
	int comet_ticks[2];

	for (rig_way = 0; rig_way < 2; rig_way++) {
		rig_start(1, LAYOUT_LANDSCAPE, DIFFICULTY_NORMAL, LAST_LEVEL);
		assert_int_equal(orb_pose(game).frame, !rig_way);
		comet_ticks[rig_way] = game->level.pace.comet_ticks;
	}
	rig_way = 0;
	assert_int_equal(comet_ticks[1], comet_ticks[0] * 3 / 2);
}

TEST(the_sun_throws_flares_and_its_last_star_is_the_ending)
{
	rig_start(1, LAYOUT_LANDSCAPE, DIFFICULTY_NORMAL, LAST_LEVEL);
	assert_true(solver_clear_level());
	assert_true(seen[EVENT_COMET] > 0);
	assert_true(
		drift_same_point(game->level.hazards[2].home.at, sun_of(&game->level)->pose.at));

	int64_t score = game->score;

	rig_run(0, CLEARED_TICKS + ENDING_TICKS - 1);
	assert_true(kit.game->status(game).over && kit.game->status(game).completed);
	assert_int_equal(game->score - score, game->lives * LIFE_POINTS);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_free_crash_gives_no_points_no_time_and_no_bonus),
		cmocka_unit_test(nor_does_it_when_the_player_has_long_taken_no_star),
		cmocka_unit_test(a_chain_needs_stars_and_its_limit_grows_with_each_act),
		cmocka_unit_test(time_cannot_run_out_in_the_warm_up),
		cmocka_unit_test(
			waggling_beside_a_hazard_pays_eight_times_where_rules_1_paid_for_ever),
		cmocka_unit_test(
			a_fever_is_a_drill_that_pays_double_and_leaves_the_orb_small_for_a_moment),
		cmocka_unit_test(a_rock_that_the_drill_bursts_is_no_step_to_a_life),
		cmocka_unit_test(a_magnet_takes_a_star_from_farther_off),
		cmocka_unit_test(an_air_brake_never_runs_out),
		cmocka_unit_test(the_last_fork_s_upgrades_shrink_the_orb_or_slow_the_sun_s_flares),
		cmocka_unit_test(the_sun_throws_flares_and_its_last_star_is_the_ending),
	};

	return cmocka_run_group_tests(tests, rig_load, rig_unload);
}
