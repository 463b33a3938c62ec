/* The rules, on fields that are arranged by hand. The orb flies a pixel a tick. */
#include "games/drift_arcade/graze.h"
#include "rig.h"
#include "support/unit.h"

static const struct point middle = {156, 92};

/* Flies along the flat top of a block, with so many clear pixels between it and the orb. */
static void pass_block(int gap)
{
	rig_start_empty((struct point){100, middle.y - 12 - gap - ORB_RADIUS});
	rig_add_rock(SPRITE_BLOCK, middle);
	game->level.rocks[0].anchored = true;
	for (int tick = 0; tick < 100 && game->phase == PHASE_FLYING; tick++)
		rig_run(0, 1);
}

/* A square lap, clockwise, that starts and ends at its top left corner. */
static void fly_square(int side)
{
	for (int heading = 0; heading < DRIFT_HEADINGS; heading += 2)
		rig_run(drift_controls_for(heading), side);
}

static void burst_a_pebble_after(int starless_ticks)
{
	game->starless_ticks = starless_ticks;
	game->orb.at = (struct point){middle.x - 21, middle.y - 21};
	game->level.rock_count = 0;
	rig_add_rock(SPRITE_PEBBLE, middle);
	fly_square(42);
}

static void burst_a_pebble(void)
{
	burst_a_pebble_after(0);
}

TEST(the_gap_decides_between_nothing_a_graze_a_close_shave_and_a_crash)
{
	for (int gap = -1; gap <= 12; gap++) {
		pass_block(gap);
		assert_int_equal(game->phase, gap < 0 ? PHASE_CRASHED : PHASE_FLYING);
		assert_int_equal(seen[EVENT_GRAZE] > 0, gap <= 10);
		assert_int_equal(seen[EVENT_CLOSE] > 0, gap <= 3);
	}
}

TEST(a_stretch_pays_once_and_once_more_for_a_closer_pass)
{
	pass_block(8);

	int64_t score = game->score;

	assert_int_equal(score, seen[EVENT_GRAZE] * GRAZE_POINTS);
	rig_run(CONTROL_LEFT, 100);
	assert_int_equal(game->score, score);
	rig_run(CONTROL_DOWN, 6);
	rig_run(CONTROL_RIGHT, 100);
	assert_true(seen[EVENT_CLOSE] >= 3);
	assert_true(game->score >= score + (int64_t)seen[EVENT_CLOSE] * CLOSE_POINTS);
}

TEST(a_chain_multiplies_stars_and_cools_when_the_grazing_stops)
{
	pass_block(1);
	assert_int_equal(multiplier_of(game), 2);

	int64_t score = game->score;

	rig_add_prize(PRIZE_STAR, game->orb.at);
	rig_run(0, 1);
	assert_int_equal(game->score - score, 2 * STAR_POINTS);
	rig_run(0, CHAIN_TICKS);
	assert_int_equal(multiplier_of(game), 1);
	assert_int_equal(seen[EVENT_CHAIN_END], 1);
	assert_int_equal(game->totals.best_chain, seen[EVENT_GRAZE] + seen[EVENT_CLOSE]);
}

TEST(a_circled_rock_bursts_adds_time_and_is_gone)
{
	rig_start_empty(middle);

	int ticks_left = game->ticks_left;

	burst_a_pebble();
	assert_int_equal(seen[EVENT_BURST], 1);
	assert_int_equal(game->ticks_left, ticks_left - 4 * 42 + BONUS_SECONDS * 60);
	rig_run(CONTROL_RIGHT | CONTROL_DOWN, 60);
	assert_int_equal(game->phase, PHASE_FLYING);
}

TEST(the_third_ninth_and_eighteenth_bursts_each_give_a_life)
{
	rig_start_empty(middle);
	for (int bursts = 1; bursts <= 18; bursts++) {
		burst_a_pebble();
		assert_int_equal(game->lives, 3 + (bursts >= 3) + (bursts >= 9) + (bursts >= 18));
	}
}

TEST(a_warm_up_gives_one_extra_life_at_most)
{
	rig_start_empty(middle);
	campaign_resume(&game->campaign);
	for (int bursts = 1; bursts <= 9; bursts++)
		burst_a_pebble();
	assert_true(seen[EVENT_BURST] == 9 && game->totals.bursts == 3 && game->lives == 4);
}

TEST(bursts_while_stalling_give_no_life)
{
	rig_start_empty(middle);
	for (int bursts = 1; bursts <= 3; bursts++)
		burst_a_pebble_after(STALL_TICKS);
	assert_true(seen[EVENT_BURST] == 3 && game->totals.bursts == 0 && game->lives == 3);
}

TEST(a_wall_bounces_the_orb_even_with_the_stick_held_into_it)
{
	rig_start_empty((struct point){20, 90});
	rig_run(CONTROL_LEFT, 22);
	assert_int_equal(seen[EVENT_BOUNCE], 1);
	assert_int_equal(game->orb.at.x, ORB_RADIUS + 10);
	rig_run(CONTROL_UP, 1);
	assert_int_equal(game->orb.at.y, 89);
}

TEST(the_brake_halves_the_speed_until_it_is_spent)
{
	rig_start_empty((struct point){20, 90});
	rig_run(CONTROL_FIRE, 90);
	assert_int_equal(game->orb.at.x, 65);
	rig_run(CONTROL_FIRE, 10);
	assert_int_equal(game->orb.at.x, 75);
}

TEST(the_timer_costs_a_life_and_prizes_stay_taken)
{
	rig_start_empty(middle);
	rig_add_prize(PRIZE_STAR, middle);
	assert_int_equal(rig_finish_phase(0), game->level.seconds * 60);
	assert_int_equal(game->phase, PHASE_TIMED_OUT);
	assert_int_equal(seen[EVENT_HURRY], DRIFT_HURRY_SECONDS);
	rig_finish_phase(0);
	assert_true(game->turn_ended);
	assert_int_equal(game->lives, 2);
	assert_int_equal(drift_prizes_needed(&game->level), 1);
}

TEST(gems_are_optional_until_the_geode)
{
	for (int level = 2; level <= 10; level += 8) {
		rig_start(1, LAYOUT_LANDSCAPE, DIFFICULTY_NORMAL, level);
		assert_int_equal(game->level.prizes[0].kind, PRIZE_GEM);
		assert_int_equal(drift_prizes_needed(&game->level),
		                 game->level.pace.stars + (level == 10 ? 3 : 0));
	}
}

TEST(a_star_that_is_not_yet_shown_cannot_be_taken)
{
	rig_start_empty((struct point){20, 90});
	rig_add_prize(PRIZE_STAR, (struct point){50, 90})->turn = 1;
	rig_add_prize(PRIZE_STAR, (struct point){120, 90});
	rig_run(0, 100);
	assert_int_equal(seen[EVENT_STAR], 1);
	rig_run(CONTROL_LEFT, 70);
	assert_int_equal(seen[EVENT_STAR], 2);
}

TEST(the_drill_leaves_a_tunnel_and_does_not_stop_inside_rock)
{
	rig_start_empty((struct point){100, middle.y});
	rig_add_rock(SPRITE_CRAG, middle);
	game->level.rocks[0].anchored = true;
	rig_add_prize(PRIZE_PICKUP, game->orb.at)->power = POWER_DRILL;
	rig_run(0, 1);
	assert_int_equal(game->powers[POWER_DRILL], DRILL_TICKS);
	game->powers[POWER_DRILL] = 25;
	rig_run(0, 150);
	assert_int_equal(game->powers[POWER_DRILL], 0);
	rig_run(CONTROL_LEFT, 250 - middle.x);
	assert_int_equal(game->phase, PHASE_FLYING);
	assert_in_range(rig_finish_phase(CONTROL_UP), 5, 7);
	assert_int_equal(game->phase, PHASE_CRASHED);
}

TEST(the_drill_does_not_stop_just_short_of_rock)
{
	rig_start_empty((struct point){middle.x - 60, middle.y});
	rig_add_rock(SPRITE_BLOCK, middle);
	game->powers[POWER_DRILL] = 2;
	rig_run(0, 130);
	assert_true(seen[EVENT_CARVE] > 0 && game->phase == PHASE_FLYING);
	assert_int_equal(game->powers[POWER_DRILL], 0);
}

TEST(the_drill_leaves_no_speck_too_small_to_see)
{
	rig_start_empty((struct point){100, middle.y + 2});
	rig_add_rock(SPRITE_BLOCK, middle);
	game->level.rocks[0].anchored = true;
	game->powers[POWER_DRILL] = DRILL_TICKS;
	rig_run(0, 100);

	/* The tunnel misses the block's top row. */
	assert_int_equal(drift_terrain_row(&game->level.terrain, middle.x - 16, middle.y - 12), 0);
}

TEST(a_shrunk_orb_fits_a_narrow_gap_and_grows_only_in_the_open)
{
	for (int shrunk = 0; shrunk < 2; shrunk++) {
		rig_start_empty((struct point){136, middle.y});
		rig_add_rock(SPRITE_BLOCK, (struct point){middle.x, middle.y - 17});
		rig_add_rock(SPRITE_BLOCK, (struct point){middle.x, middle.y + 17});
		game->level.rocks[0].anchored = game->level.rocks[1].anchored = true;
		game->powers[POWER_SHRINK] = shrunk * 15;
		rig_run(0, 60);
		assert_int_equal(game->phase, shrunk ? PHASE_FLYING : PHASE_CRASHED);
		assert_int_equal(game->powers[POWER_SHRINK], 0);
	}
}

TEST(a_comet_warns_for_over_a_second_and_is_harmless_meanwhile)
{
	rig_start_empty((struct point){20, 90});
	game->level.pace.comet_ticks = 1000;
	while (!seen[EVENT_COMET_WARNING])
		rig_run(0, 1);

	struct rect box = pose_box(game->level.hazards[0].home);

	assert_true(rect_is_empty(rect_intersect(box, (struct rect){0, 0, 314, 188})));
	rig_run(0, 61);
	assert_int_equal(seen[EVENT_COMET], 0);
	rig_run(0, COMET_WARNING_TICKS - 61);
	assert_int_equal(seen[EVENT_COMET], 1);
}

/* It moves so far in a tick that it would pass the orb's tip between two frames. */
TEST(a_fast_hazard_is_swept)
{
	struct hazard comet = {HAZARD_COMET, {SPRITE_COMET, 0, {-4, 11}}, .span = 80, .period = 10};
	struct pose orb = {SPRITE_ORB, 1, {40, 1}};
	struct point contact;

	for (int clock = 5; clock <= 6; clock++)
		assert_false(drift_poses_touch(orb, drift_hazard_pose(&comet, clock),
		                               &kit.art.masks, &contact));
	assert_true(drift_hazard_hits(&comet, 6, orb, &kit.art.masks, &contact));
}

TEST(a_gate_warns_before_it_moves_and_its_leaves_meet)
{
	rig_start(1, LAYOUT_LANDSCAPE, DIFFICULTY_NORMAL, 8);

	const struct hazard *leaves = game->level.hazards;
	int shut_ticks = 0;

	for (int clock = leaves->epoch; clock < leaves->epoch + leaves->period; clock++) {
		struct point at = drift_hazard_pose(&leaves[0], clock).at;
		struct point other = drift_hazard_pose(&leaves[1], clock).at;

		if (drift_hazard_warning(leaves, clock) > 0)
			assert_true(drift_same_point(at, leaves->home.at));
		shut_ticks += drift_distance(at, other) == 2 * sprite_radius(SPRITE_GATE);
	}
	assert_int_equal(drift_hazard_warning(leaves, leaves->epoch + leaves->period / 2 - 40), 40);
	assert_in_range(shut_ticks, 42, 44);
}

TEST(a_spinner_is_hit_by_the_frame_that_is_shown)
{
	int crashes = 0;

	for (int epoch = 0; epoch < 32; epoch++) {
		rig_start_empty((struct point){middle.x + 26, middle.y});

		struct hazard *mill = rig_add_hazard((struct hazard){HAZARD_SPINNER,
		                                                     {SPRITE_MILL, 0, middle},
		                                                     .sense = 1,
		                                                     .period = 32,
		                                                     .epoch = epoch});
		struct pose shown = drift_hazard_pose(mill, game->level.clock + 1);
		struct point contact;
		bool touch = drift_poses_touch(orb_pose(game), shown, &kit.art.masks, &contact);

		game->level.pace.speed = 0;
		rig_run(0, 1);
		assert_int_equal(game->phase == PHASE_CRASHED, touch);
		crashes += touch;
	}
	assert_in_range(crashes, 8, 24);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_gap_decides_between_nothing_a_graze_a_close_shave_and_a_crash),
		cmocka_unit_test(a_stretch_pays_once_and_once_more_for_a_closer_pass),
		cmocka_unit_test(a_chain_multiplies_stars_and_cools_when_the_grazing_stops),
		cmocka_unit_test(a_circled_rock_bursts_adds_time_and_is_gone),
		cmocka_unit_test(the_third_ninth_and_eighteenth_bursts_each_give_a_life),
		cmocka_unit_test(a_warm_up_gives_one_extra_life_at_most),
		cmocka_unit_test(bursts_while_stalling_give_no_life),
		cmocka_unit_test(a_wall_bounces_the_orb_even_with_the_stick_held_into_it),
		cmocka_unit_test(the_brake_halves_the_speed_until_it_is_spent),
		cmocka_unit_test(the_timer_costs_a_life_and_prizes_stay_taken),
		cmocka_unit_test(gems_are_optional_until_the_geode),
		cmocka_unit_test(a_star_that_is_not_yet_shown_cannot_be_taken),
		cmocka_unit_test(the_drill_leaves_a_tunnel_and_does_not_stop_inside_rock),
		cmocka_unit_test(the_drill_does_not_stop_just_short_of_rock),
		cmocka_unit_test(the_drill_leaves_no_speck_too_small_to_see),
		cmocka_unit_test(a_shrunk_orb_fits_a_narrow_gap_and_grows_only_in_the_open),
		cmocka_unit_test(a_comet_warns_for_over_a_second_and_is_harmless_meanwhile),
		cmocka_unit_test(a_fast_hazard_is_swept),
		cmocka_unit_test(a_gate_warns_before_it_moves_and_its_leaves_meet),
		cmocka_unit_test(a_spinner_is_hit_by_the_frame_that_is_shown),
	};

	return cmocka_run_group_tests(tests, rig_load, rig_unload);
}
