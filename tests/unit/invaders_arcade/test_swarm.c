#include "games/invaders_arcade/aliens.h"
#include "games/invaders_arcade/shots.h"
#include "rig.h"

TEST(every_swarm_flies_in_harmlessly_and_stays_on_the_field_in_both_layouts)
{
	struct game_setup setup = game_default_setup(&game_invaders_arcade, 1);

	for (int i = 0; i < LAYOUT_COUNT * 2 * LAST_LEVEL; i++) {
		int wave = 1 + i / LAYOUT_COUNT;

		/* The second time round, it is rules 1's later laps, or the right-hand ways. */
		setup.layout = (enum layout)(i % LAYOUT_COUNT);
		rig_start(setup, 1, 1);
		if (rig.game.campaign.on && wave > LAST_LEVEL) {
			rig.game.campaign.upgrades = 1 << UPGRADE_PIERCING |
			                             1 << UPGRADE_THRUSTERS | 1 << UPGRADE_ARSENAL;
			wave -= LAST_LEVEL;
		}
		invaders_arcade_begin_wave(&rig.game, &rig.masks, wave);
		rig.ceasefire = true;
		if (invaders_arcade_wave(&rig.game)->kind != WAVE_SWARM)
			continue;
		rig_run(0, 5 * SECOND);
		assert_int_equal(mask_count(&rig.game.shields[1]),
		                 mask_count(rig.masks.of[SPRITE_SHIELD]));
		for (int step = 0; step < 60; step++) {
			for (int j = 0; j < rig.game.wave_size; j++) {
				const struct alien *alien = &rig.game.aliens[j];

				assert_int_equal(alien->flight, FLIGHT_FORMATION);
				assert_in_range(alien->at.x, 0, rig.game.width);
				assert_in_range(alien->at.y, 5 * PIXEL, rig.game.ground);
			}
			rig_run(0, 10);
		}
	}
}

TEST(a_jelly_splits_into_two_fry)
{
	rig_start_quiet(1, 1);
	rig_shoot(rig_find(SPECIES_JELLY));
	assert_int_equal(invaders_arcade_count_aliens(&rig.game), rig.game.wave_size + 1);
	assert_int_equal(rig_find(SPECIES_FRY)->flight, FLIGHT_SINKING);
	assert_int_equal(rig.game.score, 20);
}

TEST(a_flitter_dives_at_a_ship_that_stands_still)
{
	rig_start_quiet(1, 2);
	rig.ceasefire = false;
	rig.game.formation.dive_ticks = 1;
	rig_run_until(0, EVENT_DIVE_BEGUN);
	rig.ceasefire = true;

	/* It can steer only so far aside. */
	int x = rig.events.all[rig.events.count - 1].x * PIXEL;

	rig.game.ships[0].x = clamp_int(rig.game.ships[0].x, x - 50 * PIXEL, x + 50 * PIXEL);
	rig_run(0, 4 * SECOND);
	assert_int_equal(rig.seen[EVENT_SHIP_KILLED], 1);
	assert_int_equal(rig.seen[EVENT_ALIEN_KILLED], 1);
}

TEST(the_first_bomb_is_aimed_and_so_is_any_at_a_ship_that_stands_still)
{
	for (int still = 0; still <= 1; still++) {
		int aimed = 0;

		rig_start_quiet(1, 1);
		rig_reshape(SPRITE_SHIP, RECT_NONE);
		rig.ceasefire = false;
		rig.game.formation.bomb_ticks = 1;
		while (rig.seen[EVENT_BOMB_DROPPED] < 5) {
			rig.game.ships[0].still_ticks = still * 4 * SECOND;
			rig_run((uint8_t)(still ? 0 : CONTROL_LEFT << rig.ticks / 20 % 2), 1);
			for (int i = 0; i < rig.events.count; i++)
				aimed += rig.events.all[i].kind == EVENT_BOMB_DROPPED &&
				         rig.events.all[i].value == BOMB_AIMED;
		}
		assert_int_equal(aimed, still ? 5 : 1);
	}
}

TEST(shooting_the_first_bomber_hardly_delays_the_first_bomb)
{
	struct alien *bomber = NULL;

	rig_start(game_default_setup(&game_invaders_arcade, 1), 1, 1);
	while (!bomber) {
		rig_run(0, 1);
		for (int i = 0; i < MAX_ALIENS; i++)
			if (rig.game.aliens[i].charge_ticks > 0)
				bomber = &rig.game.aliens[i];
	}
	invaders_arcade_hit_alien(&rig.arena, bomber, true);
	rig_run(0, SECOND / 2);
	assert_int_equal(rig.seen[EVENT_BOMB_DROPPED], 1);
}

TEST(a_shield_is_no_shelter_for_a_ship_that_never_moves)
{
	rig_start(game_default_setup(&game_invaders_arcade, 1), 1, 1);
	rig.game.ships[0].x = rig.game.width / 8;
	rig.game.ships[0].still_ticks = 6 * SECOND;
	rig_run_until(0, EVENT_SHIP_KILLED);
	assert_int_equal(rig.seen[EVENT_LANCE_THROWN], 1);
	assert_true(rig.ticks < 6 * SECOND);
}

TEST(a_wave_of_duo_is_refilled_once)
{
	for (int seats = 1; seats <= SEAT_COUNT; seats++) {
		rig_start_quiet(seats, 3);

		int size = rig.game.wave_size;

		while (rig.seen[EVENT_WAVE_CLEARED] == 0) {
			struct alien *alien = &rig.game.aliens[rig.ticks % size];

			if (alien_is_present(alien))
				invaders_arcade_hit_alien(&rig.arena, alien, true);
			rig_run(0, 1);
		}
		assert_int_equal(rig.seen[EVENT_REINFORCED], seats - 1);
		assert_int_equal(rig.game.kills, size + (seats - 1) * (size - size / 4));
	}
}

TEST(a_beetle_takes_two_hits)
{
	rig_start_quiet(1, 6);

	struct alien *beetle = rig_find(SPECIES_BEETLE);

	rig_shoot(beetle);
	assert_true(alien_is_present(beetle) && rig.game.score == 0);
	rig_shoot(beetle);
	assert_true(!alien_is_present(beetle) && rig.game.score == 50);
}

TEST(a_puffer_kills_what_its_shockwaves_mask_touches)
{
	for (int empty = 0; empty <= 1; empty++) {
		rig_start_quiet(1, 7);
		if (empty)
			rig_reshape(SPRITE_SHOCKWAVE, RECT_NONE);
		rig_shoot(rig_find(SPECIES_PUFFER));
		rig_run(0, SHOCKWAVE_TICKS);
		assert_true(empty ? rig.game.kills == 1 : rig.game.kills >= 5);
	}
}

TEST(an_overlord_guards_its_neighbours_until_it_dies)
{
	rig_start_quiet(1, 11);

	struct alien *overlord = rig_find(SPECIES_OVERLORD);
	struct alien *neighbour = overlord + 1;

	rig_place_shot((struct point){neighbour->at.x, neighbour->at.y + 16 * PIXEL});
	(neighbour + 9)->flight = FLIGHT_NONE;
	rig_run(0, 1);
	assert_int_equal(rig.seen[EVENT_SHOT_DEFLECTED], 1);
	assert_int_equal(rig.game.kills, 0);
	rig_shoot(overlord);
	rig_shoot(neighbour);
	assert_int_equal(rig.game.kills, 2);
}

TEST(a_faded_phantom_is_missed_only_because_its_frame_is_not_solid)
{
	rig_start_quiet(1, 10);

	struct alien *phantom = rig_find(SPECIES_PHANTOM);

	while (phantom_phase(&rig.game, phantom) != 1)
		rig_run(0, 1);
	rig_shoot(phantom);
	assert_true(alien_is_present(phantom));
	rig_reshape(SPRITE_PHANTOM, RECT_ALL);
	rig_shoot(phantom);
	assert_false(alien_is_present(phantom));
}

TEST(a_shot_and_an_alien_of_one_pixel_each_cannot_pass_through_one_another)
{
	for (int gap = 1; gap < 12; gap++) {
		rig_start_quiet(1, 1);
		rig_reshape(SPRITE_SHOT, (struct rect){3, 6, 1, 1});
		rig_reshape(SPRITE_CROAKER, (struct rect){6, 5, 1, 1});

		struct alien *alien = rig_find(SPECIES_CROAKER);

		/* Sideways at twenty pixels a tick, across a shot that stands still. */
		alien->at.x = (alien->at.x / PIXEL - 20) * PIXEL + PIXEL / 2;
		rig_place_shot((struct point){alien->at.x + gap * PIXEL, alien->at.y + PIXEL / 2})
			->velocity.y = 0;
		rig_run(0, 1);
		assert_int_equal(rig.game.kills, 1);

		/* And a shot at thirty pixels a tick, through an alien that stands still. */
		alien = rig_find(SPECIES_CROAKER);
		rig_place_shot((struct point){alien->at.x, alien->at.y + (gap + 1) * PIXEL})
			->velocity.y = -30 * PIXEL;
		invaders_arcade_move_shots(&rig.arena);
		assert_int_equal(rig.game.kills, 2);
	}
}

TEST(the_last_alien_is_frantic_and_worth_more)
{
	rig_start_quiet(1, 1);

	struct alien *last = rig_find(SPECIES_CROAKER);
	int marching_speed = abs(last->velocity.x);

	rig_kill_all_but(last);
	rig_run(0, 2);
	assert_true(abs(last->velocity.x) > 4 * marching_speed);
	rig_shoot(last);
	assert_int_equal(rig.game.score, FRANTIC_POINTS + rig.game.tally_bonus);
	rig_run(0, TALLY_TICKS);
	assert_int_equal(rig.game.wave, 2);
}

TEST(a_landing_costs_one_life_and_sends_the_swarm_back_up)
{
	rig_start_quiet(1, 1);
	rig_run_until(0, EVENT_LANDED);
	assert_in_range(rig.ticks, 45 * SECOND, 70 * SECOND);
	rig_run(0, 5 * SECOND);
	assert_int_equal(rig.game.lives, 2);
	assert_int_equal(invaders_arcade_count_aliens(&rig.game), rig.game.wave_size);
	assert_true(rig_find(SPECIES_CROAKER)->at.y < rig.game.ground / 3);
}

TEST(the_bonus_stage_is_harmless_and_pays_for_a_full_house)
{
	for (int perfect = 0; perfect <= 1; perfect++) {
		rig_start(game_default_setup(&game_invaders_arcade, 1), 1, 5);
		while (rig.game.tally_ticks == 0) {
			for (int i = 0; perfect && i < MAX_ALIENS; i++)
				if (alien_is_present(&rig.game.aliens[i]))
					invaders_arcade_hit_alien(&rig.arena, &rig.game.aliens[i],
					                          true);
			rig_run(rig.ticks / 100 % 2 ? CONTROL_LEFT : CONTROL_RIGHT, 1);
		}
		assert_int_equal(rig.game.lives, 3);
		assert_int_equal(rig.seen[EVENT_BOMB_DROPPED], 0);
		assert_int_equal(rig.game.tally_bonus, perfect * PERFECT_BONUS);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(
			every_swarm_flies_in_harmlessly_and_stays_on_the_field_in_both_layouts),
		cmocka_unit_test(a_jelly_splits_into_two_fry),
		cmocka_unit_test(a_flitter_dives_at_a_ship_that_stands_still),
		cmocka_unit_test(the_first_bomb_is_aimed_and_so_is_any_at_a_ship_that_stands_still),
		cmocka_unit_test(shooting_the_first_bomber_hardly_delays_the_first_bomb),
		cmocka_unit_test(a_shield_is_no_shelter_for_a_ship_that_never_moves),
		cmocka_unit_test(a_wave_of_duo_is_refilled_once),
		cmocka_unit_test(a_puffer_kills_what_its_shockwaves_mask_touches),
		cmocka_unit_test(
			a_shot_and_an_alien_of_one_pixel_each_cannot_pass_through_one_another),
		cmocka_unit_test(the_last_alien_is_frantic_and_worth_more),
		cmocka_unit_test(a_landing_costs_one_life_and_sends_the_swarm_back_up),
		cmocka_unit_test(the_bonus_stage_is_harmless_and_pays_for_a_full_house),
	};
	/* These lean on the order or the rows of its waves. */
	const struct CMUnitTest rules_1_tests[] = {
		cmocka_unit_test(a_beetle_takes_two_hits),
		cmocka_unit_test(an_overlord_guards_its_neighbours_until_it_dies),
		cmocka_unit_test(a_faded_phantom_is_missed_only_because_its_frame_is_not_solid),
	};

	return cmocka_run_group_tests(tests, rig_use_rules_1, NULL) +
	       cmocka_run_group_tests(tests, rig_use_rules_2, NULL) +
	       cmocka_run_group_tests(rules_1_tests, rig_use_rules_1, NULL);
}
