/* The one format that everything is mixed in: 48 kHz stereo, in integers. */
#pragma once

#include "coinop/base/util.h"

#define MIXER_RATE 48000
#define MIXER_FRAMES_PER_MS (MIXER_RATE / 1000)
#define UNIT 32768 /* 1.0, for samples and gains */

struct stereo_frame {
	int16_t left, right;
};

/* A frame with headroom, or a gain for each side. */
struct sum {
	int32_t left, right;
};

/* Panning turns down the far side, so a sound in the middle is as loud as it is written. */
static inline struct sum pan_gains(int pan)
{
	return (struct sum){UNIT * clamp_int(100 - pan, 0, 100) / 100,
	                    UNIT * clamp_int(100 + pan, 0, 100) / 100};
}

/* For a volume from 0 to 100, where 50 sounds about half as loud as 100. */
static inline int32_t gain_of(int volume)
{
	volume = clamp_int(volume, 0, 100);
	return volume * volume * UNIT / (100 * 100);
}

static inline int32_t approach(int32_t value, int32_t goal, int32_t most)
{
	return value + clamp_int(goal - value, -most, most);
}
