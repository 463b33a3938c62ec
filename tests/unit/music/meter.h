/* Measures sound as it is rendered, in place of an ear. Zero it first. */
#pragma once

#include "mixer/mixer.h"

#define TICK_FRAMES (MIXER_RATE / 60)

struct meter {
	int64_t frames, ticks;
	int peak;
	double energy, side_energy, energy_above_200_hz;
	int silent_ticks, longest_silence_ticks;
	double filter[2][2];
};

/* With the volume at 100. */
void start_mixer(struct mixer *mixer, const struct clips *clips, int music);

/* Gives the mixer the list and renders a tick. Returns its peak. */
int meter_tick(struct meter *meter, struct mixer *mixer, const struct sound_list *list);

/* Below full scale. */
int meter_rms_db(const struct meter *meter);

int meter_percent_above_200_hz(const struct meter *meter);
