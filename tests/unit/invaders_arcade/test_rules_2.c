/* What rules 2 added: the warm-up, fever, hulks, upgrades, limits on pay, and the Queen. */
#include "games/invaders_arcade/bombs.h"
#include "games/invaders_arcade/boss.h"
#include "games/invaders_arcade/ships.h"
#include "games/invaders_arcade/shots.h"
#include "rig.h"

static struct invaders_arcade *const game = &rig.game;

static void start_with(enum upgrade upgrade)
{
	rig_start_quiet(1, 1);
	game->campaign.upgrades = 1u << upgrade;
}

/* So many pixels to the right of the ship's middle. It runs until the bomb has gone. */
static void drop_beside(int pixels)
{
	struct point at = {game->ships[0].x + pixels * PIXEL, ship_y(game) - 30 * PIXEL};

	invaders_arcade_drop_bombs(&rig.arena, BOMB_PLAIN, at, 1);
	while (rig_count_bombs(BOMB_PLAIN) > 0)
		rig_run(0, 1);
}

TEST(a_death_in_the_warm_up_costs_the_chain_and_the_meter_but_no_life_or_turn)
{
	rig_start_quiet(1, 1);
	campaign_resume(&game->campaign);
	game->multiplier = 4;
	drop_beside(18);
	drop_beside(0);
	rig_run_until(0, EVENT_SHIP_RETURNED);
	assert_true(game->lives == 3 && !game->turn_ended);
	assert_true(game->multiplier == 1 && game->campaign.fever_charge == 0);
}

TEST(ramming_pays_nothing)
{
	rig_start_quiet(1, 1);
	*rig_find(SPECIES_CROAKER) = (struct alien){FLIGHT_DIVING, .at = ship_centre(game, 0)};
	rig_run(0, 1);
	assert_int_equal(rig.seen[EVENT_SHIP_KILLED], 1);
	assert_true(game->score == 0 && game->campaign.fever_charge == 0);
}

TEST(six_bombs_in_the_halo_start_a_fever_which_pays_double_and_ends)
{
	rig_start_quiet(1, 1);
	drop_beside(30);
	assert_int_equal(rig.seen[EVENT_GRAZE], 0);
	for (int grazes = 1; grazes <= 6; grazes++) {
		assert_int_equal(game->campaign.fever_ticks, 0);
		drop_beside(18);
		assert_int_equal(rig.seen[EVENT_GRAZE], grazes);
	}
	assert_true(game->campaign.fever_ticks > 0 && game->score == 0);
	rig_shoot(rig_find(SPECIES_CROAKER));
	assert_int_equal(game->multiplier, 2);
	assert_int_equal(game->score, 40);
	rig_run(CONTROL_FIRE, 1);
	assert_int_equal(invaders_arcade_count_shots(game, 0), 3);
	rig_run(0, FEVER_TICKS);
	assert_int_equal(weapon_of(game, 0), WEAPON_CANNON);
}

TEST(a_weapon_s_hits_do_not_raise_the_multiplier)
{
	rig_start_quiet(1, 1);
	for (int hit = 0; hit < 10; hit++) {
		rig_place_shot(rig_find(SPECIES_CROAKER)->at)->weapon = WEAPON_RAPID;
		rig_run(0, 1);
	}
	assert_true(game->chain == 10 && game->multiplier == 1);
}

TEST(a_hulk_takes_three_hits_and_then_its_neighbours)
{
	rig_start_quiet(1, 1);

	const struct alien *hulk = rig_find(SPECIES_HULK);

	for (int hit = 0; hit < HULK_HITS; hit++) {
		assert_int_equal(game->kills, 0);
		rig_shoot(hulk);
	}
	rig_run(0, SHOCKWAVE_TICKS);
	assert_in_range(game->kills, 7, 12);
}

TEST(waiting_brings_no_third_saucer)
{
	rig_start_quiet(1, 1);
	for (int ticks = 0; ticks < MINUTE; ticks++) {
		game->ceasefire_ticks = 2;
		invaders_arcade_tick(game, &rig.masks, (const uint8_t[]){0, 0}, &rig.events);
		game->saucer.due_ticks = 1;
	}
	assert_int_equal(game->saucer.visits, 2);
}

TEST(a_hull_that_heals_stops_paying)
{
	int64_t score = 0;

	rig_start_quiet(1, 8);
	for (int bite = 0; bite < 100; bite++) {
		score = game->score;
		invaders_hull_init(&game->boss.hull, rig.masks.of[SPRITE_KRAKEN]);
		rig_place_shot(point_add(game->boss.at, units_of((struct point){0, 8})));
		rig_run(0, 1);
	}
	assert_int_equal(rig.seen[EVENT_HULL_BITTEN], 100);
	assert_true(score > 0 && game->score == score);
}

TEST(a_wingman_fires_by_itself_and_never_misses)
{
	start_with(UPGRADE_WINGMAN);
	rig_run(0, 6 * SECOND);
	assert_true(game->kills > 0 && game->in_game.shots == 0);
}

TEST(a_piercing_shot_kills_two_and_one_is_no_miss)
{
	start_with(UPGRADE_PIERCING);
	rig_place_shot(game->aliens[game->wave_size - 1].at);
	rig_run(0, SECOND);
	assert_int_equal(game->kills, 2);
	rig_place_shot(game->aliens[0].at);
	rig_run(0, SECOND);
	assert_true(game->kills == 3 && game->chain == 3);
}

TEST(only_flak_bursts_a_bomb)
{
	for (int flak = 0; flak < 2; flak++) {
		start_with(flak ? UPGRADE_FLAK : UPGRADE_ARSENAL);
		rig_place_shot(ship_centre(game, 0));
		drop_beside(0);
		assert_int_equal(rig.seen[EVENT_SHIP_KILLED], !flak);
	}
}

TEST(thrusters_add_a_quarter_to_the_speed)
{
	start_with(UPGRADE_THRUSTERS);

	int x = game->ships[0].x;

	rig_run(CONTROL_RIGHT, SECOND / 2);
	assert_int_equal(game->ships[0].x - x, 75 * PIXEL);
}

TEST(a_barrier_stops_one_hit_and_a_fever_renews_it)
{
	start_with(UPGRADE_BARRIER);
	game->campaign.fever_charge = FEVER_FULL - 1;
	drop_beside(18);
	drop_beside(0);
	assert_true(rig.seen[EVENT_BARRIER_BROKEN] == 1 && game->lives == 3);
	rig_run(0, PROTECTED_TICKS);
	drop_beside(0);
	assert_int_equal(game->lives, 2);
}

TEST(the_queen_grows_two_new_hulls_and_her_death_is_the_ending)
{
	rig_start_quiet(1, LAST_LEVEL);
	while (game->boss.phase != BOSS_DYING) {
		invaders_hull_init(&game->boss.hull, &(struct mask){0});
		rig_place_shot(gun_centre(&game->boss, FROM_CORE));
		rig_run(0, 1);
	}
	assert_int_equal(rig.seen[EVENT_HULL_REGROWN], 2);
	rig_run_until(0, EVENT_WAVE_CLEARED);

	int64_t score = game->score;

	rig_run(0, TALLY_TICKS + ENDING_TICKS - 2);
	assert_false(invaders_arcade_status(game).over);
	rig_run(0, 1);
	assert_true(invaders_arcade_status(game).over && invaders_arcade_status(game).completed);
	assert_int_equal(game->score - score, 4 * LIFE_POINTS);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(
			a_death_in_the_warm_up_costs_the_chain_and_the_meter_but_no_life_or_turn),
		cmocka_unit_test(ramming_pays_nothing),
		cmocka_unit_test(six_bombs_in_the_halo_start_a_fever_which_pays_double_and_ends),
		cmocka_unit_test(a_weapon_s_hits_do_not_raise_the_multiplier),
		cmocka_unit_test(a_hulk_takes_three_hits_and_then_its_neighbours),
		cmocka_unit_test(waiting_brings_no_third_saucer),
		cmocka_unit_test(a_hull_that_heals_stops_paying),
		cmocka_unit_test(a_wingman_fires_by_itself_and_never_misses),
		cmocka_unit_test(a_piercing_shot_kills_two_and_one_is_no_miss),
		cmocka_unit_test(only_flak_bursts_a_bomb),
		cmocka_unit_test(thrusters_add_a_quarter_to_the_speed),
		cmocka_unit_test(a_barrier_stops_one_hit_and_a_fever_renews_it),
		cmocka_unit_test(the_queen_grows_two_new_hulls_and_her_death_is_the_ending),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
