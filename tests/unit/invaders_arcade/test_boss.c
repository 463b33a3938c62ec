#include "games/invaders_arcade/boss.h"
#include "games/invaders_arcade/shots.h"
#include "rig.h"

static struct boss *const boss = &rig.game.boss;

static int count_pixels(const struct hull *hull)
{
	int count = 0;

	for (int i = 0; i < HULL_TILES; i++)
		count += mask_count(&hull->tiles[i]);
	return count;
}

/* From below a column of the hull, with the boss held still. */
static void shoot_up(int x)
{
	struct shot *shot = rig_place_shot(
		units_of(point_add(hull_corner(boss), (struct point){x, HULL_HEIGHT + 10})));

	shot->velocity.y = -2 * HULL_HEIGHT * PIXEL;
	rig.events.count = boss->stunned_ticks = 0;
	invaders_arcade_move_shots(&rig.arena);
}

TEST(each_hull_is_its_picture_in_one_piece_with_its_guns_on)
{
	for (int design = 0; design < BOSS_DESIGN_COUNT; design++) {
		rig_start_quiet(1, 4 + 4 * design);
		assert_int_equal(boss->design, design);
		for (int y = 0; y < HULL_HEIGHT; y++)
			for (int x = 0; x < HULL_WIDTH; x++)
				assert_int_equal(
					invaders_hull_get(&boss->hull, x, y),
					mask_get(rig.masks.of[design_of(boss)->hull], x, y));
		assert_int_equal(invaders_hull_shed(&boss->hull), 0);
		for (int gun = 0; gun < GUN_COUNT; gun++)
			assert_true(invaders_arcade_gun_works(boss, gun));
	}
}

TEST(shots_eat_a_tunnel_and_only_then_hurt_the_core)
{
	for (int design = 0; design < BOSS_DESIGN_COUNT; design++) {
		int shots = 0;

		rig_start_quiet(1, 4 + 4 * design);
		for (; boss->health == boss->full_health; shots++) {
			int before = count_pixels(&boss->hull);

			shoot_up(CORE_X);
			assert_true((count_pixels(&boss->hull) < before) ==
			            (boss->health == boss->full_health));
			assert_true(shots < 20);
		}
		assert_true(shots >= 4);
	}
}

TEST(a_wing_that_is_cut_through_falls_with_its_gun)
{
	rig_start_quiet(1, 4);
	for (int shots = 0; invaders_arcade_gun_works(boss, 0); shots++) {
		assert_true(shots < 4);
		shoot_up(24);
	}
	for (int y = 0; y < HULL_HEIGHT; y++)
		for (int x = 0; x < 20; x++)
			assert_false(invaders_hull_get(&boss->hull, x, y));
	assert_true(invaders_arcade_gun_works(boss, 3));
	assert_int_not_equal(rig.game.capsules[0].weapon, WEAPON_CANNON);
}

TEST(a_destroyed_gun_fires_no_more)
{
	for (int destroyed = 0; destroyed <= 1; destroyed++) {
		rig_start_quiet(1, 4);
		if (destroyed)
			invaders_hull_bite(&boss->hull, rig.masks.of[SPRITE_BITE],
			                   design_of(boss)->guns[0]);
		rig.ceasefire = false;
		boss->attack_ticks = 1;
		rig_run(0, 1);
		assert_int_equal(rig_count_bombs(BOMB_PLAIN), !destroyed);
	}
}

TEST(a_hull_heals_by_one_pixel_on_every_side_across_its_tiles)
{
	struct hull hull;

	rig_start_quiet(1, 8);
	rig_reshape(SPRITE_KRAKEN, RECT_ALL);
	rig_reshape(SPRITE_BITE, RECT_ALL);
	invaders_hull_init(&hull, rig.masks.of[SPRITE_KRAKEN]);
	invaders_hull_bite(&hull, rig.masks.of[SPRITE_BITE],
	                   (struct point){MASK_VALUE_SIZE, MASK_VALUE_SIZE});
	for (int side = 13; side > 0; side -= 2) {
		assert_int_equal(count_pixels(&hull), HULL_WIDTH * HULL_HEIGHT - side * side);
		invaders_hull_heal(&hull, rig.masks.of[SPRITE_KRAKEN]);
	}
	assert_int_equal(count_pixels(&hull), HULL_WIDTH * HULL_HEIGHT);
}

TEST(only_the_kraken_heals)
{
	for (int wave = 4; wave <= 12; wave += 4) {
		rig_start_quiet(1, wave);

		int whole = count_pixels(&boss->hull);

		shoot_up(CORE_X + 12);
		rig_run(0, 25 * SECOND);
		assert_int_equal(count_pixels(&boss->hull) == whole, wave == 8);
	}
}

TEST(a_beaten_boss_gives_a_life_and_ends_the_wave)
{
	rig_start_quiet(1, 4);
	while (boss->health > 0)
		shoot_up(CORE_X);
	rig_run_until(0, EVENT_WAVE_CLEARED);
	assert_int_equal(rig.game.lives, 4);
	assert_true(rig.game.score > BOSS_POINTS);
}

TEST(a_volley_hurts_the_core_only_once)
{
	rig_start_quiet(1, 4);
	rig_reshape(SPRITE_MOTHERSHIP, RECT_NONE);
	invaders_hull_init(&boss->hull, rig.masks.of[SPRITE_MOTHERSHIP]);
	for (int tick = 0; tick < 20; tick++) {
		rig_place_shot(gun_centre(boss, FROM_CORE));
		rig_run(0, 1);
		assert_int_equal(boss->full_health - boss->health, tick < 16 ? 1 : 2);
	}
}

TEST(a_boss_that_is_left_alone_lands_and_costs_a_life)
{
	rig_start_quiet(1, 4);
	rig_run_until(0, EVENT_LANDED);
	rig_run(0, 5 * SECOND);
	assert_int_equal(rig.game.lives, 2);
	assert_true(boss->phase == BOSS_FIGHTING && boss->at.y < rig.game.ground / 3);
}

/* One pass of a flood fill, a pixel at a time. Returns whether it found more. */
static bool find_held(const struct hull *hull, bool held[HULL_HEIGHT + 2][HULL_WIDTH + 2])
{
	const int reach = CORE_SIZE / 2 + 1;
	bool grew = false;

	for (int y = 0; y < HULL_HEIGHT; y++) {
		for (int x = 0; x < HULL_WIDTH; x++) {
			bool *pixel = &held[y + 1][x + 1];
			bool in_socket = x >= CORE_X - reach && x < CORE_X + reach &&
			                 y >= CORE_Y - reach && y < CORE_Y + reach;
			bool beside = pixel[-1] || pixel[1] || held[y][x + 1] || held[y + 2][x + 1];

			if (!*pixel && (in_socket || beside) && invaders_hull_get(hull, x, y))
				*pixel = grew = true;
		}
	}
	return grew;
}

/* Around 60% solid, a random hull is a maze of which only a part hangs together. */
TEST(a_hull_sheds_just_what_no_path_joins_to_the_core)
{
	struct rng rng = rng_seeded(1, 0);

	for (int percent = 50; percent < 75; percent += 2) {
		bool held[HULL_HEIGHT + 2][HULL_WIDTH + 2] = {0};
		struct mask shape;
		struct hull hull;

		assert_true(mask_init(&shape, HULL_WIDTH, HULL_HEIGHT));
		for (int i = 0; i < HULL_WIDTH * HULL_HEIGHT; i++)
			mask_set(&shape, i % HULL_WIDTH, i / HULL_WIDTH, rng_chance(&rng, percent));
		invaders_hull_init(&hull, &shape);
		while (find_held(&hull, held))
			continue;

		int pixels = invaders_hull_shed(&hull);

		for (int y = 0; y < HULL_HEIGHT; y++) {
			for (int x = 0; x < HULL_WIDTH; x++) {
				assert_int_equal(invaders_hull_get(&hull, x, y),
				                 held[y + 1][x + 1]);
				pixels += held[y + 1][x + 1];
			}
		}
		assert_int_equal(pixels, mask_count(&shape));
		mask_finish(&shape);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_hull_sheds_just_what_no_path_joins_to_the_core),
		cmocka_unit_test(shots_eat_a_tunnel_and_only_then_hurt_the_core),
		cmocka_unit_test(a_wing_that_is_cut_through_falls_with_its_gun),
		cmocka_unit_test(a_destroyed_gun_fires_no_more),
		cmocka_unit_test(a_hull_heals_by_one_pixel_on_every_side_across_its_tiles),
		cmocka_unit_test(only_the_kraken_heals),
		cmocka_unit_test(a_beaten_boss_gives_a_life_and_ends_the_wave),
		cmocka_unit_test(a_volley_hurts_the_core_only_once),
		cmocka_unit_test(a_boss_that_is_left_alone_lands_and_costs_a_life),
	};
	const struct CMUnitTest rules_2_tests[] = {
		cmocka_unit_test(each_hull_is_its_picture_in_one_piece_with_its_guns_on),
	};

	return cmocka_run_group_tests(tests, rig_use_rules_1, NULL) +
	       cmocka_run_group_tests(tests, rig_use_rules_2, NULL) +
	       cmocka_run_group_tests(rules_2_tests, rig_use_rules_2, NULL);
}
