#include "games/invaders_arcade/bombs.h"
#include "games/invaders_arcade/saucer.h"
#include "games/invaders_arcade/score.h"
#include "games/invaders_arcade/shields.h"
#include "games/invaders_arcade/ships.h"
#include "games/invaders_arcade/shots.h"
#include "rig.h"

static void drop(enum bomb_kind kind, int seat, int pixels_aside)
{
	invaders_arcade_drop_bombs(
		&rig.arena, kind,
		(struct point){rig.game.ships[seat].x + pixels_aside * PIXEL, 60 * PIXEL}, 1);
}

static void miss(enum weapon weapon)
{
	rig_place_shot((struct point){PIXEL, PIXEL})->weapon = weapon;
	rig_run(0, 1);
}

TEST(hits_raise_the_multiplier_and_a_cannons_miss_halves_it)
{
	rig_start_quiet(1, 1);
	for (int i = 0; i < 3 * HITS_TO_A_STEP; i++)
		rig_shoot(rig_find(SPECIES_CROAKER));
	assert_int_equal(rig.game.score, HITS_TO_A_STEP * (10 + 20 + 30));
	miss(WEAPON_RAPID);
	assert_int_equal(rig.game.multiplier, 4);
	miss(WEAPON_CANNON);
	assert_int_equal(rig.game.multiplier, 2);
	assert_int_equal(rig.game.chain, 0);
	assert_int_equal(rig.game.best_chain, 15);
	assert_int_equal(accuracy_percent(rig.game.in_game), 100 * 15 / 16);
}

TEST(the_cannon_has_two_shots_and_tapping_reloads_sooner_than_holding)
{
	rig_start_quiet(1, 1);
	rig_run(CONTROL_FIRE, 12);
	assert_int_equal(rig.seen[EVENT_SHOT_FIRED], 1);

	rig_start_quiet(1, 1);
	rig_reshape(SPRITE_SHOT, RECT_NONE);
	for (int tick = 0; tick < 2 * SECOND; tick++) {
		rig_run(tick % 2 ? 0 : CONTROL_FIRE, 1);
		assert_in_range(invaders_arcade_count_shots(&rig.game, 0), tick < 10 ? 1 : 0, 2);
		if (tick == 11)
			assert_int_equal(rig.seen[EVENT_SHOT_FIRED], 2);
	}
}

TEST(the_saucer_drops_a_weapon_that_lasts_eight_seconds)
{
	rig_start_quiet(1, 1);
	rig.game.saucer = (struct saucer){1, .at = {rig.game.ships[0].x, 115 * PIXEL}};
	rig_place_shot(rig.game.saucer.at);
	rig_run_until(0, EVENT_WEAPON_TAKEN);
	rig_run(0, 8 * SECOND - 1);
	assert_int_not_equal(rig.game.ships[0].weapon, WEAPON_CANNON);
	rig_run(0, 1);
	assert_int_equal(rig.game.ships[0].weapon, WEAPON_CANNON);
}

TEST(spread_fires_three_and_a_drill_goes_through_a_column)
{
	rig_start_quiet(1, 1);
	rig.game.ships[0].weapon = WEAPON_SPREAD;
	rig_run(CONTROL_FIRE, 1);
	assert_int_equal(invaders_arcade_count_shots(&rig.game, 0), 3);

	rig_start_quiet(1, 1);

	struct point at = rig_find(SPECIES_CROAKER)->at;

	rig_place_shot((struct point){at.x, at.y + 30 * PIXEL})->weapon = WEAPON_DRILL;
	rig_run(0, SECOND / 2);
	assert_int_equal(rig.game.kills, rig.game.campaign.on ? 3 : 2);
}

TEST(each_kind_of_bomb_reaches_as_far_aside_as_it_should)
{
	static const struct {
		enum bomb_kind kind;
		int aside;
		bool kills;
	} cases[] = {
		{BOMB_PLAIN, 0, true},   {BOMB_PLAIN, 16, false},   {BOMB_AIMED, 100, true},
		{BOMB_WAVY, 0, true},    {BOMB_WAVY, 22, false},    {BOMB_FIRE, 17, true},
		{BOMB_FIRE, 26, false},  {BOMB_CLUSTER, 52, true},  {BOMB_CLUSTER, 26, false},
		{BOMB_SEEKER, 40, true}, {BOMB_SEEKER, 120, false}, {BOMB_LANCE, 0, true},
		{BOMB_LANCE, 16, false},
	};

	for (int i = 0; i < ARRAY_LEN(cases); i++) {
		rig_start_quiet(1, 1);
		drop(cases[i].kind, 0, cases[i].aside);
		rig_run(0, 4 * SECOND);
		if (rig.seen[EVENT_SHIP_KILLED] != cases[i].kills)
			fail_msg("case %d killed %d ships", i, rig.seen[EVENT_SHIP_KILLED]);
		assert_int_equal(rig_count_bombs(BOMB_NONE), MAX_BOMBS);
	}
}

TEST(a_shield_stops_a_bomb_but_not_a_lance)
{
	for (int lance = 0; lance <= 1; lance++) {
		rig_start_quiet(1, 1);
		rig.game.shields[0] = *rig.masks.of[SPRITE_SHIELD];
		rig.game.ships[0].x =
			(invaders_arcade_shield_body(&rig.game, 0).corner.x + SHIELD_WIDTH / 2) *
			PIXEL;
		drop(lance ? BOMB_LANCE : BOMB_PLAIN, 0, 0);
		rig_run(0, LANCE_WARNING_TICKS);
		assert_int_equal(rig.game.lives, 3);
		rig_run(0, 2 * SECOND);
		assert_int_equal(rig.game.lives, 3 - lance);
		assert_true(mask_count(&rig.game.shields[0]) <
		            mask_count(rig.masks.of[SPRITE_SHIELD]));
	}
}

TEST(a_lost_ship_ends_the_turn_and_the_next_is_left_in_peace)
{
	rig_start_quiet(1, 3);
	rig.ceasefire = false;
	rig.game.formation.bomb_ticks = 1;
	rig.game.multiplier = 5;
	rig_run_until(0, EVENT_SHIP_KILLED);
	assert_int_equal(rig.game.multiplier, 1);
	rig_run(0, ABSENT_TICKS - 1);
	assert_false(rig.game.turn_ended);
	rig_run(0, 1);
	assert_true(rig.game.turn_ended && rig.game.ships[0].alive);
	rig_run(0, PROTECTED_TICKS - 1);
	assert_int_equal(rig_count_bombs(BOMB_NONE), MAX_BOMBS);
	assert_false(rig.game.turn_ended);
}

TEST(duo_has_two_ships_that_move_and_fire_apart)
{
	rig_start_quiet(2, 1);

	struct ship *ships = rig.game.ships;
	int gap = ships[1].x - ships[0].x;

	rig_run_seats(CONTROL_LEFT, CONTROL_RIGHT | CONTROL_FIRE, 10);
	assert_int_equal(ships[1].x - ships[0].x, gap + 20 * SHIP_SPEED);
	assert_int_equal(invaders_arcade_count_shots(&rig.game, 0), 0);
	assert_int_equal(invaders_arcade_count_shots(&rig.game, 1), 1);
}

TEST(duo_shares_its_lives_and_a_ship_waits_for_a_spare_one)
{
	rig_start_quiet(2, 1);
	assert_int_equal(rig.game.lives, 6);
	rig.game.lives = 2;
	drop(BOMB_PLAIN, 1, 0);
	rig_run(0, 5 * SECOND);
	assert_true(rig.game.lives == 1 && rig.game.ships[0].alive && !rig.game.ships[1].alive);
	rig.game.lives++;
	rig_run(0, 1);
	assert_true(rig.game.ships[1].alive && !rig.game.turn_ended);
}

/* Player 2 loses the last spare life, and then the saucer is shot. */
static void attempt_rescue(void)
{
	rig.game.lives = 2;
	rig.game.ships[1].protected_ticks = 0;
	rig.game.ships[0].x = rig.game.width / 8;
	drop(BOMB_PLAIN, 1, 0);
	rig_run(0, 4 * SECOND);
	assert_false(rig.game.ships[1].alive);
	rig.game.saucer = (struct saucer){1, .at = {rig.game.width * 3 / 4, 100 * PIXEL}};
	assert_true(invaders_arcade_hit_saucer(
		&rig.arena, sprite_body(&rig.arena, SPRITE_SHOT, 0, rig.game.saucer.at)));
	rig_run(0, 1);
}

TEST(the_saucer_gives_back_a_lost_partner_once_and_again_for_each_boss)
{
	rig_start_quiet(2, 1);
	attempt_rescue();
	assert_true(rig.game.ships[1].alive && rig.game.lives == 2);
	assert_int_equal(rig.game.capsules[0].weapon, WEAPON_CANNON);
	attempt_rescue();
	assert_int_equal(captive_seat(&rig.game), -1);
	assert_true(!rig.game.ships[1].alive && rig.game.capsules[0].weapon != WEAPON_CANNON);
	rig.game.bosses_killed++;
	assert_int_equal(captive_seat(&rig.game), 1);
}

TEST(a_wave_won_without_the_cannon_earns_the_whole_bonus)
{
	rig_start_quiet(1, 1);
	rig_kill_all_but(NULL);
	rig_run_until(0, EVENT_WAVE_CLEARED);
	assert_int_equal(rig.game.tally_bonus, rig.game.campaign.on ? 1800 : 500);
}

TEST(a_harder_difficulty_has_more_and_faster_bombs)
{
	struct pace last = {.bomb_interval_ticks = MINUTE};

	rig_start_quiet(1, 3);
	for (enum difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
		rig.game.difficulty = difficulty;

		struct pace pace = invaders_arcade_pace(&rig.game);

		assert_true(pace.bomb_interval_ticks < last.bomb_interval_ticks);
		assert_true(pace.bomb_speed > last.bomb_speed && pace.sink_speed > last.sink_speed);
		last = pace;
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(hits_raise_the_multiplier_and_a_cannons_miss_halves_it),
		cmocka_unit_test(the_cannon_has_two_shots_and_tapping_reloads_sooner_than_holding),
		cmocka_unit_test(the_saucer_drops_a_weapon_that_lasts_eight_seconds),
		cmocka_unit_test(spread_fires_three_and_a_drill_goes_through_a_column),
		cmocka_unit_test(each_kind_of_bomb_reaches_as_far_aside_as_it_should),
		cmocka_unit_test(a_shield_stops_a_bomb_but_not_a_lance),
		cmocka_unit_test(a_lost_ship_ends_the_turn_and_the_next_is_left_in_peace),
		cmocka_unit_test(duo_has_two_ships_that_move_and_fire_apart),
		cmocka_unit_test(duo_shares_its_lives_and_a_ship_waits_for_a_spare_one),
		cmocka_unit_test(the_saucer_gives_back_a_lost_partner_once_and_again_for_each_boss),
		cmocka_unit_test(a_wave_won_without_the_cannon_earns_the_whole_bonus),
		cmocka_unit_test(a_harder_difficulty_has_more_and_faster_bombs),
	};

	return cmocka_run_group_tests(tests, rig_use_rules_1, NULL) +
	       cmocka_run_group_tests(tests, rig_use_rules_2, NULL);
}
