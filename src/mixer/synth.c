#include "synth.h"

#include <stdlib.h>

#define A4 69
#define FULL (1 << 20) /* of an envelope */
#define INAUDIBLE (FULL / 500)
#define VIBRATO_BLOCKS 88 /* 5.7 times a second */
#define VIBRATO_DELAY_BLOCKS 90

struct patch {
	enum waveform wave;
	int gain;                            /* in percent, to even out what the filter takes */
	int attack_ms, decay_ms, release_ms; /* the last two are time constants */
	int sustain;                         /* in percent of the peak */
	int dark, bright; /* the filter's coefficient in 256ths, when silent and at the peak */
	bool high_pass;
	int vibrato; /* in thousandths of the pitch */
	int hz;      /* a drum's pitch */
	int bend;    /* and how far above that it starts, in 256ths */
	bool echo;
};

static const struct patch instruments[] = {
	[INSTRUMENT_LEAD] = {WAVE_PULSE, 100, 4, 140, 40, 62, 50, 130, .vibrato = 9, .echo = true},
	[INSTRUMENT_FLUTE] = {WAVE_SQUARE, 80, 24, 260, 90, 66, 16, 44, .vibrato = 7, .echo = true},
	[INSTRUMENT_BRASS] = {WAVE_SAW, 150, 12, 120, 36, 64, 16, 96, .vibrato = 5, .echo = true},
	[INSTRUMENT_BELL] = {WAVE_TRIANGLE, 170, 2, 260, 160, 0, 256, 256, .echo = true},
	[INSTRUMENT_PLUCK] = {WAVE_SQUARE, 100, 2, 80, 50, 0, 12, 110, .echo = true},
	[INSTRUMENT_PAD] = {WAVE_SAW, 130, 160, 700, 240, 70, 10, 34, .vibrato = 3, .echo = true},
	/* A small speaker plays only its overtones, from which the ear still hears the pitch. */
	[INSTRUMENT_BASS] = {WAVE_PULSE, 100, 2, 110, 20, 55, 8, 44, .echo = false},
};

static const struct patch drums[DRUM_COUNT][2] = {
	[DRUM_KICK] = {{WAVE_TRIANGLE, 210, 2, 50, 50, 0, 256, 256, .hz = 62, .bend = 2000},
                       {WAVE_NOISE, 70, 2, 6, 6, 0, 90, 90, .hz = 5000}},
	[DRUM_SNARE] = {{WAVE_TRIANGLE, 110, 2, 36, 36, 0, 256, 256, .hz = 210, .bend = 200},
                        {WAVE_NOISE, 150, 2, 56, 56, 0, 20, 20, true, .hz = 11000}},
	[DRUM_TOM] = {{WAVE_TRIANGLE, 170, 2, 80, 80, 0, 256, 256, .hz = 196, .bend = 300},
                      {WAVE_NOISE, 60, 2, 16, 16, 0, 60, 60, .hz = 6000}},
	[DRUM_CLOSED_HAT] = {{WAVE_NOISE, 360, 2, 16, 16, 0, 130, 130, true, .hz = 20000}},
	[DRUM_OPEN_HAT] = {{WAVE_NOISE, 250, 2, 70, 70, 0, 130, 130, true, .hz = 20000}},
};

bool instrument_has_echo(enum instrument instrument)
{
	return instrument != INSTRUMENT_DRUMS && instruments[instrument].echo;
}

static void start(struct note *note, const struct patch *patch, uint32_t step, int loudness)
{
	note->patch = patch;
	note->step = step;
	note->age = 0;
	note->released = false;
	note->peak = UNIT / 5 * patch->gain / 100 * loudness / 100;
	note->bend = patch->bend;
}

void note_start(struct note *note, enum instrument instrument, int pitch, int loudness)
{
	start(note, &instruments[instrument],
	      transpose(step_of(440), clamp_int(pitch - A4, -60, 60)), loudness);
}

void note_strike(struct note notes[2], enum drum drum, int loudness)
{
	for (int i = 0; i < 2 && drums[drum][i].gain > 0; i++)
		start(&notes[i], &drums[drum][i], step_of(drums[drum][i].hz), loudness);
}

void note_release(struct note *note)
{
	note->released = true;
}

static int32_t next_envelope(const struct note *note)
{
	const struct patch *patch = note->patch;
	int32_t goal = note->released ? 0 : FULL / 100 * patch->sustain;
	int ms = note->released ? patch->release_ms : patch->decay_ms;

	if (!note->released && note->age * BLOCK_MS < patch->attack_ms)
		return min_int(note->envelope + FULL * BLOCK_MS / patch->attack_ms, FULL);

	int32_t envelope = note->envelope + (goal - note->envelope) * BLOCK_MS / ms;
	return envelope < INAUDIBLE ? 0 : envelope;
}

/* Vibrato is a triangle, which sets in late, as a player's does. */
static uint32_t bent_step(const struct note *note)
{
	int turn = (max_int(note->age - VIBRATO_DELAY_BLOCKS, 0) + VIBRATO_BLOCKS / 4) %
	           VIBRATO_BLOCKS;
	int swing = abs(turn - VIBRATO_BLOCKS / 2) - VIBRATO_BLOCKS / 4;
	int32_t depth = (int32_t)(note->step / (1000 * VIBRATO_BLOCKS / 4)) * note->patch->vibrato;

	return note->step + depth * swing + note->step / 256 * note->bend;
}

bool note_render(struct note *note, int32_t samples[BLOCK_FRAMES])
{
	if (!note->patch)
		return false;

	const struct patch *patch = note->patch;
	int32_t envelope = next_envelope(note);
	int32_t cutoff = patch->dark + (patch->bright - patch->dark) * envelope / FULL;
	int32_t level = note->level, filtered = note->filtered;
	int32_t slope = (envelope / (FULL / UNIT) * note->peak - level) / BLOCK_FRAMES;
	bool high_pass = patch->high_pass;
	int32_t wave[BLOCK_FRAMES];

	oscillate(&note->oscillator, patch->wave, bent_step(note), 0, wave, BLOCK_FRAMES);
	for (int i = 0; i < BLOCK_FRAMES; i++) {
		filtered += (wave[i] - filtered) * cutoff >> 8;
		level += slope;
		samples[i] += (high_pass ? wave[i] - filtered : filtered) * (level >> 15) >> 15;
	}
	note->envelope = envelope;
	note->level = level;
	note->filtered = filtered;
	note->bend = note->bend * 7 / 8;
	note->age++;
	if (envelope == 0)
		*note = (struct note){.oscillator.noise = note->oscillator.noise};
	return true;
}
