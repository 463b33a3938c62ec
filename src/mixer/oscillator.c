#include "oscillator.h"

#include <stdlib.h>

#define HALF_TURN 0x80000000u
#define QUARTER_TURN 0x40000000u

uint32_t transpose(uint32_t step, int semitones)
{
	static const uint32_t ratios[12] = {65536, 69433, 73562,  77936,  82570,  87480,
	                                    92682, 98193, 104032, 110218, 116772, 123715};
	int octaves = floor_div(semitones, 12);
	uint64_t moved = (uint64_t)step * ratios[semitones - 12 * octaves] >> (16 - octaves);

	return (uint32_t)min_i64((int64_t)moved, step_of(HIGHEST_HZ));
}

/*
 * A jump that falls between two samples aliases into tones that are out of tune. Rounding the
 * samples on both sides of it along a parabola (a polynomial band-limited step) removes most of
 * that. Square and pulse are differences of two saws, so they share the cure and have no DC.
 */
static inline int32_t saw(uint32_t phase, uint32_t step)
{
	int32_t sample = (int32_t)(phase >> 16) - UNIT;
	uint32_t distance = phase < HALF_TURN ? phase : -phase;

	if (distance >= step)
		return sample;

	int32_t nearness = (int32_t)((step - distance) / (step / UNIT + 1));
	int32_t rounding = nearness * nearness / UNIT;
	return phase < HALF_TURN ? sample + rounding : sample - rounding;
}

/* A loop for each wave, since this is where the mixer spends its time. */
void oscillate(struct oscillator *oscillator, enum waveform wave, uint32_t step, int32_t slope,
               int32_t *samples, int count)
{
	uint32_t gap = wave == WAVE_SQUARE ? HALF_TURN : QUARTER_TURN;
	uint32_t phase = oscillator->phase, noise = oscillator->noise;
	const int32_t *end = samples + count;

	switch (wave) {
	case WAVE_SQUARE:
	case WAVE_PULSE:
		for (; samples < end; phase += step, step += slope)
			*samples++ = saw(phase, step) - saw(phase + gap, step);
		break;
	case WAVE_TRIANGLE:
		for (; samples < end; phase += step, step += slope)
			*samples++ = abs((int32_t)((phase - QUARTER_TURN) >> 15) - 2 * UNIT) - UNIT;
		break;
	case WAVE_SAW:
		for (; samples < end; phase += step, step += slope)
			*samples++ = saw(phase, step);
		break;
	case WAVE_NOISE:
		for (; samples < end; phase += step, step += slope) {
			noise = phase < step ? noise * 1664525 + 1013904223 : noise;
			*samples++ = (int32_t)(noise >> 16) - UNIT;
		}
		break;
	}
	*oscillator = (struct oscillator){phase, noise};
}
