/* The waveforms, in integers, for effects and music alike. A phase of 2^32 is one cycle. */
#pragma once

#include "coinop/model/sound.h"
#include "frame.h"

#define HIGHEST_HZ 20000

struct oscillator {
	uint32_t phase;
	uint32_t noise; /* the state of a linear congruential generator */
};

/* How far the phase moves in a frame. */
static inline uint32_t step_of(int hz)
{
	return (uint32_t)(((uint64_t)min_int(hz, HIGHEST_HZ) << 32) / MIXER_RATE);
}

/* A step, moved by up to five octaves either way. */
uint32_t transpose(uint32_t step, int semitones);

/* Samples within UNIT of zero, or half as much again for a pulse. Each adds `slope` to the step. */
void oscillate(struct oscillator *oscillator, enum waveform wave, uint32_t step, int32_t slope,
               int32_t *samples, int count);
