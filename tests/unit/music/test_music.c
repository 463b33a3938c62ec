/* The notation, and how tunes start, stop and follow the danger. */
#include <stdlib.h>

#include "meter.h"
#include "support/unit.h"

static struct mixer mixer;
static struct meter meter;

static const struct track drone_tracks[] = {{INSTRUMENT_FLUTE, 80, .notes = "a4 | - | "}};
static const struct tune drone = {"drone", 120, 120, "A A", drone_tracks, 1};

static const struct track layered_tracks[] = {
	{INSTRUMENT_BASS, 80, .pan = -100, .below = 50, .notes = "a3 . . . | "},
	{INSTRUMENT_BASS, 80, .pan = 100, .from = 50, .notes = "a3 . . . | "},
};
static const struct tune layered = {"layered", 120, 240, "A", layered_tracks, 2};

/* Returns the last tick's peak. */
static int ask_for(const struct tune *tune, int ticks)
{
	int peak = 0;

	while (ticks-- > 0)
		peak = meter_tick(&meter, &mixer, &(struct sound_list){.music = tune});
	return peak;
}

TEST(words_name_their_pitches)
{
	static const struct {
		const char *chord, *word;
		int pitches[WORD_MAX_NOTES];
	} cases[] = {
		{"C", "a4", {69}},
		{"C", "bb3", {58}},
		{"C", "b3", {59}},
		{"C", "f#5", {78}},
		{"Dm", "135", {62, 65, 69}},
		{"Bb", "158", {58, 65, 70}},
		{"Dm", "xyz", {57, 62, 65}},
		{"F#m", "XYZ", {69, 73, 78}},
		{"Asus", "xyz", {57, 62, 64}},
		{"C", "h4", {0}},
		{"C", "a", {0}},
		{"C", "xyzX", {0}},
	};

	for (int i = 0; i < ARRAY_LEN(cases); i++) {
		const char *name = cases[i].chord, *text = cases[i].word;
		struct chord chord;

		assert_true(notation_read_chord(&name, &chord));

		struct word word =
			notation_read_word(&text, &(struct track){.lowest = "a3"}, chord);
		assert_int_equal(word.kind, cases[i].pitches[0] ? WORD_NOTES : WORD_INVALID);
		assert_memory_equal(word.pitches, cases[i].pitches, sizeof(word.pitches));
	}
	assert_false(notation_read_chord(&(const char *){"Cmaj7"}, &(struct chord){0}));
}

TEST(notes_are_in_tune)
{
	static const int cases[][2] = {{45, 110}, {69, 440}, {76, 659}, {84, 1047}};

	for (int i = 0; i < ARRAY_LEN(cases); i++) {
		struct note note = {0};
		int cycles = 0, before = 0;

		note_start(&note, INSTRUMENT_FLUTE, cases[i][0], 100);
		for (int block = 0; block < 1000 / BLOCK_MS; block++) {
			int32_t samples[BLOCK_FRAMES] = {0};

			note_render(&note, samples);
			for (int frame = 0; frame < BLOCK_FRAMES; before = samples[frame++])
				cycles += before < 0 && samples[frame] >= 0;
		}
		assert_in_range(cycles, cases[i][1] - 2, cases[i][1] + 2);
	}
}

TEST(danger_changes_tempo_and_tracks_at_bar_lines)
{
	/* The danger asked for, and then the bar's length in ms and the side that plays. */
	static const int bars[][3] = {{0, 2000, -1},  {100, 1428, -1}, {100, 1110, 1},
	                              {100, 1000, 1}, {0, 1080, 1},    {0, 1176, 1},
	                              {0, 1290, 1},   {0, 1428, -1}};
	static struct sequencer sequencer;
	struct sum sums[BLOCK_FRAMES];

	sequencer_start(&sequencer, &layered, 0);
	for (int bar = 0; bar < ARRAY_LEN(bars); bar++) {
		sequencer_render(&sequencer, bars[bar][0], sums);
		assert_true((abs(sums[90].right) - abs(sums[90].left)) * bars[bar][2] > 0);
		for (int ms = BLOCK_MS; ms < bars[bar][1]; ms += BLOCK_MS)
			sequencer_render(&sequencer, 100 - bars[bar][0], sums);
		assert_int_equal(sequencer.block, sequencer.bar_blocks);
	}
}

TEST(a_tune_fades_when_not_asked_for_and_resumes_if_asked_for_soon)
{
	start_mixer(&mixer, NULL, 100);
	assert_true(ask_for(&drone, 30) > 1000);
	assert_true(ask_for(NULL, 6) > 1000);
	assert_int_equal(ask_for(NULL, 20), 0);
	assert_true(mixer_is_quiet(&mixer));

	int place = mixer.music.sequencer.block;
	assert_true(ask_for(&drone, 12) > 1000);
	assert_int_equal(mixer.music.sequencer.block, place + 100);

	ask_for(NULL, 10 * 60);
	ask_for(&drone, 12);
	assert_int_equal(mixer.music.sequencer.block, 100);
}

TEST(a_new_tune_follows_at_once)
{
	start_mixer(&mixer, NULL, 100);
	meter = (struct meter){0};
	ask_for(&drone, 30);
	ask_for(&layered, 12);
	assert_ptr_equal(mixer.music.tune, &layered);
	assert_int_equal(meter.longest_silence_ticks, 0);
}

TEST(music_has_its_own_volume)
{
	start_mixer(&mixer, NULL, 100);

	int full = ask_for(&drone, 90);
	start_mixer(&mixer, NULL, 50);
	assert_in_range(ask_for(&drone, 90), full / 4 - 2, full / 4 + 2);
	mixer.music.volume = 0;
	assert_int_equal(ask_for(&drone, 60), 0);
	assert_true(mixer_is_quiet(&mixer));
}

TEST(effects_never_steal_music_and_only_long_ones_duck_it)
{
	const struct tone rest = {.ms = 500};
	const struct sound jingle = {TONES({.ms = 1000})};
	struct sound crowd[3 * MIXER_VOICES];

	start_mixer(&mixer, NULL, 100);

	int full = ask_for(&drone, 90);
	for (int i = 0; i < ARRAY_LEN(crowd); i++) {
		crowd[i] = (struct sound){.tones = &rest, .tone_count = 1};
		mixer_play(&mixer, &crowd[i], (struct sound_style){0});
	}
	assert_true(ask_for(&drone, 20) > full * 3 / 4);
	mixer_play(&mixer, &jingle, (struct sound_style){0});
	assert_in_range(ask_for(&drone, 20), full / 3, full * 2 / 3);
	assert_true(ask_for(&drone, 40) > full * 3 / 4);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(words_name_their_pitches),
		cmocka_unit_test(notes_are_in_tune),
		cmocka_unit_test(danger_changes_tempo_and_tracks_at_bar_lines),
		cmocka_unit_test(a_tune_fades_when_not_asked_for_and_resumes_if_asked_for_soon),
		cmocka_unit_test(a_new_tune_follows_at_once),
		cmocka_unit_test(music_has_its_own_volume),
		cmocka_unit_test(effects_never_steal_music_and_only_long_ones_duck_it),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
