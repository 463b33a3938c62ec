/*
 * A sound is constant data: a run of tones that the mixer synthesises as it plays them. Games and
 * pages ask for sounds by address, in a list for each tick. Whatever goes on indefinitely, a loop
 * or music, is asked for on every tick, so nothing sounds on after its game or page has gone.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum waveform {
	WAVE_SQUARE,
	WAVE_PULSE, /* a quarter duty cycle: thinner and brighter */
	WAVE_TRIANGLE,
	WAVE_SAW,
	WAVE_NOISE, /* the pitch is how often its level changes */
};

/*
 * Pitch (up to 20 kHz) and loudness (0 to 100) slide in a straight line. Loudness 0 throughout is
 * a rest. Tones of one wave run into each other, so a repeated note needs a fade or a rest.
 */
struct tone {
	enum waveform wave;
	uint16_t ms;
	uint16_t from_hz, to_hz;
	uint8_t from_loudness, to_loudness;
};

/* Playing a sound that is still playing starts it over. */
struct sound {
	const struct tone *tones;
	int tone_count;
	const struct sound *with; /* a second voice that starts with it, or NULL */
	const char *name;         /* such as "invaders/shot"; a second voice needs none */
};

/* Outside any function: static const struct sound zap = {TONES({WAVE_SAW, 90, 1400, 300, 60, 0})};
 */
#define TONES(...)                                                                                 \
	.tones = (const struct tone[]){__VA_ARGS__},                                               \
	.tone_count = sizeof((const struct tone[]){__VA_ARGS__}) / sizeof(struct tone)

/* Zero plays a sound once, in the middle, as it is written. */
struct sound_style {
	int pan;       /* from -100, left, to 100, right */
	int semitones; /* from -24 to 24 */
	bool loop;     /* it repeats while it is asked for, and follows the pan and semitones */
	bool stop;     /* see sound_list_stop() */
};

struct tune;

#define SOUND_LIST_MAX 16

/* What one tick asks to hear. Zero it before each. */
struct sound_list {
	int count;
	const struct sound *sounds[SOUND_LIST_MAX];
	struct sound_style styles[SOUND_LIST_MAX];
	const struct tune *music; /* or NULL */
	int danger;
};

static inline void sound_list_play(struct sound_list *list, const struct sound *sound,
                                   struct sound_style style)
{
	if (list->count < SOUND_LIST_MAX) {
		list->styles[list->count] = style;
		list->sounds[list->count++] = sound;
	}
}

static inline void sound_list_add(struct sound_list *list, const struct sound *sound)
{
	sound_list_play(list, sound, (struct sound_style){0});
}

/* Cuts a sound short, if it is playing. */
static inline void sound_list_stop(struct sound_list *list, const struct sound *sound)
{
	sound_list_play(list, sound, (struct sound_style){.stop = true});
}

/* As the danger goes from 0 to 100, the tune gains layers and tempo. The tick's last call wins. */
static inline void sound_list_music(struct sound_list *list, const struct tune *tune, int danger)
{
	list->music = tune;
	list->danger = danger;
}

/* The pan for a place on a field. It is partial, as a cabinet may have only one speaker. */
static inline int sound_pan_at(int x, int width)
{
	return (2 * x - width) * 60 / width;
}
