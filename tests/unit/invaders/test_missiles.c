#include "games/invaders/shields.h"
#include "rig.h"

static struct rig rig;

TEST(shot_rises_at_180_from_the_ships_centre_and_never_hurts_it)
{
	rig_start_quiet(&rig, 1);
	rig_run(&rig, CONTROL_FIRE, 1);
	assert_int_equal(rig_thing(&rig, "shot", 0).y_milli, 175000);
	rig_run(&rig, CONTROL_LEFT, 30);
	assert_int_equal(rig_thing(&rig, "shot", 0).x_milli, 100000);
	assert_int_equal(rig_thing(&rig, "shot", 0).y_milli, 85000);
	assert_int_equal(rig.game.lives, 3);
}

TEST(one_shot_at_a_time_and_held_fire_shoots_again_when_it_has_left_the_field)
{
	rig_start_quiet(&rig, 1);
	rig.game.ship.x = 10 * PIXEL;
	rig_run(&rig, CONTROL_FIRE, 59);
	assert_int_equal(rig.seen[EVENT_SHOT_FIRED], 1);
	assert_int_equal(rig_thing(&rig, "shot", 0).y_milli, 1000);
	rig_run(&rig, CONTROL_FIRE, 1);
	assert_int_equal(rig_count(&rig, "shot"), 0);
	rig_run(&rig, CONTROL_FIRE, 1);
	assert_int_equal(rig_thing(&rig, "shot", 0).y_milli, 175000);
}

TEST(shot_stops_at_the_first_invader)
{
	rig_start_quiet(&rig, 1);
	rig_place_invader(&rig, 4, 0, 98, 150);
	rig_run(&rig, CONTROL_FIRE, 1);
	rig_run(&rig, 0, 60);
	assert_int_equal(rig_count(&rig, "invader"), 49);
	assert_false(rig.game.swarm.all[4][0].alive);
}

TEST(shot_cannot_kill_an_invader_above_the_field)
{
	rig_start_quiet(&rig, 1);
	rig_reshape(&rig, SPRITE_RANK_0, RECT_ALL);
	rig_place_invader(&rig, 4, 0, 50, -5);
	rig_place_shot(&rig, 50, 10);
	rig_run_until(&rig, 0, EVENT_SHOT_MISSED);
	assert_int_equal(rig.game.score, 0);
}

TEST(hits_are_decided_by_the_mask_of_the_frame_on_screen)
{
	int hits[2] = {0};

	for (int i = 0; i < 2 * 19 * 16; i++) {
		int frame = i % 2;
		struct point pixel = {i / 2 % 19 - 3, i / 2 / 19 - 3};
		const struct mask *mask = &rig_art()->masks.of[SPRITE_RANK_0][frame];
		bool expected = false;

		rig_start_quiet(&rig, 1);
		rig_thin_to(&rig, 2);
		rig_reshape(&rig, SPRITE_SHOT, (struct rect){0, 0, 1, 1});
		rig.game.swarm.age_ticks = frame * 30;
		rig_place_invader(&rig, 4, 9, 100, 100); /* top left (93, 95), and stays there */
		rig_place_shot(&rig, 94 + pixel.x, 98 + pixel.y);
		rig_run(&rig, 0, 1);
		for (int rise = 0; rise <= 3; rise++)
			expected |= mask_get(mask, pixel.x, pixel.y - rise);
		assert_int_equal(rig.game.score, expected);
		hits[frame] += expected;
	}
	assert_int_not_equal(hits[0], hits[1]);
}

TEST(the_fastest_swarm_cannot_jump_over_a_shot)
{
	for (int x = 60; x < 70; x++) {
		rig_start_quiet(&rig, 1000);
		rig_reshape(&rig, SPRITE_RANK_0, (struct rect){6, 0, 1, 10});
		rig_thin_to(&rig, 1);
		rig_place_invader(&rig, 4, 9, 20, 100);
		rig_place_shot(&rig, x, 100);
		rig_run(&rig, 0, 1);
		assert_int_equal(rig.game.score, 1);
	}
}

TEST(bomb_falls_at_60_from_5_below_an_invaders_centre)
{
	rig_start_quiet(&rig, 1);
	rig_thin_to(&rig, 1);
	rig_run_until_leg(&rig, LEG_MARCHING);
	rig.ceasefire = false;
	rig_run_until(&rig, 0, EVENT_BOMB_DROPPED);

	struct game_thing invader = rig_thing(&rig, "invader", 0);

	assert_int_equal(rig_thing(&rig, "bomb", 0).y_milli, invader.y_milli + 5000);
	rig_run(&rig, 0, 30);
	assert_int_equal(rig_thing(&rig, "bomb", 0).x_milli, invader.x_milli);
	assert_int_equal(rig_thing(&rig, "bomb", 0).y_milli, invader.y_milli + 35000);
}

TEST(bomb_passes_through_invaders_and_vanishes_outside_the_field)
{
	rig_start_quiet(&rig, 1);
	rig_place_invader(&rig, 0, 0, 50, 10);
	rig_place_bomb(&rig, 60, 0);
	rig_run(&rig, 0, 182);
	assert_int_equal(rig_count(&rig, "invader"), 50);
	assert_int_equal(rig_count(&rig, "bomb"), 1);
	rig_run(&rig, 0, 1);
	assert_int_equal(rig_count(&rig, "bomb"), 0);
}

/* Far beyond play: every column fires each second, and ten invaders a second are exposed. */
TEST(no_bomb_is_withheld_under_the_heaviest_fire)
{
	int most = 0;

	rig_start_quiet(&rig, 40);
	rig.game.difficulty = DIFFICULTY_EASY; /* whose bombs last longest */
	rig.ceasefire = false;
	for (int tick = 0; tick < 600; tick++) {
		rig_place_invader(&rig, 0, 0, 105, 0);
		rig.game.ship.x = 10 * PIXEL;
		for (int i = 0; i < SWARM_SIZE; i++) {
			struct invader *invader = &rig.game.swarm.all[i / COLUMNS][i % COLUMNS];

			invader->reload_ticks = min_int(invader->reload_ticks, 60);
		}
		if (tick % 6 == 0 && tick >= 120 && tick < 360)
			rig_kill(&rig, 4 - (tick - 120) / 60, tick / 6 % COLUMNS);
		rig_run(&rig, 0, 1);
		most = max_int(most, rig_count(&rig, "bomb"));
	}
	assert_in_range(most, 30, MAX_BOMBS / 2);
}

static int shield_pixels(int index)
{
	return mask_count(&rig.game.shields[index]);
}

static void start_with_shields_of(struct rect solid, int wave)
{
	rig_start_quiet(&rig, wave);
	rig_reshape(&rig, SPRITE_SHIELD, solid);
	rig_add_shields(&rig);
}

TEST(four_shields_stand_at_60_120_180_240_and_152)
{
	rig_start(&rig, rig_setup(1));
	for (int i = 0; i < 4; i++) {
		assert_int_equal(invaders_shield_body(&rig.game, i).corner.x, 60 * (i + 1) - 11);
		assert_int_equal(invaders_shield_body(&rig.game, i).corner.y, 152 - 8);
		assert_in_range(shield_pixels(i), 200, 22 * 16);
	}
}

TEST(shields_can_be_turned_off)
{
	rig_start_quiet(&rig, 1);
	rig_place_bomb(&rig, 60, 100);
	rig_run_until(&rig, 0, EVENT_BOMB_LANDED);
	assert_int_equal(rig.seen[EVENT_SHIELD_HIT], 0);
}

/* Whether shield 1, once solid, lacks just one of the craters, centred on this pixel of it. */
static bool has_crater_at(int x, int y)
{
	for (int frame = 0; frame < CRATER_FRAMES; frame++) {
		const struct mask *crater = &rig.masks.of[SPRITE_CRATER][frame];
		int wrong = 0;

		for (int i = 0; i < 22 * 16; i++)
			wrong += mask_get(&rig.game.shields[1], i % 22, i / 22) ==
			         mask_get(crater, i % 22 - x + 3, i / 22 - y + 4);
		if (wrong == 0)
			return true;
	}
	return false;
}

TEST(shot_stops_at_a_shield_and_erases_a_crater_at_the_point_of_contact)
{
	start_with_shields_of(RECT_ALL, 1);
	rig_place_shot(&rig, 120, 175);
	rig_run_until(&rig, 0, EVENT_SHIELD_HIT);
	assert_int_equal(rig_count(&rig, "shot"), 0);
	assert_true(has_crater_at(10, 15));
	assert_int_equal(shield_pixels(0), 22 * 16);
}

TEST(bomb_stops_at_a_shield_and_erases_a_crater_at_the_point_of_contact)
{
	start_with_shields_of(RECT_ALL, 1);
	rig_place_bomb(&rig, 115, 100);
	rig_run_until(&rig, 0, EVENT_SHIELD_HIT);
	assert_int_equal(rig_count(&rig, "bomb"), 0);
	assert_true(has_crater_at(5, 0));
}

TEST(an_empty_crater_still_wears_the_shield)
{
	start_with_shields_of(RECT_ALL, 1);
	rig_reshape(&rig, SPRITE_CRATER, RECT_NONE);
	rig_place_bomb(&rig, 115, 100);
	rig_run_until(&rig, 0, EVENT_SHIELD_HIT);
	assert_int_equal(shield_pixels(1), 22 * 16 - 1);
}

TEST(a_one_pixel_hole_lets_a_shot_through)
{
	for (int x = 119; x <= 121; x++) {
		start_with_shields_of(RECT_ALL, 1);
		for (int y = 0; y < 16; y++)
			mask_set(&rig.game.shields[1], 10, y, false);
		rig_place_shot(&rig, x, 175);
		rig_run(&rig, 0, 20);
		assert_int_equal(rig_count(&rig, "shot"), x == 120);
	}
}

TEST(nothing_passes_through_a_one_pixel_wall)
{
	for (int y = 0; y < 16; y++) {
		start_with_shields_of((struct rect){0, y, 22, 1}, 1);
		rig.game.difficulty = DIFFICULTY_HARD;
		rig_reshape(&rig, SPRITE_SHOT, (struct rect){0, 2, 1, 1});
		rig_reshape(&rig, SPRITE_BOMB, (struct rect){0, 2, 1, 1});
		rig_place_shot(&rig, 120, 175);
		rig_place_bomb(&rig, 60, 130);
		rig_run(&rig, 0, 30);
		assert_int_equal(rig.seen[EVENT_SHIELD_HIT], 2);
	}
}

TEST(invaders_erase_what_they_touch_at_any_speed)
{
	static const int waves[] = {1, 30, 1000};

	for (int i = 0; i < ARRAY_LEN(waves); i++) {
		start_with_shields_of(RECT_ALL, waves[i]);
		rig_reshape(&rig, SPRITE_RANK_0, (struct rect){6, 0, 1, 3});
		rig_thin_to(&rig, 1);
		rig_place_invader(&rig, 4, 9, 20, 152);
		rig_run_until_leg(&rig, LEG_DROPPING);
		for (int shield = 0; shield < 4; shield++)
			assert_int_equal(shield_pixels(shield), 22 * (16 - 3));
		assert_int_equal(rig_count(&rig, "invader"), 1);
	}
}

TEST(shields_are_renewed_each_wave)
{
	start_with_shields_of(RECT_ALL, 1);
	rig_place_bomb(&rig, 115, 100);
	rig_run_until(&rig, 0, EVENT_SHIELD_HIT);
	rig_thin_to(&rig, 0);
	rig_run(&rig, 0, 1);
	assert_int_equal(shield_pixels(1), 22 * 16);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(shot_rises_at_180_from_the_ships_centre_and_never_hurts_it),
		cmocka_unit_test(
			one_shot_at_a_time_and_held_fire_shoots_again_when_it_has_left_the_field),
		cmocka_unit_test(shot_stops_at_the_first_invader),
		cmocka_unit_test(shot_cannot_kill_an_invader_above_the_field),
		cmocka_unit_test(hits_are_decided_by_the_mask_of_the_frame_on_screen),
		cmocka_unit_test(the_fastest_swarm_cannot_jump_over_a_shot),
		cmocka_unit_test(bomb_falls_at_60_from_5_below_an_invaders_centre),
		cmocka_unit_test(bomb_passes_through_invaders_and_vanishes_outside_the_field),
		cmocka_unit_test(no_bomb_is_withheld_under_the_heaviest_fire),
		cmocka_unit_test(four_shields_stand_at_60_120_180_240_and_152),
		cmocka_unit_test(shields_can_be_turned_off),
		cmocka_unit_test(
			shot_stops_at_a_shield_and_erases_a_crater_at_the_point_of_contact),
		cmocka_unit_test(
			bomb_stops_at_a_shield_and_erases_a_crater_at_the_point_of_contact),
		cmocka_unit_test(an_empty_crater_still_wears_the_shield),
		cmocka_unit_test(a_one_pixel_hole_lets_a_shot_through),
		cmocka_unit_test(nothing_passes_through_a_one_pixel_wall),
		cmocka_unit_test(invaders_erase_what_they_touch_at_any_speed),
		cmocka_unit_test(shields_are_renewed_each_wave),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
