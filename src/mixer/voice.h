/* One effect as it sounds: a run of tones, or the clip that a theme has put in its place. */
#pragma once

#include "clip.h"
#include "oscillator.h"

#define VOICE_MAX_FRAMES 256
#define VOICE_LOOP_TIMEOUT_MS 100 /* a loop ends when not asked for in this time */

struct voice {
	const struct sound *sound; /* NULL when free */
	struct sound_style style;
	uint32_t age;  /* in frames since it was last asked for */
	bool fading;   /* it has been stopped, and is free once silent */
	int32_t level; /* follows the loudness, but never jumps */

	const struct clip *clip; /* NULL for the tones */
	uint64_t position;       /* in the clip, in 65536ths of a frame */

	int tone, frames_left;
	bool legato; /* the next tone follows with no gap */
	struct oscillator oscillator;
	int32_t step, step_slope;
	int32_t loudness, loudness_slope;
};

void voice_start(struct voice *voice, const struct sound *sound, const struct clip *clip,
                 struct sound_style style);

/* Fades it out, too fast to hear. */
void voice_stop(struct voice *voice);

/* Adds up to VOICE_MAX_FRAMES to the sums. At full loudness tones reach half of full scale. */
void voice_render(struct voice *voice, struct sum *sums, int count);
