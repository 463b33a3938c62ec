#include "meter.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define SILENCE 100 /* 50 dB below full scale */

void start_mixer(struct mixer *mixer, const struct clips *clips, int music)
{
	memset(mixer, 0, sizeof(*mixer));
	mixer->clips = clips;
	mixer->music.volume = music;
	mixer_set_volume(mixer, 100);
}

/* Two state-variable filters, which together make a fourth-order Butterworth. */
static double high_pass(struct meter *meter, double sample)
{
	static const double damping[2] = {1.8478, 0.7654};
	const double rate = 2 * M_PI * 200 / MIXER_RATE;

	for (int i = 0; i < 2; i++) {
		double *low = &meter->filter[i][0], *band = &meter->filter[i][1];

		*low += rate * *band;
		sample -= *low + damping[i] * *band;
		*band += rate * sample;
	}
	return sample;
}

int meter_tick(struct meter *meter, struct mixer *mixer, const struct sound_list *list)
{
	struct stereo_frame frames[TICK_FRAMES];
	int peak = 0;

	mixer_play_list(mixer, list);
	mixer_render(mixer, frames, TICK_FRAMES);
	for (int i = 0; i < TICK_FRAMES; i++) {
		double middle = (frames[i].left + frames[i].right) / 2.0;
		double side = (frames[i].left - frames[i].right) / 2.0;
		double high = high_pass(meter, middle);

		peak = max_int(peak, max_int(abs(frames[i].left), abs(frames[i].right)));
		meter->energy += middle * middle;
		meter->side_energy += side * side;
		meter->energy_above_200_hz += high * high;
	}
	meter->frames += TICK_FRAMES;
	meter->ticks++;
	meter->peak = max_int(meter->peak, peak);
	meter->silent_ticks = peak < SILENCE ? meter->silent_ticks + 1 : 0;
	meter->longest_silence_ticks = max_int(meter->longest_silence_ticks, meter->silent_ticks);
	return peak;
}

int meter_rms_db(const struct meter *meter)
{
	return (int)lround(10 * log10(meter->energy / (double)meter->frames / UNIT / UNIT));
}

int meter_percent_above_200_hz(const struct meter *meter)
{
	return (int)(100 * meter->energy_above_200_hz / meter->energy);
}
