/* Reads the text of a tune, which model/tune.h describes. Pitches are MIDI numbers: a4 is 69. */
#pragma once

#include "coinop/model/tune.h"

#define WORD_MAX_NOTES 3

struct chord {
	int root;         /* 0 for C, up to 11 */
	int intervals[3]; /* above the root */
};

enum word_kind {
	WORD_INVALID,
	WORD_HOLD,
	WORD_REST,
	WORD_NOTES,
	WORD_DRUM,
};

enum drum {
	DRUM_KICK,
	DRUM_SNARE,
	DRUM_TOM,
	DRUM_CLOSED_HAT,
	DRUM_OPEN_HAT,
	DRUM_COUNT,
};

struct word {
	enum word_kind kind;
	int note_count;
	int pitches[WORD_MAX_NOTES];
	enum drum drum;
	bool accented;
};

/* The readers move `text` on to the next word, or to the NUL after the last. */
bool notation_read_chord(const char **text, struct chord *chord);
struct word notation_read_word(const char **text, const struct track *track, struct chord chord);

/* How many words there are before the next bar line, or before the end. */
int notation_count_words(const char *text);
