#include "mixer.h"

#include <stdlib.h>
#include <string.h>

#define RELEASE_SHIFT 12 /* the limiter lets go over 85 ms */
#define GAIN_SLEW 32     /* from mute to full in 21 ms */
#define LONG_EFFECT_MS 600

const struct clip *clips_find(const struct clips *clips, const char *name)
{
	const struct clip *clip = clips && name ? clips->first : NULL;

	while (clip && strcmp(clip->name, name) != 0)
		clip = clip->next;
	return clip;
}

static int64_t steal_order(const struct voice *voice)
{
	return voice->style.loop ? -1 : (int64_t)voice->age;
}

static void play_voice(struct mixer *mixer, const struct sound *sound, const struct clip *clip,
                       struct sound_style style)
{
	struct voice *oldest = NULL, *vacant = NULL;
	int sounding = 0;

	for (struct voice *voice = mixer->voices; voice < mixer->voices + MIXER_VOICES; voice++) {
		if (voice->sound == sound && voice->style.loop && style.loop && !voice->fading) {
			voice->style = style;
			voice->age = 0;
			return;
		}
		if (voice->sound == sound)
			voice_stop(voice);
		if (!voice->sound && !vacant)
			vacant = voice;
		if (!voice->sound || voice->fading)
			continue;
		if (!oldest || steal_order(voice) > steal_order(oldest))
			oldest = voice;
		sounding++;
	}
	if (style.stop || !vacant || (sounding >= MIXER_POLYPHONY && oldest->style.loop))
		return;
	if (sounding >= MIXER_POLYPHONY)
		voice_stop(oldest);
	voice_start(vacant, sound, clip, style);
}

int sound_length_ms(const struct sound *sound)
{
	int longest = 0;

	for (int i = 0; sound && i < MIXER_POLYPHONY; i++, sound = sound->with) {
		int ms = 0;

		for (int tone = 0; tone < sound->tone_count; tone++)
			ms += sound->tones[tone].ms;
		longest = max_int(longest, ms);
	}
	return longest;
}

void mixer_play(struct mixer *mixer, const struct sound *sound, struct sound_style style)
{
	const struct clip *clip = sound ? clips_find(mixer->clips, sound->name) : NULL;
	int frames = clip ? clip->frame_count : sound_length_ms(sound) * MIXER_FRAMES_PER_MS;

	if (frames >= LONG_EFFECT_MS * MIXER_FRAMES_PER_MS && !style.loop && !style.stop)
		mixer->duck_frames = max_int(mixer->duck_frames, frames * 3 / 4);
	for (int i = 0; sound && i < MIXER_POLYPHONY; i++, sound = clip ? NULL : sound->with)
		play_voice(mixer, sound, clip, style);
}

void mixer_play_list(struct mixer *mixer, const struct sound_list *list)
{
	for (int i = 0; i < list->count; i++)
		mixer_play(mixer, list->sounds[i], list->styles[i]);
	if (list->music)
		music_play(&mixer->music, list->music, clips_find(mixer->clips, list->music->name),
		           list->danger);
}

void mixer_silence(struct mixer *mixer)
{
	memset(mixer->voices, 0, sizeof(mixer->voices));
}

bool mixer_is_quiet(const struct mixer *mixer)
{
	for (int i = 0; i < MIXER_VOICES; i++) {
		if (mixer->voices[i].sound)
			return false;
	}
	return mixer->music.gain == 0;
}

void mixer_set_volume(struct mixer *mixer, int volume)
{
	mixer->wanted_gain = gain_of(volume);
	if (mixer_is_quiet(mixer))
		mixer->gain = mixer->wanted_gain;
}

/* The limiter turns the whole mix down by its recent peak, which keeps the shape of the wave. */
static struct stereo_frame limit(struct mixer *mixer, struct sum sum)
{
	mixer->peak = max_int(max_int(abs(sum.left), abs(sum.right)),
	                      mixer->peak - (mixer->peak >> RELEASE_SHIFT));
	mixer->gain = approach(mixer->gain, mixer->wanted_gain, GAIN_SLEW);

	int32_t gain = mixer->peak > MIXER_CEILING ? mixer->gain * MIXER_CEILING / mixer->peak
	                                           : mixer->gain;
	return (struct stereo_frame){(int16_t)(sum.left * gain / UNIT),
	                             (int16_t)(sum.right * gain / UNIT)};
}

void mixer_render(struct mixer *mixer, struct stereo_frame *frames, int count)
{
	for (; count > 0; count -= VOICE_MAX_FRAMES) {
		struct sum sums[VOICE_MAX_FRAMES] = {0};
		int length = min_int(count, VOICE_MAX_FRAMES);

		for (int i = 0; i < MIXER_VOICES; i++) {
			if (mixer->voices[i].sound)
				voice_render(&mixer->voices[i], sums, length);
		}
		music_render(&mixer->music, mixer->duck_frames > 0, sums, length);
		mixer->duck_frames = max_int(mixer->duck_frames - length, 0);
		for (int i = 0; i < length; i++)
			*frames++ = limit(mixer, sums[i]);
	}
}
