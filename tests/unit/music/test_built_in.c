/* Every built-in sound and tune, and a whole game of every mode, judged by measurement. */
#include "cabinet/artwork.h"
#include "config/config.h"
#include "game/play.h"
#include "meter.h"
#include "support/unit.h"
#include "theme/catalogue.h"
#include "theme/folder.h"

#define HALF_A_SECOND 30

static const struct item *catalogue;
static struct mixer mixer;

static struct meter measure_sound(const struct sound *sound)
{
	struct meter meter = {0};

	start_mixer(&mixer, NULL, 0);
	mixer_play(&mixer, sound, (struct sound_style){0});
	while (!mixer_is_quiet(&mixer))
		meter_tick(&meter, &mixer, &(struct sound_list){0});
	return meter;
}

TEST(the_meter_tells_low_from_high)
{
	struct meter low =
		measure_sound(&(struct sound){TONES({WAVE_TRIANGLE, 500, 120, 120, 50, 50})});
	struct meter high =
		measure_sound(&(struct sound){TONES({WAVE_TRIANGLE, 500, 330, 330, 50, 50})});

	assert_in_range(meter_percent_above_200_hz(&low), 1, 5);
	assert_in_range(meter_percent_above_200_hz(&high), 95, 103);
	assert_int_equal(meter_rms_db(&high), -17); /* a quarter of full scale, over root 3 */
}

TEST(a_small_speaker_can_play_every_sound)
{
	int faint = 0;

	assert_non_null(catalogue[100].name);
	for (const struct item *item = catalogue; item->name; item++) {
		if (!item->sound)
			continue;

		struct meter meter = measure_sound(item->sound);
		if (meter.peak < 1000 || meter_percent_above_200_hz(&meter) <= 50) {
			print_error("%s peaks at %d, with %d%% of its energy above 200 Hz\n",
			            item->name, meter.peak, meter_percent_above_200_hz(&meter));
			faint++;
		}
	}
	assert_int_equal(faint, 0);
}

TEST(names_suit_files)
{
	for (const struct item *item = catalogue; item->name; item++) {
		if (item->sound || item->tune)
			assert_int_equal(
				strspn(item->name, "abcdefghijklmnopqrstuvwxyz0123456789-/"),
				strlen(item->name));
	}
}

static bool in_chord(struct chord chord, int pitch)
{
	int interval = wrap_int(pitch - chord.root, 12);

	return interval == 0 || interval == chord.intervals[1] || interval == chord.intervals[2];
}

/* Each bar starts on its chord, or one word later, so a melody that slips a bar is caught. */
static void check_track(const struct tune *tune, const struct track *track)
{
	const char *chords = tune->chords;
	const char *text = track->notes;
	struct chord chord;
	bool leaning = false;

	for (int bar = 1; *chords; bar++) {
		assert_true(notation_read_chord(&chords, &chord));
		text = *text ? text : track->notes;

		int count = notation_count_words(text);
		if (count == 0 || 48 % count != 0)
			fail_msg("%s, bar %d: %d words in \"%.40s\"", tune->name, bar, count, text);
		for (int i = 0; i < count; i++) {
			const char *start = text;
			struct word word = notation_read_word(&text, track, chord);
			bool fits = word.kind == WORD_NOTES && in_chord(chord, word.pitches[0]);

			if (word.kind == WORD_INVALID || (leaning && !fits))
				fail_msg("%s, bar %d: wrong at \"%.20s\"", tune->name, bar, start);
			leaning = i == 0 && word.kind == WORD_NOTES && !fits;
		}
	}
	assert_string_equal(text, ""); /* it ends with the tune */
}

TEST(every_track_is_well_written_and_fits_its_chords)
{
	int tunes = 0;

	for (const struct item *item = catalogue; item->name; item++) {
		if (!item->tune)
			continue;
		tunes++;
		assert_in_range(item->tune->track_count, 4, TUNE_MAX_TRACKS);
		assert_true(tune_length_blocks(item->tune, 100) * BLOCK_MS > 30000);
		for (int i = 0; i < item->tune->track_count; i++)
			check_track(item->tune, &item->tune->tracks[i]);
	}
	assert_true(tunes >= 5);
}

/* Once through, and over the seam. */
static struct meter measure_tune(const struct tune *tune, int danger)
{
	struct meter meter = {0};

	start_mixer(&mixer, NULL, 100);
	while (meter.frames < (tune_length_blocks(tune, danger) + 500) * BLOCK_FRAMES)
		meter_tick(&meter, &mixer, &(struct sound_list){.music = tune, .danger = danger});
	print_message("%s at %d: %d dB, peak %d, %d%% above 200 Hz\n", tune->name, danger,
	              meter_rms_db(&meter), meter.peak, meter_percent_above_200_hz(&meter));
	assert_int_equal(meter.longest_silence_ticks, 0);
	assert_in_range(-meter_rms_db(&meter), 15, 22);
	assert_true(meter.peak < MIXER_CEILING * 99 / 100); /* without the limiter */
	assert_true(meter_percent_above_200_hz(&meter) > 60);
	assert_true(meter.side_energy > meter.energy / 500);
	return meter;
}

TEST(tunes_are_level_and_in_stereo_and_grow_with_danger)
{
	for (const struct item *item = catalogue; item->name; item++) {
		if (!item->tune)
			continue;

		struct meter calm = measure_tune(item->tune, 0);
		if (item->tune->frantic_bpm == item->tune->calm_bpm)
			continue;

		struct meter frantic = measure_tune(item->tune, 100);
		assert_true(frantic.frames < calm.frames * 9 / 10);
		assert_true(frantic.energy / (double)frantic.frames >
		            calm.energy / (double)calm.frames);
	}
}

static void assert_replaceable(const struct game *game, const struct sound_list *list)
{
	for (int i = 0; i <= list->count; i++) {
		const void *asked = i < list->count ? (const void *)list->sounds[i] : list->music;
		bool listed = !asked;

		for (const struct item *item = catalogue; item->name; item++)
			listed |= asked == item->sound || asked == item->tune;
		if (!listed)
			fail_msg("%s plays what no game lists under a name of its own", game->name);
	}
}

static void check_whole_game(struct play *play, int music)
{
	const struct game *game = play->kit->game;
	struct meter meter = {0};
	int limited_ticks = 0;

	start_mixer(&mixer, NULL, music);
	while (!play->status.over) {
		struct sound_list list = {0};

		play_tick(play, play_decide(play), &list);
		assert_replaceable(game, &list);
		meter_tick(&meter, &mixer, &list);
		limited_ticks += mixer.peak > MIXER_CEILING;
	}
	print_message(
		"%s: %d s at %d dB, peak %d, limited for %d ticks, longest silence %d ticks\n",
		game->name, (int)meter.ticks / 60, meter_rms_db(&meter), meter.peak, limited_ticks,
		meter.longest_silence_ticks);
	assert_true(meter.peak <= MIXER_CEILING);
	assert_true(limited_ticks < meter.ticks / 50);
	assert_true(meter.longest_silence_ticks <= HALF_A_SECOND);
}

TEST(a_whole_game_never_clips_and_is_never_silent)
{
	static struct artwork artwork;
	struct config *config = config_create();
	const struct settings *settings = config_settings(config);
	struct error error;
	struct play play;

	assert_true(artwork_load(&artwork, theme_art(NULL), &error) && play_init(&play, &error));
	for (int i = 0; i < games_all()->count; i++) {
		struct game_setup setup =
			house_rules_setup(&settings->rules, games_all()->all[i], 1);

		play_start(&play, game_kits_find(artwork.kits, games_all()->all[i]), &setup);
		play_set_skill(&play, &skills[SKILL_REGULAR], 0);
		check_whole_game(&play, settings->audio.music);
	}
	play_finish(&play);
	artwork_finish(&artwork);
	config_destroy(config);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_meter_tells_low_from_high),
		cmocka_unit_test(a_small_speaker_can_play_every_sound),
		cmocka_unit_test(names_suit_files),
		cmocka_unit_test(every_track_is_well_written_and_fits_its_chords),
		cmocka_unit_test(tunes_are_level_and_in_stereo_and_grow_with_danger),
		cmocka_unit_test(a_whole_game_never_clips_and_is_never_silent),
	};

	catalogue = catalogue_list();
	return cmocka_run_group_tests(tests, NULL, NULL);
}
