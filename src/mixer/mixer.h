/*
 * Mixes effects and music into 48 kHz stereo that never clips. It knows nothing of cards, threads
 * or clocks. A zeroed struct is ready for use, at volume 0.
 */
#pragma once

#include "music.h"
#include "voice.h"

#define MIXER_POLYPHONY 16
#define MIXER_VOICES (2 * MIXER_POLYPHONY) /* as many again may be fading out */
#define MIXER_CEILING 30000

struct mixer {
	const struct clips *clips; /* a theme's, or NULL */
	struct voice voices[MIXER_VOICES];
	int duck_frames; /* the music makes room for a long effect, such as a jingle */
	int32_t peak;
	int32_t gain, wanted_gain;
	struct music music;
};

/* Beyond MIXER_POLYPHONY voices, the oldest is stolen, but never a loop. */
void mixer_play(struct mixer *mixer, const struct sound *sound, struct sound_style style);

void mixer_play_list(struct mixer *mixer, const struct sound_list *list);

/* Forgets every effect at once, for when nobody can hear them. */
void mixer_silence(struct mixer *mixer);

bool mixer_is_quiet(const struct mixer *mixer);

/* 0 to 100, for everything. */
void mixer_set_volume(struct mixer *mixer, int volume);

void mixer_render(struct mixer *mixer, struct stereo_frame *frames, int count);

/* With its second voices. */
int sound_length_ms(const struct sound *sound);
