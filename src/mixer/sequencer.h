/* Plays a tune's text, round and round, a block at a time. It allocates nothing. */
#pragma once

#include "synth.h"

#define ECHO_BLOCKS 135 /* 270 ms */

/* A track as it plays. */
struct part {
	const char *next;           /* word */
	int words_done, word_count; /* in this bar */
	struct note notes[WORD_MAX_NOTES];
};

struct sequencer {
	const struct tune *tune;
	int danger; /* for this bar */
	const char *next_chord;
	struct chord chord;
	int block, bar_blocks;
	struct part parts[TUNE_MAX_TRACKS];

	int echo_block;
	struct stereo_frame echo[ECHO_BLOCKS][BLOCK_FRAMES];
};

void sequencer_start(struct sequencer *sequencer, const struct tune *tune, int danger);

/* Fills a block. The music follows the danger at bar lines, rising fast and falling slowly. */
void sequencer_render(struct sequencer *sequencer, int danger, struct sum sums[BLOCK_FRAMES]);

/* Once through, at a steady danger. */
int tune_length_blocks(const struct tune *tune, int danger);
