#include "rig.h"

static struct rig rig;

static int ship_x(void)
{
	return rig_thing(&rig, "ship", 0).x_milli;
}

static void bomb_the_ship(uint8_t controls)
{
	rig_place_bomb(&rig, ship_x() / 1000, 174);
	rig_run(&rig, controls, 1);
}

TEST(sprites_have_the_sizes_of_the_rules)
{
	static const int sizes[][3] = {
		{SPRITE_SHIP, 20, 10},   {SPRITE_SHOT, 1, 5},     {SPRITE_BOMB, 1, 5},
		{SPRITE_SHIELD, 22, 16}, {SPRITE_RANK_0, 13, 10}, {SPRITE_RANK_0 + 4, 13, 10},
	};

	for (int i = 0; i < ARRAY_LEN(sizes); i++) {
		const struct mask *mask = rig_art()->masks.of[sizes[i][0]];

		assert_int_equal(mask->width, sizes[i][1]);
		assert_int_equal(mask->height, sizes[i][2]);
	}
}

TEST(top_left_is_centre_less_half_the_size_rounded_down)
{
	struct point corner = corner_of((struct point){50 * PIXEL, -90 * PIXEL - 1}, 13, 10);

	assert_true(corner.x == 43 && corner.y == -96);
}

TEST(ship_starts_at_100_175_with_three_lives)
{
	rig_start(&rig, rig_setup(1));

	struct game_status status = game_invaders.status(&rig.game);

	assert_int_equal(ship_x(), 100000);
	assert_int_equal(rig_thing(&rig, "ship", 0).y_milli, 175000);
	assert_true(status.lives == 3 && status.level == 1 && status.score == 0 && !status.over);
}

TEST(ship_moves_at_90_from_tick_0)
{
	rig_start(&rig, rig_setup(1));
	rig_run(&rig, CONTROL_RIGHT, 1);
	assert_int_equal(ship_x(), 101500);
	rig_run(&rig, CONTROL_LEFT, 60);
	assert_int_equal(ship_x(), 11500);
}

TEST(left_and_right_together_cancel)
{
	rig_start_quiet(&rig, 1);
	rig_run(&rig, CONTROL_LEFT | CONTROL_RIGHT, 10);
	rig_run(&rig, CONTROL_UP | CONTROL_DOWN, 10);
	assert_int_equal(ship_x(), 100000);
}

TEST(fault_the_ship_cannot_hide_off_the_field)
{
	rig_start_quiet(&rig, 1);
	rig_run(&rig, CONTROL_LEFT, 100);
	assert_int_equal(ship_x(), 10000);
	rig_run(&rig, CONTROL_RIGHT, 300);
	assert_int_equal(ship_x(), 290000);
}

TEST(a_bomb_costs_a_life_and_stops_at_the_ship)
{
	rig_start_quiet(&rig, 1);
	rig_place_bomb(&rig, 100, 100);
	rig_run_until(&rig, 0, EVENT_SHIP_KILLED);
	assert_int_equal(rig.ticks, 69);
	assert_int_equal(rig.game.lives, 2);
	assert_int_equal(rig_count(&rig, "bomb") + rig_count(&rig, "ship"), 0);
}

TEST(a_bomb_in_the_ships_box_but_off_its_mask_is_harmless)
{
	rig_start_quiet(&rig, 1);
	rig_place_bomb(&rig, 91, 160);
	rig_run(&rig, 0, 13);
	assert_int_equal(rig.game.lives, 3);
	rig_run(&rig, 0, 3);
	assert_int_equal(rig.game.lives, 2);
}

TEST(two_bombs_at_once_cost_one_life)
{
	rig_start_quiet(&rig, 1);
	rig_place_bomb(&rig, 101, 174);
	bomb_the_ship(0);
	rig_run(&rig, 0, 240);
	assert_int_equal(rig.game.lives, 2);
}

TEST(a_thin_ship_cannot_jump_over_a_bomb)
{
	for (int x = 103; x < 109; x++) {
		rig_start_quiet(&rig, 1);
		rig_reshape(&rig, SPRITE_SHIP, (struct rect){10, 0, 1, 10});
		rig_place_bomb(&rig, x, 170);
		rig_run(&rig, CONTROL_RIGHT, 6);
		assert_int_equal(rig.game.lives, 2);
	}
}

TEST(an_invader_that_touches_the_ship_dies_too_and_scores)
{
	rig_start_quiet(&rig, 1);
	rig_thin_to(&rig, 2);
	rig_place_invader(&rig, 4, 9, 70, 173);
	rig_run_until(&rig, 0, EVENT_SHIP_KILLED);
	assert_int_equal(rig_count(&rig, "invader"), 1);
	assert_int_equal(rig.game.score, 1);
	assert_int_equal(rig.game.lives, 2);
}

TEST(the_fastest_swarm_cannot_jump_over_the_ship)
{
	rig_start_quiet(&rig, 1000);
	rig_thin_to(&rig, 1);
	rig_place_invader(&rig, 4, 9, 20, 173);
	rig_run(&rig, 0, 1);
	assert_int_equal(rig.game.lives, 2);
}

TEST(ship_explodes_for_2_s_while_swarm_and_bombs_stand_still_then_returns_at_the_start)
{
	rig_start_quiet(&rig, 1);
	rig_run(&rig, CONTROL_RIGHT, 30);
	rig_place_bomb(&rig, 20, 50);
	bomb_the_ship(0);
	rig.ceasefire = false;

	struct game_thing invader = rig_thing(&rig, "invader", 0);

	for (int tick = 0; tick < 120; tick++) {
		assert_int_equal(rig_count(&rig, "ship"), 0);
		rig_run(&rig, CONTROL_LEFT | CONTROL_FIRE, 1);
		assert_true(rig_thing(&rig, "invader", 0).y_milli == invader.y_milli);
		assert_int_equal(rig_thing(&rig, "bomb", 0).y_milli, 51000);
	}
	assert_int_equal(ship_x(), 100000);
	assert_int_equal(rig.seen[EVENT_SHOT_FIRED] + rig.seen[EVENT_BOMB_DROPPED], 0);
	rig_run(&rig, 0, 1);
	assert_int_equal(rig_thing(&rig, "bomb", 0).y_milli, 52000);
}

TEST(a_turn_ends_on_the_one_tick_that_the_ship_returns)
{
	rig_start_quiet(&rig, 1);
	bomb_the_ship(0);
	for (int tick = 1; tick < 200; tick++) {
		rig_run(&rig, 0, 1);
		assert_int_equal(game_invaders.status(&rig.game).turn_ended, tick == 120);
	}
}

TEST(fault_a_returning_ship_is_protected_for_a_second)
{
	rig_start_quiet(&rig, 1);
	bomb_the_ship(0);
	rig_run_until(&rig, 0, EVENT_SHIP_RETURNED);
	rig_thin_to(&rig, 1);
	for (int tick = 0; tick < 60; tick++) {
		rig_place_invader(&rig, 4, 9, 100, 172);
		bomb_the_ship(0);
	}
	assert_int_equal(rig.game.lives, 2);
	assert_int_equal(rig.seen[EVENT_BOMB_DEFLECTED], 60);
	rig_run(&rig, 0, 1);
	assert_int_equal(rig.game.lives, 1);
}

TEST(fault_held_keys_outlast_an_explosion)
{
	rig_start_quiet(&rig, 1);
	bomb_the_ship(CONTROL_RIGHT | CONTROL_FIRE);
	rig_run(&rig, CONTROL_RIGHT | CONTROL_FIRE, 121);
	assert_int_equal(ship_x(), 101500);
	assert_int_equal(rig_count(&rig, "shot"), 1);
}

TEST(game_is_over_with_no_lives_left)
{
	rig_start_quiet(&rig, 1);
	for (int life = 0; life < 2; life++) {
		bomb_the_ship(0);
		rig_run(&rig, 0, 180);
	}
	bomb_the_ship(0);
	assert_true(game_invaders.status(&rig.game).over);
	assert_int_equal(game_invaders.status(&rig.game).lives, 0);
}

static void shoot_an_invader(void)
{
	int column = rig.seen[EVENT_INVADER_KILLED];

	rig_place_invader(&rig, 4, column, 60, 100);
	rig_place_shot(&rig, 60, 103);
}

TEST(fault_the_last_ticks_kill_is_in_the_final_score)
{
	rig_start_quiet(&rig, 1);
	rig.game.lives = 1;
	shoot_an_invader();
	bomb_the_ship(0);
	assert_true(game_invaders.status(&rig.game).over);
	assert_int_equal(game_invaders.status(&rig.game).score, 1);
}

static int lives_after_a_kill(void)
{
	shoot_an_invader();
	rig_run_until(&rig, 0, EVENT_INVADER_KILLED);
	return rig.game.lives;
}

TEST(one_extra_life_comes_at_500)
{
	rig_start_quiet(&rig, 1);
	rig.game.score = 498;
	assert_int_equal(lives_after_a_kill(), 3);
	assert_int_equal(lives_after_a_kill(), 4);
	rig.game.score = 999;
	assert_int_equal(lives_after_a_kill(), 4);
}

TEST(extra_life_follows_its_setting_and_0_is_none)
{
	for (int score = 0; score <= 2; score++) {
		struct game_setup setup = rig_setup(1);

		setup.options[OPTION_EXTRA_LIFE] = score;
		rig_start(&rig, setup);
		assert_int_equal(lives_after_a_kill(), score == 1 ? 4 : 3);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(sprites_have_the_sizes_of_the_rules),
		cmocka_unit_test(top_left_is_centre_less_half_the_size_rounded_down),
		cmocka_unit_test(ship_starts_at_100_175_with_three_lives),
		cmocka_unit_test(ship_moves_at_90_from_tick_0),
		cmocka_unit_test(left_and_right_together_cancel),
		cmocka_unit_test(fault_the_ship_cannot_hide_off_the_field),
		cmocka_unit_test(a_bomb_costs_a_life_and_stops_at_the_ship),
		cmocka_unit_test(a_bomb_in_the_ships_box_but_off_its_mask_is_harmless),
		cmocka_unit_test(two_bombs_at_once_cost_one_life),
		cmocka_unit_test(a_thin_ship_cannot_jump_over_a_bomb),
		cmocka_unit_test(an_invader_that_touches_the_ship_dies_too_and_scores),
		cmocka_unit_test(the_fastest_swarm_cannot_jump_over_the_ship),
		cmocka_unit_test(
			ship_explodes_for_2_s_while_swarm_and_bombs_stand_still_then_returns_at_the_start),
		cmocka_unit_test(a_turn_ends_on_the_one_tick_that_the_ship_returns),
		cmocka_unit_test(fault_a_returning_ship_is_protected_for_a_second),
		cmocka_unit_test(fault_held_keys_outlast_an_explosion),
		cmocka_unit_test(game_is_over_with_no_lives_left),
		cmocka_unit_test(fault_the_last_ticks_kill_is_in_the_final_score),
		cmocka_unit_test(one_extra_life_comes_at_500),
		cmocka_unit_test(extra_life_follows_its_setting_and_0_is_none),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
