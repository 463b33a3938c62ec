#include "music.h"

#define FADE_BLOCKS (MUSIC_FADE_MS / BLOCK_MS)

void music_play(struct music *music, const struct tune *tune, const struct clip *clip, int danger)
{
	music->wanted = tune;
	music->wanted_clip = clip;
	music->danger = danger;
	music->unasked_ms = 0;
}

static void start_wanted(struct music *music)
{
	music->tune = music->wanted;
	music->clip = music->wanted_clip;
	if (music->clip)
		music->clip->stream.rewind(music->clip->stream.decoder);
	else if (music->tune)
		sequencer_start(&music->sequencer, music->tune, music->danger);
}

static void read_stream(const struct clip_stream *stream, struct sum *block)
{
	struct stereo_frame frames[BLOCK_FRAMES];

	stream->read_looped(stream->decoder, frames, BLOCK_FRAMES);
	for (int i = 0; i < BLOCK_FRAMES; i++)
		block[i] = (struct sum){frames[i].left, frames[i].right};
}

static void next_block(struct music *music, bool ducked)
{
	int32_t full = gain_of(music->volume);

	music->unasked_ms += BLOCK_MS;
	if (music->unasked_ms > MUSIC_RESUME_MS)
		music_play(music, NULL, NULL, 0);
	if (music->gain == 0 && music->tune != music->wanted) {
		start_wanted(music);
		music->gain = music->tune ? full : 0; /* no fade may soften its first beat */
	}

	bool on = music->tune && music->tune == music->wanted &&
	          music->unasked_ms <= MUSIC_TIMEOUT_MS;
	int32_t goal = !on ? 0 : ducked ? full / 2 : full;

	music->gain = approach(music->gain, goal, max_int(full, music->gain) / FADE_BLOCKS + 1);
	if (music->gain == 0)
		return;
	if (music->clip)
		read_stream(&music->clip->stream, music->block);
	else
		sequencer_render(&music->sequencer, music->danger, music->block);
}

void music_render(struct music *music, bool ducked, struct sum *sums, int count)
{
	while (count > 0) {
		if (music->unused == 0) {
			next_block(music, ducked);
			music->unused = BLOCK_FRAMES;
		}

		const struct sum *from = &music->block[BLOCK_FRAMES - music->unused];
		int length = min_int(count, music->unused);

		/* Half the gain leaves room for a block that is over full scale. */
		for (int i = 0; music->gain > 0 && i < length; i++) {
			sums[i].left += from[i].left * (music->gain / 2) / (UNIT / 2);
			sums[i].right += from[i].right * (music->gain / 2) / (UNIT / 2);
		}
		music->unused -= length;
		sums += length;
		count -= length;
	}
}
