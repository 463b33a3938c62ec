#include "sequencer.h"

#include <string.h>

#define BEATS_PER_BAR 4
#define RISE_PER_BAR 40
#define FALL_PER_BAR 15
#define UNACCENTED_PERCENT 55

static int bar_length_blocks(const struct tune *tune, int danger)
{
	int bpm = tune->calm_bpm + (tune->frantic_bpm - tune->calm_bpm) * danger / 100;

	return BEATS_PER_BAR * 60 * 1000 / BLOCK_MS / bpm;
}

int tune_length_blocks(const struct tune *tune, int danger)
{
	return notation_count_words(tune->chords) * bar_length_blocks(tune, danger);
}

void sequencer_start(struct sequencer *sequencer, const struct tune *tune, int danger)
{
	memset(sequencer, 0, sizeof(*sequencer));
	sequencer->tune = tune;
	sequencer->danger = clamp_int(danger, 0, 100);
	sequencer->next_chord = "";
}

static void start_bar(struct sequencer *sequencer, int danger)
{
	const struct tune *tune = sequencer->tune;
	bool from_the_top = *sequencer->next_chord == '\0';

	if (from_the_top)
		sequencer->next_chord = tune->chords;
	notation_read_chord(&sequencer->next_chord, &sequencer->chord);
	sequencer->danger += clamp_int(clamp_int(danger, 0, 100) - sequencer->danger, -FALL_PER_BAR,
	                               RISE_PER_BAR);
	sequencer->bar_blocks = bar_length_blocks(tune, sequencer->danger);
	sequencer->block = 0;
	for (int i = 0; i < tune->track_count; i++) {
		struct part *part = &sequencer->parts[i];

		if (from_the_top || *part->next == '\0')
			part->next = tune->tracks[i].notes;
		part->word_count = notation_count_words(part->next);
		part->words_done = 0;
	}
}

static void play_word(struct part *part, const struct track *track, struct word word)
{
	if (word.kind == WORD_DRUM)
		note_strike(part->notes, word.drum,
		            track->loudness * (word.accented ? 100 : UNACCENTED_PERCENT) / 100);
	if (word.kind == WORD_DRUM || word.kind == WORD_HOLD)
		return;
	for (int i = 0; i < WORD_MAX_NOTES; i++) {
		if (i < word.note_count)
			note_start(&part->notes[i], track->instrument, word.pitches[i],
			           track->loudness);
		else
			note_release(&part->notes[i]);
	}
}

/* A track that the danger leaves out still keeps its place. */
static void advance_part(const struct sequencer *sequencer, struct part *part,
                         const struct track *track)
{
	if (sequencer->block * part->word_count < part->words_done * sequencer->bar_blocks)
		return;

	struct word word = notation_read_word(&part->next, track, sequencer->chord);
	bool plays = sequencer->danger >= track->from &&
	             (track->below == 0 || sequencer->danger < track->below);

	play_word(part, track, plays ? word : (struct word){.kind = WORD_REST});
	part->words_done++;
}

static void render_part(struct part *part, const struct track *track, struct sum *sums)
{
	int32_t samples[BLOCK_FRAMES] = {0};
	struct sum pan = pan_gains(track->pan);
	bool sounding = false;

	for (int i = 0; i < WORD_MAX_NOTES; i++)
		sounding |= note_render(&part->notes[i], samples);
	for (int i = 0; sounding && i < BLOCK_FRAMES; i++) {
		sums[i].left += samples[i] * pan.left >> 15;
		sums[i].right += samples[i] * pan.right >> 15;
	}
}

static void render_parts(struct sequencer *sequencer, bool with_echo, struct sum *sums)
{
	for (int i = 0; i < sequencer->tune->track_count; i++) {
		const struct track *track = &sequencer->tune->tracks[i];

		if (instrument_has_echo(track->instrument) == with_echo)
			render_part(&sequencer->parts[i], track, sums);
	}
}

/* Each repeat is a quarter as loud, and on the other side. */
static void add_echo(struct sequencer *sequencer, struct sum *sums)
{
	struct stereo_frame *delayed = sequencer->echo[sequencer->echo_block];

	for (int i = 0; i < BLOCK_FRAMES; i++) {
		sums[i].left += delayed[i].right;
		sums[i].right += delayed[i].left;
		delayed[i] = (struct stereo_frame){(int16_t)(sums[i].left / 4),
		                                   (int16_t)(sums[i].right / 4)};
	}
	sequencer->echo_block = (sequencer->echo_block + 1) % ECHO_BLOCKS;
}

void sequencer_render(struct sequencer *sequencer, int danger, struct sum sums[BLOCK_FRAMES])
{
	if (sequencer->block == sequencer->bar_blocks)
		start_bar(sequencer, danger);
	for (int i = 0; i < sequencer->tune->track_count; i++)
		advance_part(sequencer, &sequencer->parts[i], &sequencer->tune->tracks[i]);
	sequencer->block++;

	memset(sums, 0, sizeof(*sums) * BLOCK_FRAMES);
	render_parts(sequencer, true, sums);
	add_echo(sequencer, sums);
	render_parts(sequencer, false, sums);
}
