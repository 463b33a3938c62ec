#include <glob.h>
#include <stdlib.h>

#include "base/words.h"
#include "cabinet/artwork.h"
#include "coinop/base/rng.h"
#include "coinop/mask/mask.h"
#include "games/drift/sprites.h"
#include "os/file.h"
#include "replay/format.h"
#include "replay/recorder.h"
#include "replay/replay.h"
#include "support/unit.h"
#include "theme/folder.h"

#define TEN_MINUTES (10 * 60 * TICKS_PER_SECOND)

static struct artwork artwork;
static struct recorder recorder;
static struct play scratch;
static struct error why;
static uint8_t copy[RECORDING_MAX_BYTES];

static int setup(void **fixture)
{
	(void)fixture;
	return !(artwork_load(&artwork, theme_art(NULL), &why) && recorder_init(&recorder, &why) &&
	         play_init(&scratch, &why));
}

static int teardown(void **fixture)
{
	(void)fixture;
	play_finish(&scratch);
	recorder_finish(&recorder);
	artwork_finish(&artwork);
	return 0;
}

static const struct game_kit *kit_at(int position)
{
	return game_kits_find(artwork.kits, game_list_at(games_all(), position));
}

/* The autopilot for a while, and then a stick that changes about `every` ticks. */
static struct play_result record(int game, uint64_t seed, int piloted_ticks, int every)
{
	struct game_setup setup = game_default_setup(games_all()->all[game], seed);
	struct rng rng = rng_seeded(seed, 9);
	uint8_t controls = 0;

	if (!game_is_daily(games_all()->all[game])) {
		setup.lives = rng_range(&rng, 1, 3);
		setup.difficulty = (enum difficulty)rng_range(&rng, 0, DIFFICULTY_COUNT - 1);
	}
	for (int i = 0; i < games_all()->all[game]->option_count; i++)
		setup.options[i] *= rng_chance(&rng, 70);
	recorder_start(&recorder, kit_at(game), &setup);
	while (!recorder.play.status.over) {
		if (recorder.play.ticks < piloted_ticks)
			controls = play_decide(&recorder.play).seats[0];
		else if (rng_range(&rng, 1, every) == 1)
			controls = (uint8_t)rng_range(&rng, 0, CONTROL_ALL);
		recorder_tick(&recorder, CONTROLS(controls), NULL);
	}
	return recorder_result(&recorder);
}

static enum verdict verify(const struct play_result *claim)
{
	return replay_verify(claim, artwork.kits, &scratch, &why);
}

static void mend_checksum(size_t size)
{
	uint32_t checksum = format_checksum(copy, size - FORMAT_CHECKSUM_SIZE);

	for (int i = 0; i < FORMAT_CHECKSUM_SIZE; i++)
		copy[size - FORMAT_CHECKSUM_SIZE + i] = (uint8_t)(checksum >> (8 * i));
}

TEST(two_hundred_seeded_games_replay_to_the_same_score_and_hash)
{
	for (int seed = 1; seed <= 200; seed++) {
		struct play_result result =
			record(seed % games_all()->count, seed, seed % 7 * 100, 1 + seed);

		if (verify(&result) != VERDICT_OK)
			fail_msg("seed %d: %s", seed, why.text);
		assert_int_equal(scratch.status.score, result.score);
		assert_int_equal(play_hash(&scratch), play_hash(&recorder.play));
	}
}

/* These pin the rules: a change that breaks one needs a new rules version, not a new file. */
TEST(the_committed_recordings_end_as_they_did_when_they_were_made)
{
	glob_t found;

	assert_int_equal(glob("tests/unit/replay/recordings/*.rec", 0, NULL, &found), 0);
	for (size_t i = 0; i < found.gl_pathc; i++) {
		struct replay replay = {0};
		size_t size;
		uint8_t *bytes = file_read(found.gl_pathv[i], RECORDING_MAX_BYTES, &size, &why);

		assert_true(bytes && replay_open(&replay, bytes, size, &why));
		assert_non_null(replay_kit(&replay, artwork.kits));
		play_start(&scratch, replay_kit(&replay, artwork.kits), &replay.setup);
		while (replay_tick(&replay, &scratch, NULL))
			continue;
		if (!replay_agrees(&replay, &scratch, &why))
			fail_msg("%s: %s", found.gl_pathv[i], why.text);
		free(bytes);
	}
	globfree(&found);
}

TEST(every_changed_field_of_an_entry_is_a_mismatch)
{
	const struct play_result honest = record(0, 1, 900, 30);
	struct play_result claims[] = {honest, honest, honest, honest, honest, honest};

	claims[0].score++;
	claims[1].level++;
	claims[2].ticks--;
	claims[3].difficulty[0] = 'X';
	claims[4].ruleset[1] = 'X';
	text_copy(claims[5].game, sizeof(claims[5].game), "drift");
	for (int i = 0; i < ARRAY_LEN(claims); i++)
		assert_int_equal(verify(&claims[i]), VERDICT_MISMATCH);
}

TEST(a_score_forged_in_the_recording_too_is_caught_by_playing_it)
{
	struct play_result claim = record(0, 2, 900, 30);

	claim.recording = memcpy(copy, claim.recording, claim.recording_size);
	claim.score ^= 1 << 16;
	copy[claim.recording_size - FORMAT_TRAILER_SIZE + 4 + 2] ^= 1;
	mend_checksum(claim.recording_size);
	assert_int_equal(verify(&claim), VERDICT_MISMATCH);
	assert_contains(why.text, "but plays to");
}

TEST(other_art_and_no_recording_are_not_called_forgeries)
{
	struct play_result claim = record(1, 3, 0, 30);
	struct mask *star = &kit_at(1)->loaded[DRIFT_SPRITE_STAR].masks[0];

	mask_set(star, 0, 0, !mask_get(star, 0, 0));
	assert_int_equal(verify(&claim), VERDICT_OK);
	claim.masks_size = 0;
	assert_int_equal(verify(&claim), VERDICT_OTHER_ART);
	claim.score++;
	assert_int_equal(verify(&claim), VERDICT_MISMATCH);
	mask_set(star, 0, 0, !mask_get(star, 0, 0));
	claim.recording_size = 0;
	assert_int_equal(verify(&claim), VERDICT_NO_REPLAY);
}

TEST(any_flipped_bit_or_lost_tail_is_refused)
{
	struct play_result result = record(0, 4, 0, 40);
	size_t size = result.recording_size;
	struct replay replay;

	memcpy(copy, result.recording, size);
	for (size_t i = 0; i < size; i++) {
		assert_false(replay_open(&replay, copy, i, &why));
		for (int bit = 0; bit < 8; bit++) {
			copy[i] ^= (uint8_t)(1 << bit);
			assert_false(replay_open(&replay, copy, size, &why));
			copy[i] ^= (uint8_t)(1 << bit);
		}
	}
}

TEST(damage_under_a_good_checksum_is_refused_or_plays_to_an_end)
{
	struct play_result claim = record(0, 5, 0, 40);
	const uint8_t *honest = claim.recording;
	struct rng rng = rng_seeded(5, 0);
	int refused = 0;

	claim.recording = copy;
	for (int i = 0; i < 300; i++) {
		int at = rng_range(&rng, 0, i % 2 ? 60 : (int)claim.recording_size - 1);

		memcpy(copy, honest, claim.recording_size);
		copy[at] ^= (uint8_t)rng_range(&rng, 1, 255);
		mend_checksum(claim.recording_size);
		refused += verify(&claim) != VERDICT_OK;
	}
	assert_true(refused > 250);
}

TEST(a_newer_format_or_newer_rules_ask_for_an_upgrade)
{
	struct play_result result = record(0, 6, 0, 40);
	const size_t places[] = {FORMAT_MAGIC_SIZE, FORMAT_MAGIC_SIZE + 2 + strlen("invaders")};
	struct replay replay;

	for (int i = 0; i < ARRAY_LEN(places); i++) {
		memcpy(copy, result.recording, result.recording_size);
		copy[places[i]] = 99;
		mend_checksum(result.recording_size);
		assert_false(replay_open(&replay, copy, result.recording_size, &why));
		assert_contains(why.text, "upgrade coinop");
	}
}

static void start_nothing(void *state, const struct game_masks *masks,
                          const struct game_setup *setup)
{
	(void)state, (void)masks, (void)setup;
}

static void tick_nothing(void *state, const struct game_masks *masks, uint8_t controls,
                         struct game_events *events)
{
	(void)state, (void)masks, (void)controls, (void)events;
}

static struct game_status never_over(const void *state)
{
	(void)state;
	return (struct game_status){.lives = 1};
}

/* The size of a game that lasts as long as it is asked to, with a change every so many ticks. */
static size_t recorded_size(int ticks, int every)
{
	struct game endless = *games_all()->all[0];
	struct game_kit kit = {.game = &endless};
	struct game_setup setup = game_default_setup(&endless, 1);

	endless.start = start_nothing;
	endless.tick = tick_nothing;
	endless.status = never_over;
	recorder_start(&recorder, &kit, &setup);
	for (int i = 0; i < ticks; i++)
		recorder_tick(&recorder, CONTROLS((uint8_t)(i / every)), NULL);
	return recorder_result(&recorder).recording_size;
}

TEST(ten_minutes_of_up_to_twenty_changes_a_second_take_under_16_kb)
{
	for (int every = 3; every < 200; every += 1 + every / 10)
		assert_in_range(recorded_size(TEN_MINUTES, every), 1, 16000);
}

TEST(a_game_too_long_to_record_goes_on_without_a_recording)
{
	assert_in_range(recorded_size((int)RECORDING_MAX_BYTES - 100, 1), 1, RECORDING_MAX_BYTES);
	assert_int_equal(recorded_size((int)RECORDING_MAX_BYTES, 1), 0);
	assert_int_equal(recorder.play.ticks, RECORDING_MAX_BYTES);
}

/* Release 1 gave these names. If one changes, its scores are no longer comparable with new ones. */
TEST(the_released_rulesets_keep_their_names)
{
	static const char *const names[] = {"v1-30d86be56152", "v1-da06c0ec317e"};

	for (int i = 0; i < ARRAY_LEN(names); i++) {
		const struct game_kit *kit = kit_at(i);
		struct game_setup setup = game_default_setup(kit->game, 1);
		char name[RULESET_SIZE];

		ruleset_name(name, kit->game, &setup, kit->fingerprint);
		assert_string_equal(name, names[i]);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(two_hundred_seeded_games_replay_to_the_same_score_and_hash),
		cmocka_unit_test(the_committed_recordings_end_as_they_did_when_they_were_made),
		cmocka_unit_test(every_changed_field_of_an_entry_is_a_mismatch),
		cmocka_unit_test(a_score_forged_in_the_recording_too_is_caught_by_playing_it),
		cmocka_unit_test(other_art_and_no_recording_are_not_called_forgeries),
		cmocka_unit_test(any_flipped_bit_or_lost_tail_is_refused),
		cmocka_unit_test(damage_under_a_good_checksum_is_refused_or_plays_to_an_end),
		cmocka_unit_test(a_newer_format_or_newer_rules_ask_for_an_upgrade),
		cmocka_unit_test(ten_minutes_of_up_to_twenty_changes_a_second_take_under_16_kb),
		cmocka_unit_test(a_game_too_long_to_record_goes_on_without_a_recording),
		cmocka_unit_test(the_released_rulesets_keep_their_names),
	};

	return cmocka_run_group_tests(tests, setup, teardown);
}
