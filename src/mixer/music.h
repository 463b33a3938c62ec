/*
 * Which tune is playing, and how loudly. It has voices of its own, which no effect can steal. A
 * tune fades out once it is no longer asked for, and goes on from there if it is asked for again
 * soon, as between two players' turns. A zeroed struct is silent.
 */
#pragma once

#include "clip.h"
#include "sequencer.h"

#define MUSIC_TIMEOUT_MS 200
#define MUSIC_FADE_MS 120
#define MUSIC_RESUME_MS 8000

struct music {
	int volume; /* 0 to 100 */

	const struct tune *wanted;
	const struct clip *wanted_clip;
	int danger;
	int unasked_ms;

	const struct tune *tune;
	const struct clip *clip; /* NULL for the sequencer */
	int32_t gain;
	int unused; /* frames at the end of the block */
	struct sum block[BLOCK_FRAMES];
	struct sequencer sequencer;
};

/* `clip` is what a theme has put in the tune's place, or NULL. */
void music_play(struct music *music, const struct tune *tune, const struct clip *clip, int danger);

/* Adds to the sums. Ducked, it is half as loud. */
void music_render(struct music *music, bool ducked, struct sum *sums, int count);
