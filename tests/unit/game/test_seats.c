/* Recordings of two seats and of both layouts. */
#include "coinop/base/hash.h"
#include "coinop/base/rng.h"
#include "replay/recorder.h"
#include "replay/replay.h"
#include "stand_in.h"
#include "support/unit.h"

static const struct game_kit kit = {.game = &stand_in, .fingerprint = HASH_START};
static struct recorder recorder;
static struct play scratch;
static struct error why;

static int setup(void **fixture)
{
	(void)fixture;
	stand_in.seats = 2;
	stand_in.portrait = true;
	return !(recorder_init(&recorder, &why) && play_init(&scratch, &why));
}

static int teardown(void **fixture)
{
	(void)fixture;
	play_finish(&scratch);
	recorder_finish(&recorder);
	return 0;
}

/* Each stick changes by itself, about every `seed` ticks. */
static struct play_result record(int seed, enum layout layout)
{
	struct game_setup setup = game_default_setup(&stand_in, seed);
	struct rng rng = rng_seeded(seed, 0);
	struct tick_controls controls = {{0}};

	setup.layout = layout;
	recorder_start(&recorder, &kit, &setup);
	for (int tick = 0; tick < 2000; tick++) {
		for (int seat = 0; seat < SEAT_COUNT; seat++) {
			if (rng_range(&rng, 1, seed) == 1)
				controls.seats[seat] = (uint8_t)rng_next(&rng);
		}
		recorder_tick(&recorder, controls, NULL);
	}
	return recorder_result(&recorder);
}

TEST(both_seats_and_the_layout_are_replayed)
{
	for (int seed = 1; seed <= 300; seed += 1 + seed / 10) {
		struct play_result result = record(seed, (enum layout)(seed % 2));

		assert_int_equal(replay_verify(&result, &kit, &scratch, &why), VERDICT_OK);
		assert_int_equal(((struct stand_in_state *)scratch.state)->layout, seed % 2);
	}
}

TEST(a_game_of_one_seat_hears_nothing_of_the_second)
{
	record(5, LAYOUT_LANDSCAPE);
	stand_in.seats = 1;

	uint64_t with_two = play_hash(&recorder.play);
	struct play_result result = record(5, LAYOUT_LANDSCAPE);

	assert_int_not_equal(play_hash(&recorder.play), with_two);
	assert_int_equal(replay_verify(&result, &kit, &scratch, &why), VERDICT_OK);
}

TEST(portrait_is_another_ruleset_only_in_a_game_that_has_it)
{
	struct play_result wide = record(1, LAYOUT_LANDSCAPE);
	struct play_result upright = record(1, LAYOUT_PORTRAIT);

	assert_string_not_equal(wide.ruleset, upright.ruleset);
	stand_in.portrait = false;
	upright = record(1, LAYOUT_PORTRAIT);
	assert_string_equal(wide.ruleset, upright.ruleset);
	assert_int_equal(recorder.play.setup.layout, LAYOUT_LANDSCAPE);
}

TEST(seats_or_a_layout_that_the_game_lacks_are_refused)
{
	struct play_result result = record(9, LAYOUT_PORTRAIT);
	struct replay replay;

	stand_in.portrait = false;
	assert_false(replay_open(&replay, result.recording, result.recording_size, &why));
	stand_in.portrait = true;
	stand_in.seats = 1;
	assert_false(replay_open(&replay, result.recording, result.recording_size, &why));
	assert_contains(why.text, "impossible");
}

#define fresh_test(name) cmocka_unit_test_setup_teardown(name, setup, teardown)

int main(void)
{
	const struct CMUnitTest tests[] = {
		fresh_test(both_seats_and_the_layout_are_replayed),
		fresh_test(a_game_of_one_seat_hears_nothing_of_the_second),
		fresh_test(portrait_is_another_ruleset_only_in_a_game_that_has_it),
		fresh_test(seats_or_a_layout_that_the_game_lacks_are_refused),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
