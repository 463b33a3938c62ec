/*
 * A tune is constant text that the mixer reads as it plays: a chord for each bar, and a track for
 * each instrument. It loops. Danger raises its tempo and brings tracks in and out, at bar lines.
 *
 * A track is bars of four beats, each closed by "|". The words of a bar share its time equally, so
 * four are crotchets, eight are quavers and twelve swing. A track shorter than the tune repeats.
 *
 *   d5 f#4 bb4   a note and its octave; a4 is 440 Hz
 *   -  .         hold the note before; rest
 *   1 3 5 8      that degree of the bar's chord, whose root is at or above the track's `lowest`
 *   x y z        the chord's three notes upward from `lowest`; X Y Z are an octave higher
 *   xyz          up to three of those at once
 *   k s t h o    for drums: kick, snare, tom, closed and open hi-hat; a capital is an accent
 */
#pragma once

#include "coinop/base/util.h"

#define TUNE_MAX_TRACKS 12

enum instrument {
	INSTRUMENT_LEAD, /* a bright pulse, with vibrato */
	INSTRUMENT_FLUTE,
	INSTRUMENT_BRASS,
	INSTRUMENT_BELL,
	INSTRUMENT_PLUCK,
	INSTRUMENT_PAD,
	INSTRUMENT_BASS,
	INSTRUMENT_DRUMS,
};

struct track {
	enum instrument instrument;
	int loudness;    /* 0 to 100 */
	int pan;         /* from -100, left, to 100, right */
	int from, below; /* the danger in which it plays; `below` is 0 for no limit */
	int semitones;   /* added to every note */
	const char *lowest;
	const char *notes;
};

struct tune {
	const char *name; /* such as "invaders/music" */
	int calm_bpm, frantic_bpm;
	const char *chords; /* a word for each bar, such as "C F#m Bb Asus" */
	const struct track *tracks;
	int track_count; /* at most TUNE_MAX_TRACKS */
};
