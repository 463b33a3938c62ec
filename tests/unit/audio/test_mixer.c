#include <math.h>
#include <stdlib.h>

#include "coinop/base/rng.h"
#include "coinop/base/util.h"
#include "mixer/mixer.h"
#include "support/unit.h"

#define MS MIXER_FRAMES_PER_MS
#define FULL_VOICE 16384
#define HUM_STEP 137 /* the slope of a full triangle at 100 Hz */
#define FADE_STEP 256

static const struct sound_style plain;
static struct mixer mixer;
static struct stereo_frame out[1200 * MS];

static void start(const struct sound *sound, int volume)
{
	mixer = (struct mixer){0};
	mixer_set_volume(&mixer, volume);
	mixer_play(&mixer, sound, plain);
}

static void render_ms(int from, int to)
{
	mixer_render(&mixer, &out[from * MS], (to - from) * MS);
}

static void render_tone(struct tone tone, int volume)
{
	start(&(struct sound){.tones = &tone, .tone_count = 1}, volume);
	render_ms(0, tone.ms + 10);
}

struct measure {
	int peak, cycles, largest_step, mean;
};

static struct measure measure_ms(int from, int to)
{
	struct measure measure = {0};
	int64_t sum = 0;

	for (int i = from * MS; i < to * MS; i++) {
		int before = i > 0 ? out[i - 1].left : 0;

		assert_int_equal(out[i].left, out[i].right);
		measure.peak = max_int(measure.peak, abs(out[i].left));
		measure.cycles += before < 0 && out[i].left >= 0;
		measure.largest_step = max_int(measure.largest_step, abs(out[i].left - before));
		sum += out[i].left;
	}
	measure.mean = (int)(sum / ((to - from) * MS));
	return measure;
}

/* The amplitude at one pitch, from 100 to 200 ms. */
static int strength_at(int hz)
{
	double real = 0, imaginary = 0;

	for (int i = 100 * MS; i < 200 * MS; i++) {
		real += out[i].left * cos(2 * M_PI * hz * i / MIXER_RATE);
		imaginary += out[i].left * sin(2 * M_PI * hz * i / MIXER_RATE);
	}
	return (int)(2 * hypot(real, imaginary)) / (100 * MS);
}

TEST(each_wave_has_its_pitch_length_and_harmonics)
{
	/* The first three terms of each Fourier series, in hundredths of the amplitude. */
	static const int series[][3] = {
		[WAVE_SQUARE] = {127, 0, 42},
		[WAVE_PULSE] = {90, 64, 30},
		[WAVE_TRIANGLE] = {81, 0, 9},
		[WAVE_SAW] = {64, 32, 21},
	};

	for (int wave = 0; wave < ARRAY_LEN(series); wave++) {
		render_tone((struct tone){wave, 1000, 440, 440, 100, 100}, 100);
		assert_in_range(measure_ms(0, 1000).cycles, 439, 441);
		assert_in_range(abs(measure_ms(100, 900).mean), 0, 20);
		assert_true(measure_ms(999, 1000).peak > 1000);
		assert_int_equal(measure_ms(1000, 1010).peak, 0);
		assert_true(mixer_is_quiet(&mixer));
		for (int i = 0; i < 3; i++)
			assert_true(abs(strength_at(440 * (i + 1)) - series[wave][i] * 164) < 164);
	}
}

TEST(a_high_note_has_no_audible_alias)
{
	/* Unsmoothed, the 13th harmonic would fold back to 2500 Hz at a thirteenth of the first. */
	render_tone((struct tone){WAVE_SQUARE, 300, 3500, 3500, 100, 100}, 100);
	assert_true(strength_at(2500) < strength_at(3500) / 1000);
}

TEST(noise_changes_level_at_its_pitch)
{
	int changes = 0;

	render_tone((struct tone){WAVE_NOISE, 1000, 2000, 2000, 100, 100}, 100);
	for (int i = 100 * MS; i < 600 * MS; i++)
		changes += out[i].left != out[i - 1].left;
	assert_in_range(changes, 995, 1001);
	assert_in_range(measure_ms(0, 1000).peak, FULL_VOICE * 9 / 10, FULL_VOICE);
}

TEST(pitch_and_loudness_slide_in_straight_lines)
{
	render_tone((struct tone){WAVE_SQUARE, 1000, 2000, 1000, 0, 100}, 100);
	assert_in_range(measure_ms(100, 200).cycles, 184, 186);
	assert_in_range(measure_ms(800, 900).cycles, 114, 116);
	assert_in_range(measure_ms(0, 250).peak, FULL_VOICE / 4 - 20, FULL_VOICE / 4);
	assert_in_range(measure_ms(0, 750).peak, FULL_VOICE * 3 / 4 - 20, FULL_VOICE * 3 / 4);
}

TEST(tones_follow_each_other_under_a_second_voice)
{
	const struct sound late = {
		TONES({.ms = 300}, {.ms = 0}, {WAVE_SAW, 100, 900, 900, 50, 50}),
	};
	const struct sound tune = {
		TONES({WAVE_SQUARE, 100, 200, 200, 50, 50}, {WAVE_SQUARE, 100, 500, 500, 50, 50}),
		.with = &late,
	};

	start(&tune, 100);
	render_ms(0, 410);
	assert_in_range(measure_ms(0, 100).cycles, 19, 21);
	assert_in_range(measure_ms(100, 200).cycles, 49, 51);
	assert_int_equal(measure_ms(200, 300).peak, 0);
	assert_in_range(measure_ms(300, 400).cycles, 89, 91);
	assert_true(mixer_is_quiet(&mixer));
}

TEST(volume_follows_the_ear)
{
	static const int peaks[][2] = {{-5, 0},    {0, 0},       {1, 1},
	                               {50, 4095}, {100, 16383}, {300, 16383}};

	for (int i = 0; i < ARRAY_LEN(peaks); i++) {
		render_tone((struct tone){WAVE_SQUARE, 20, 440, 440, 100, 100}, peaks[i][0]);
		assert_int_equal(measure_ms(0, 20).peak, peaks[i][1]);
	}
}

TEST(nothing_clicks)
{
	/* Each of these would otherwise cut the wave near its crest. */
	const struct sound hum = {
		TONES({WAVE_TRIANGLE, 103, 100, 100, 100, 100}, {.ms = 10},
	              {WAVE_TRIANGLE, 200, 100, 100, 100, 100}),
	};

	start(&hum, 100);
	render_ms(0, 43);
	mixer_play(&mixer, &hum, plain);
	render_ms(43, 200);
	mixer_set_volume(&mixer, 0);
	render_ms(200, 250);
	mixer_set_volume(&mixer, 100);
	render_ms(250, 400);
	assert_in_range(measure_ms(0, 400).largest_step, HUM_STEP, HUM_STEP + FADE_STEP + 2);
	assert_int_equal(measure_ms(230, 250).peak, 0);
	assert_in_range(measure_ms(0, 400).peak, FULL_VOICE - HUM_STEP, FULL_VOICE);
	assert_true(measure_ms(340, 356).peak > FULL_VOICE / 2); /* it did start over */
}

TEST(a_crowd_of_voices_is_turned_down_without_distortion)
{
	const struct tone tone = {WAVE_TRIANGLE, 300, 440, 440, 100, 100};
	const struct sound lone = {TONES({WAVE_SQUARE, 900, 700, 700, 50, 50})};
	struct sound crowd[3 * MIXER_VOICES];

	start(&lone, 100);
	render_ms(0, 10);
	for (int i = 0; i < ARRAY_LEN(crowd); i++) {
		crowd[i] = (struct sound){.tones = &tone, .tone_count = 1};
		mixer_play(&mixer, &crowd[i], plain);
	}
	render_ms(10, 400);
	assert_in_range(measure_ms(0, 400).peak, 29000, 30000);
	assert_in_range(1000 * strength_at(1320) / strength_at(440), 105, 117); /* a ninth */
	assert_true(mixer_is_quiet(&mixer)); /* the oldest gave way */

	mixer_play(&mixer, &lone, plain);
	render_ms(400, 800);
	assert_int_equal(measure_ms(700, 800).peak, FULL_VOICE / 2 - 1);
}

TEST(any_tones_stay_in_range_and_end_on_time)
{
	struct rng rng = rng_seeded(1, 0);

	for (int round = 0; round < 50; round++) {
		struct sound sounds[20];
		struct tone tones[ARRAY_LEN(sounds)][3];

		start(NULL, 100);
		for (int i = 0; i < ARRAY_LEN(sounds); i++) {
			for (struct tone *tone = tones[i]; tone < tones[i] + 3; tone++) {
				uint64_t bits = rng_next(&rng);

				*tone = (struct tone){
					(enum waveform)(bits % 5), bits >> 8 & 7,
					(uint16_t)(bits >> 16),    (uint16_t)(bits >> 32),
					(uint8_t)(bits >> 48),     (uint8_t)(bits >> 56)};
			}
			sounds[i] =
				(struct sound){tones[i], i % 4, i % 7 ? NULL : &sounds[i], NULL};
			mixer_play(&mixer, &sounds[i], plain);
		}
		render_ms(0, 3 * 7);
		assert_in_range(measure_ms(0, 3 * 7).peak, 1, 30000);
		assert_true(mixer_is_quiet(&mixer));
	}
}

static const struct sound siren = {TONES({WAVE_TRIANGLE, 30, 100, 100, 100, 100}, {.ms = 0},
                                         {WAVE_TRIANGLE, 20, 100, 100, 100, 100})};

TEST(panning_turns_down_the_far_side)
{
	static const int cases[][3] = {{-300, 4, 0}, {-100, 4, 0}, {-50, 4, 2}, {75, 1, 4}};

	for (int i = 0; i < ARRAY_LEN(cases); i++) {
		start(NULL, 100);
		mixer_play(&mixer, &siren, (struct sound_style){.pan = cases[i][0]});
		render_ms(0, 13);

		struct stereo_frame crest = out[25 * MS / 2];
		assert_true(abs(crest.left - cases[i][1] * FULL_VOICE / 4) < 4);
		assert_true(abs(crest.right - cases[i][2] * FULL_VOICE / 4) < 4);
	}
}

TEST(semitones_are_equally_tempered)
{
	const struct sound note = {TONES({WAVE_TRIANGLE, 1000, 2000, 2000, 100, 100})};

	for (int semitones = -26; semitones <= 26; semitones++) {
		int hz = (int)lround(2000 * exp2(clamp_int(semitones, -24, 24) / 12.0));

		start(NULL, 100);
		mixer_play(&mixer, &note, (struct sound_style){.semitones = semitones});
		render_ms(0, 1000);
		assert_in_range(measure_ms(0, 1000).cycles, hz - 2, hz + 1);
	}
}

TEST(a_loop_has_no_seam_and_lasts_while_it_is_asked_for)
{
	start(NULL, 100);
	for (int ms = 0; ms < 800; ms += 16) {
		mixer_play(&mixer, &siren, (struct sound_style){.loop = true});
		render_ms(ms, ms + 16);
	}
	assert_in_range(measure_ms(10, 800).largest_step, HUM_STEP - 1, HUM_STEP + 1);
	assert_in_range(measure_ms(0, 800).cycles, 79, 80);
	render_ms(800, 800 + VOICE_LOOP_TIMEOUT_MS);
	assert_true(mixer_is_quiet(&mixer));

	mixer_play(&mixer, &(struct sound){TONES({.ms = 0})}, (struct sound_style){.loop = true});
	assert_true(mixer_is_quiet(&mixer));
}

TEST(a_sound_can_be_stopped)
{
	start(&siren, 100);
	render_ms(0, 12);
	mixer_play(&mixer, &siren, (struct sound_style){.stop = true});
	render_ms(12, 15);
	assert_true(mixer_is_quiet(&mixer));
	assert_in_range(measure_ms(0, 15).largest_step, HUM_STEP, HUM_STEP + FADE_STEP + 2);
}

TEST(effects_never_steal_a_loop)
{
	const struct tone rest = {.ms = 500};
	struct sound crowd[3 * MIXER_VOICES];

	start(NULL, 100);
	mixer_play(&mixer, &siren, (struct sound_style){.loop = true});
	render_ms(0, 20);
	for (int i = 0; i < ARRAY_LEN(crowd); i++) {
		crowd[i] = (struct sound){.tones = &rest, .tone_count = 1};
		mixer_play(&mixer, &crowd[i], plain);
	}
	render_ms(20, 80);
	assert_in_range(measure_ms(60, 80).peak, FULL_VOICE - HUM_STEP, FULL_VOICE);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(each_wave_has_its_pitch_length_and_harmonics),
		cmocka_unit_test(a_high_note_has_no_audible_alias),
		cmocka_unit_test(noise_changes_level_at_its_pitch),
		cmocka_unit_test(pitch_and_loudness_slide_in_straight_lines),
		cmocka_unit_test(tones_follow_each_other_under_a_second_voice),
		cmocka_unit_test(volume_follows_the_ear),
		cmocka_unit_test(nothing_clicks),
		cmocka_unit_test(a_crowd_of_voices_is_turned_down_without_distortion),
		cmocka_unit_test(any_tones_stay_in_range_and_end_on_time),
		cmocka_unit_test(panning_turns_down_the_far_side),
		cmocka_unit_test(semitones_are_equally_tempered),
		cmocka_unit_test(a_loop_has_no_seam_and_lasts_while_it_is_asked_for),
		cmocka_unit_test(a_sound_can_be_stopped),
		cmocka_unit_test(effects_never_steal_a_loop),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
