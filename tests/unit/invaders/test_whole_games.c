#include "games/invaders/autopilot.h"
#include "rig.h"

#define MINUTE (60 * SECOND)

static struct rig rig;

static void fly_until_over(void)
{
	struct invaders_pilot pilot = {0};

	while (!rig.game.over) {
		uint8_t controls = game_invaders.autopilot(&pilot, &rig.game, &rig.masks);

		assert_int_equal(controls & ~(CONTROL_LEFT | CONTROL_RIGHT | CONTROL_FIRE), 0);
		assert_true(rig.ticks < 10 * MINUTE);
		rig_run(&rig, controls, 1);
	}
}

TEST(autopilot_clears_two_waves_on_seeds_1_to_10_and_its_games_end)
{
	for (int seed = 1; seed <= 10; seed++) {
		rig_start(&rig, rig_setup(seed));
		fly_until_over();
		assert_true(rig.seen[EVENT_WAVE_CLEARED] >= 2);
		assert_true(rig.seen[EVENT_INVADER_KILLED] > rig.seen[EVENT_SHOT_FIRED] * 3 / 4);
	}
}

static void start_on(int difficulty, int seed, int lives)
{
	struct game_setup setup = rig_setup(seed);

	setup.difficulty = (enum difficulty)difficulty;
	setup.lives = lives;
	rig_start(&rig, setup);
}

/* Nothing can touch an empty ship, so this is the longest that doing nothing can last. */
TEST(doing_nothing_loses_in_bounded_time_on_every_difficulty)
{
	static const int minutes[] = {14, 10, 8};

	for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
		for (int untouchable = 0; untouchable <= 1; untouchable++) {
			start_on(difficulty, 1, GAME_MAX_LIVES);
			if (untouchable)
				rig_reshape(&rig, SPRITE_SHIP, RECT_NONE);
			while (!rig.game.over && rig.ticks < minutes[difficulty] * MINUTE)
				rig_run(&rig, 0, 1);
			assert_true(rig.game.over);
		}
	}
}

static void assert_sound_state(void)
{
	const struct invaders *game = &rig.game;
	struct game_thing things[GAME_MAX_THINGS];
	int count = game_invaders.list_things(game, things);
	int invaders = 0;

	for (int i = 0; i < count; i++) {
		assert_true(things[i].x_milli >= -10000 && things[i].x_milli <= 310000);
		invaders += things[i].rank >= 0;
	}
	assert_int_equal(invaders, game->swarm.alive);
	assert_true(game->lives > 0 || game->over);
	assert_true(rig.events.count < GAME_MAX_EVENTS);
}

/* Each sprite that collides is left alone, or made empty, solid or a single pixel. */
static void reshape_at_random(struct rng *rng)
{
	const struct rect shapes[] = {RECT_NONE, RECT_ALL, {0, 0, 1, 1}};

	for (int sprite = 0; sprite < SPRITE_COUNT; sprite++)
		if (game_invaders.sprites[sprite].collides && rng_chance(rng, 60))
			rig_reshape(&rig, sprite, shapes[rng_range(rng, 0, 2)]);
}

TEST(button_mashing_ends_soundly_with_any_masks_in_any_wave)
{
	static const int waves[] = {2, 5, 9, 30, 400};

	for (int seed = 0; seed < 45; seed++) {
		struct rng rng = rng_seeded(seed, 1);
		int wave = waves[seed % ARRAY_LEN(waves)];
		uint8_t held = 0;

		start_on(seed % DIFFICULTY_COUNT, seed, 3);
		if (seed >= 15)
			reshape_at_random(&rng);
		invaders_begin_wave(&rig.game, &rig.masks, wave);
		while (!rig.game.over) {
			held = rig_mash(&rng, held);
			rig_run(&rig, held, 1);
			assert_sound_state();
			assert_true(rig.ticks < 30 * MINUTE);
		}
		assert_int_equal(rig.game.lives,
		                 3 + rig.seen[EVENT_EXTRA_LIFE] - rig.seen[EVENT_SHIP_KILLED]);
		assert_int_equal(rig.seen[EVENT_INVADER_KILLED] + rig.game.swarm.alive,
		                 50 * (rig.game.wave - wave + 1));
	}
}

TEST(autopilot_games_end_with_any_masks)
{
	for (int seed = 0; seed < 8; seed++) {
		struct rng rng = rng_seeded(seed, 2);

		start_on(seed % DIFFICULTY_COUNT, seed, 3);
		reshape_at_random(&rng);
		invaders_begin_wave(&rig.game, &rig.masks, 4);
		fly_until_over();
	}
}

/* If this changes, so do recordings: raise rules_version along with the figures. */
TEST(one_seed_gives_one_game_on_every_cpu)
{
	struct rng rng = rng_seeded(1, 1);
	uint8_t held = 0;

	rig_start(&rig, rig_setup(1));
	while (!rig.game.over) {
		held = rig_mash(&rng, held);
		rig_run(&rig, held, 1);
	}
	assert_int_equal(game_invaders.rules_version, 1);
	assert_int_equal(game_invaders.hash(&rig.game), UINT64_C(0x542813894f20edb5));
}

static void assert_hash_is_new(void)
{
	static uint64_t last;
	uint64_t hash = game_invaders.hash(&rig.game);

	assert_true(hash != last);
	last = hash;
}

TEST(hash_covers_every_field)
{
	struct invaders *game = &rig.game;
	struct swarm *swarm = &game->swarm;
	int *const numbers[] = {
		&game->extra_life_at,
		&game->score,
		&game->wave,
		&game->lives,
		&game->shots_fired,
		&game->ship.x,
		&game->ship.exploding_ticks,
		&game->ship.protected_ticks,
		&game->shot.at.x,
		&game->shot.at.y,
		&swarm->course.at.x,
		&swarm->course.at.y,
		&swarm->course.heading,
		&swarm->course.stop_y,
		&swarm->age_ticks,
		&swarm->alive,
		&swarm->all[4][9].reload_ticks,
		&game->saucer.heading,
		&game->saucer.x,
		&game->saucer.due_ticks,
		&game->saucer.visits,
		&game->bomb_count,
		&game->bombs[0].x,
		&game->bombs[0].y,
	};
	bool *const flags[] = {
		&game->with_shields, &game->with_saucer, &game->over,
		&game->turn_ended,   &game->shot.flying, &swarm->all[4][9].alive,
	};

	rig_start(&rig, rig_setup(1));
	assert_hash_is_new();
	for (int i = 0; i < ARRAY_LEN(numbers); i++) {
		++*numbers[i];
		assert_hash_is_new();
	}
	for (int i = 0; i < ARRAY_LEN(flags); i++) {
		*flags[i] = !*flags[i];
		assert_hash_is_new();
	}
	game->difficulty = DIFFICULTY_HARD;
	assert_hash_is_new();
	swarm->course.leg = LEG_DROPPING;
	assert_hash_is_new();
	rng_next(&game->rng);
	assert_hash_is_new();
	mask_set(&game->shields[3], 10, 5, false);
	assert_hash_is_new();
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(autopilot_clears_two_waves_on_seeds_1_to_10_and_its_games_end),
		cmocka_unit_test(doing_nothing_loses_in_bounded_time_on_every_difficulty),
		cmocka_unit_test(button_mashing_ends_soundly_with_any_masks_in_any_wave),
		cmocka_unit_test(autopilot_games_end_with_any_masks),
		cmocka_unit_test(one_seed_gives_one_game_on_every_cpu),
		cmocka_unit_test(hash_covers_every_field),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
