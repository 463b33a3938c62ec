#include "game/play.h"
#include "stand_in.h"
#include "support/unit.h"

static const struct game_kit kit = {.game = &stand_in};
static struct play play;

static int looks;
static uint8_t given[SEAT_COUNT][200];

/* The sight is the number of the tick on which it was taken. */
static void look(const void *state, void *sight)
{
	(void)state;
	assert_int_equal(*(int *)sight, 0);
	*(int *)sight = looks++;
}

static uint8_t decide(void *memory, const struct player_senses *senses)
{
	int seen = *(const int *)senses->sight;
	int *decisions = memory;

	assert_int_equal(senses->tick, play.ticks);
	assert_int_equal(seen, play.ticks - senses->skill->delay_ticks);
	assert_int_equal((*decisions)++, seen);
	assert_memory_equal(senses->recent, &given[senses->seat][seen], senses->skill->delay_ticks);
	return (uint8_t)rng_range(senses->rng, 1, CONTROL_ALL);
}

static const struct game_player player = {
	.sight_size = sizeof(int),
	.look = look,
	.memory_size = sizeof(int),
	.decide = decide,
};

static int setup(void **fixture)
{
	struct error error;

	(void)fixture;
	stand_in.player = &player;
	return !play_init(&play, &error);
}

static int teardown(void **fixture)
{
	(void)fixture;
	play_finish(&play);
	return 0;
}

static uint64_t play_at(const struct skill *skill, uint64_t seed)
{
	struct game_setup setup = game_default_setup(&stand_in, seed);

	looks = 0;
	play_start(&play, &kit, &setup);
	if (skill)
		assert_true(play_set_skill(&play, skill, 0));
	while (play.ticks < ARRAY_LEN(given[0])) {
		struct tick_controls controls = play_decide(&play);

		for (int seat = 0; seat < SEAT_COUNT; seat++)
			given[seat][play.ticks] = controls.seats[seat];
		play_tick(&play, controls, NULL);
	}
	return play_hash(&play);
}

TEST(each_seat_sees_late_and_has_its_own_memory_and_luck)
{
	for (const struct skill *skill = skills; skill < skills + SKILL_COUNT; skill++) {
		play_at(skill, 1);
		assert_int_equal(given[1][skill->delay_ticks - 1], 0);
		assert_int_not_equal(given[1][skill->delay_ticks], 0);
		assert_memory_not_equal(given[0], given[1], sizeof(given[0]));
	}
}

TEST(a_seed_gives_one_game_and_the_expert_stands_in_for_a_missing_autopilot)
{
	uint64_t hash = play_at(&skills[SKILL_EXPERT], 7);

	assert_int_not_equal(play_at(&skills[SKILL_EXPERT], 8), hash);
	assert_int_equal(play_at(NULL, 7), hash);
}

TEST(errors_and_lapses_are_as_large_as_they_say)
{
	const int draws = 40000;
	struct rng rng = rng_seeded(1, 0);
	int64_t sum = 0, squares = 0, lapses = 0;

	for (int i = 0; i < draws; i++) {
		int64_t error = skill_error(&rng, 1000);

		sum += error;
		squares += error * error;
		lapses += skill_lapses(&rng, 200);
	}
	assert_in_range(sum / draws + 20, 0, 40);
	assert_in_range(squares / draws, 980 * 980, 1020 * 1020);
	assert_in_range(lapses * 1000 / draws, 190, 210);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(each_seat_sees_late_and_has_its_own_memory_and_luck),
		cmocka_unit_test(
			a_seed_gives_one_game_and_the_expert_stands_in_for_a_missing_autopilot),
		cmocka_unit_test(errors_and_lapses_are_as_large_as_they_say),
	};

	return cmocka_run_group_tests(tests, setup, teardown);
}
