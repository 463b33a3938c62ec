#include "games/invaders_arcade/rules.h"
#include "rig.h"

static void play_out(struct rng *rng)
{
	struct game_thing things[GAME_MAX_THINGS];
	uint8_t held[SEAT_COUNT] = {0};

	while (!invaders_arcade_status(&rig.game).over) {
		for (int seat = 0; seat < SEAT_COUNT; seat++)
			if (rng_chance(rng, 8))
				held[seat] = (uint8_t)rng_range(rng, 0, CONTROL_ALL);
		rig_run_seats(held[0], held[1], 1);
		assert_true(rig.game.lives >= rig.game.ships[0].alive + rig.game.ships[1].alive);
		assert_in_range(invaders_arcade_list_things(&rig.game, things), 0, GAME_MAX_THINGS);
		assert_true(rig.events.count < GAME_MAX_EVENTS);
		assert_true(rig.ticks < 20 * MINUTE);
	}
}

/* Goes through both modes, both layouts and each difficulty. */
static void start_variant(int variant, int wave)
{
	struct game_setup setup = game_default_setup(&game_invaders_arcade, variant);

	setup.layout = (enum layout)(variant / 2 % LAYOUT_COUNT);
	setup.difficulty = (enum difficulty)(variant % DIFFICULTY_COUNT);
	setup.lives = 2;
	rig_start(setup, 1 + variant % 2, wave);
}

static void reshape_all(struct rect solid)
{
	for (enum invaders_sprite sprite = 0; sprite < SPRITE_COUNT; sprite++)
		if (invaders_arcade_sprites[sprite].collides)
			rig_reshape(sprite, solid);
}

TEST(every_wave_ends_with_empty_and_with_solid_masks)
{
	for (int i = 0; i < 2 * WAVES_IN_A_LAP; i++) {
		struct rng rng = rng_seeded(i, 1);
		int wave = 1 + i / 2;

		start_variant(wave + wave / 4, wave);
		reshape_all(i % 2 ? RECT_ALL : RECT_NONE);
		invaders_arcade_begin_wave(&rig.game, &rig.masks, wave);
		play_out(&rng);
		if (i % 2 == 0)
			assert_int_equal(rig.seen[EVENT_LANDED], 2 * rig.game.seats);
	}
}

TEST(button_mashing_ends_with_any_mixture_of_masks_in_any_wave)
{
	static const int waves[] = {1, 4, 7, 8, 11, 21, 36, 400, 1203};
	const struct rect shapes[] = {RECT_NONE, RECT_ALL, {0, 0, 1, 1}};

	for (int seed = 0; seed < 3 * ARRAY_LEN(waves); seed++) {
		struct rng rng = rng_seeded(seed, 2);
		int wave = waves[seed % ARRAY_LEN(waves)];

		start_variant(seed, 1);
		if (rig.game.campaign.on)
			wave = 1 + (wave + seed) % LAST_LEVEL;
		for (enum invaders_sprite sprite = 0; sprite < SPRITE_COUNT; sprite++)
			if (invaders_arcade_sprites[sprite].collides && rng_chance(&rng, 50))
				rig_reshape(sprite, shapes[rng_range(&rng, 0, 2)]);
		invaders_arcade_begin_wave(&rig.game, &rig.masks, wave);
		play_out(&rng);
	}
}

/* Every member is an int, or a bool that begins an int's room. */
static void assert_hashed(void *members, size_t size)
{
	for (size_t at = 0; at < size; at += sizeof(int)) {
		uint64_t before = invaders_arcade_hash(&rig.game);

		((uint8_t *)members)[at] ^= 1;
		if (invaders_arcade_hash(&rig.game) == before)
			fail_msg("byte %td of the state is not hashed",
			         (uint8_t *)members + at - (uint8_t *)&rig.game);
	}
}

#define ASSERT_LAST_HASHED(array) assert_hashed(&(array)[ARRAY_LEN(array) - 1], sizeof((array)[0]))

TEST(the_hash_covers_every_member)
{
	struct invaders_arcade *game = &rig.game;

	rig_start_quiet(2, 4);
	assert_hashed(&game->campaign.default_ways, sizeof(game->campaign) - sizeof(int));
	assert_hashed(&game->rng, offsetof(struct invaders_arcade, ships) -
	                                  offsetof(struct invaders_arcade, rng));
	ASSERT_LAST_HASHED(game->ships);
	ASSERT_LAST_HASHED(game->shots);
	ASSERT_LAST_HASHED(game->aliens);
	ASSERT_LAST_HASHED(game->bombs);
	ASSERT_LAST_HASHED(game->shockwaves);
	ASSERT_LAST_HASHED(game->capsules);
	assert_hashed(&game->formation, sizeof(game->formation));
	assert_hashed(&game->saucer, sizeof(game->saucer));
	assert_hashed(&game->boss, offsetof(struct boss, bites) + sizeof(int));

	uint64_t before = invaders_arcade_hash(game);

	mask_set(&game->boss.hull.tiles[HULL_TILES - 1], 31, 31, true);
	assert_int_not_equal(invaders_arcade_hash(game), before);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_wave_ends_with_empty_and_with_solid_masks),
		cmocka_unit_test(button_mashing_ends_with_any_mixture_of_masks_in_any_wave),
	};
	const struct CMUnitTest rules_2_tests[] = {
		cmocka_unit_test(the_hash_covers_every_member),
	};

	return cmocka_run_group_tests(tests, rig_use_rules_1, NULL) +
	       cmocka_run_group_tests(tests, rig_use_rules_2, NULL) +
	       cmocka_run_group_tests(rules_2_tests, rig_use_rules_2, NULL);
}
