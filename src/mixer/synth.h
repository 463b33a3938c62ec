/*
 * One note of music as it sounds: an oscillator, a one-pole filter and an envelope. All but the
 * waveform is worked out once for a block of 2 ms, which is what keeps a dozen notes cheap.
 */
#pragma once

#include "notation.h"
#include "oscillator.h"

#define BLOCK_MS 2
#define BLOCK_FRAMES (BLOCK_MS * MIXER_FRAMES_PER_MS)

struct patch;

/* Zeroed, it is silent. */
struct note {
	const struct patch *patch;
	struct oscillator oscillator;
	uint32_t step;
	int age; /* in blocks */
	bool released;
	int32_t peak, envelope, level;
	int32_t bend;     /* how far above its pitch a drum still is, in 256ths of that pitch */
	int32_t filtered; /* the filter's last output */
};

/* A note that still sounds glides into the new one, without a click. */
void note_start(struct note *note, enum instrument instrument, int pitch, int loudness);

/* A drum is two notes: the tone of its skin, and its rattle. */
void note_strike(struct note notes[2], enum drum drum, int loudness);

void note_release(struct note *note);

/* Adds a block to the samples. Returns false if it is silent. */
bool note_render(struct note *note, int32_t samples[BLOCK_FRAMES]);

bool instrument_has_echo(enum instrument instrument);
