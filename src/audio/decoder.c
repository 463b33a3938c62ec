#include "decoder.h"

#include <math.h>
#include <sndfile.h>
#include <stdlib.h>
#include <string.h>

#include "loop.h"
#include "tags.h"
#include "xing.h"

#define BUFFER_SAMPLES 4096 /* libsndfile allows at most 1024 channels */
#define WINDOW 4
#define CATCH_UP_PACE 8 /* frames of the file that are passed for each one played */
#define WHOLE_FILE ((struct loop){0, INT64_MAX})

struct sample_pair {
	float left, right;
};

struct decoder {
	unsigned char *bytes;
	size_t file_size;

	/* libsndfile reads any Xing header that was lacking, and then what follows the ID3 tags. */
	unsigned char xing[XING_MAX_SIZE];
	sf_count_t xing_size;
	const unsigned char *sound;
	sf_count_t size, offset;
	SNDFILE *file;
	SF_INFO info;

	float buffer[BUFFER_SAMPLES];
	int buffered, taken; /* frames */
	int64_t file_position;

	/*
	 * libsndfile's seeks in Vorbis and MP3 can miss by hundreds of samples, and one in Opus can
	 * outlast the card's queue. So the loop's head is kept from the first time through, and is
	 * played from memory while the file is read again from its start.
	 */
	struct loop loop;
	struct sample_pair *head;
	int64_t head_count;
	int64_t position; /* of the next frame to play */
	bool repeating;

	/* The next frame out lies `fraction` 48000ths of the way from window[1] to window[2]. */
	struct sample_pair window[WINDOW];
	int64_t fraction;
	int past_end; /* frames of the window that are not from the file */
};

static sf_count_t memory_size(void *context)
{
	return ((struct decoder *)context)->size;
}

static sf_count_t memory_tell(void *context)
{
	return ((struct decoder *)context)->offset;
}

static sf_count_t memory_seek(sf_count_t offset, int whence, void *context)
{
	struct decoder *decoder = context;
	sf_count_t base = whence == SEEK_SET   ? 0
	                  : whence == SEEK_CUR ? decoder->offset
	                                       : decoder->size;

	decoder->offset = base + max_i64(-base, min_i64(offset, decoder->size - base));
	return decoder->offset;
}

static sf_count_t memory_read(void *out, sf_count_t count, void *context)
{
	struct decoder *decoder = context;

	count = min_i64(count, decoder->size - decoder->offset);

	unsigned char *into = out, *end = into + count;
	for (; into < end && decoder->offset < decoder->xing_size; into++)
		*into = decoder->xing[decoder->offset++];
	if (into < end)
		memcpy(into, decoder->sound + (decoder->offset - decoder->xing_size), end - into);
	decoder->offset += end - into;
	return count;
}

struct decoder *decoder_open(const char *path, void *bytes, size_t size, struct error *error)
{
	SF_VIRTUAL_IO memory = {memory_size, memory_seek, memory_read, NULL, memory_tell};
	struct decoder *decoder = error_calloc(sizeof(*decoder), error);

	if (!decoder) {
		free(bytes);
		return NULL;
	}

	size_t id3_size = tags_id3_size(bytes, size);
	decoder->bytes = bytes;
	decoder->file_size = size;
	decoder->sound = decoder->bytes + id3_size;
	decoder->xing_size = (sf_count_t)xing_make(decoder->sound, size - id3_size, decoder->xing);
	decoder->size = decoder->xing_size + (sf_count_t)(size - id3_size);
	decoder->loop = WHOLE_FILE;
	decoder->file = sf_open_virtual(&memory, SFM_READ, &decoder->info, decoder);
	if (!decoder->file) {
		error_format(
			error,
			"%s: cannot be read as sound (%s); save it again as WAV, Ogg, FLAC or MP3",
			path, sf_strerror(NULL));
		decoder_close(decoder);
		return NULL;
	}
	/* Opus counts its samples at 48 kHz, whatever it was made from. */
	if ((decoder->info.format & SF_FORMAT_SUBMASK) == SF_FORMAT_OPUS) {
		sf_command(decoder->file, SFC_SET_ORIGINAL_SAMPLERATE, &(int){48000}, sizeof(int));
		sf_command(decoder->file, SFC_GET_CURRENT_SF_INFO, &decoder->info, sizeof(SF_INFO));
	}
	decoder_rewind(decoder);
	return decoder;
}

void decoder_close(struct decoder *decoder)
{
	if (!decoder)
		return;
	if (decoder->file)
		sf_close(decoder->file);
	free(decoder->head);
	free(decoder->bytes);
	free(decoder);
}

int64_t decoder_length(const struct decoder *decoder)
{
	int64_t frames = min_i64(decoder->info.frames, INT32_MAX);

	if (decoder->info.frames == SF_COUNT_MAX)
		return -1;
	return (frames * MIXER_RATE + decoder->info.samplerate - 1) / decoder->info.samplerate;
}

const char *decoder_comment(const struct decoder *decoder)
{
	const char *comment = sf_get_string(decoder->file, SF_STR_COMMENT);

	return comment ? comment : "";
}

/* A WAV's smpl chunk, which libsndfile does read. */
static bool read_sampler_loop(const struct decoder *decoder, struct loop *loop, struct error *error)
{
	SF_INSTRUMENT sampler = {0};

	sf_command(decoder->file, SFC_GET_INSTRUMENT, &sampler, sizeof(sampler));
	/* An end of 0, to which libsndfile adds one, stands for no loop. */
	if (sampler.loop_count == 0 || sampler.loops[0].mode == SF_LOOP_NONE ||
	    sampler.loops[0].end <= 1)
		return true;
	*loop = (struct loop){sampler.loops[0].start, sampler.loops[0].end};
	return sampler.loops[0].mode == SF_LOOP_FORWARD ||
	       error_set(error, "its loop runs backward, or to and fro; make it a forward one");
}

bool decoder_use_loop(struct decoder *decoder, struct error *error)
{
	struct loop loop = {0, decoder->info.frames};
	int rate = decoder->info.samplerate;

	if (!read_sampler_loop(decoder, &loop, error) ||
	    !loop_read_tags(&loop, decoder->bytes, decoder->file_size, rate, error) ||
	    !loop_check(&loop, decoder->info.frames, rate, error))
		return false;

	/* Long enough for the file to catch up in. */
	int64_t count = (loop.start + CATCH_UP_PACE - 2) / (CATCH_UP_PACE - 1);
	count = min_i64(count, loop.end - loop.start);
	decoder->head = error_calloc(sizeof(*decoder->head) * (size_t)(count + 1), error);
	if (!decoder->head)
		return false;
	decoder->head_count = count;
	decoder->loop = loop;
	return true;
}

struct encoded_tune decoder_encoded(const struct decoder *decoder)
{
	int64_t end = min_i64(decoder->loop.end, decoder->info.frames);
	int rate = decoder->info.samplerate;

	return (struct encoded_tune){decoder->bytes, decoder->file_size,
	                             decoder->loop.start * MIXER_RATE / rate,
	                             end * MIXER_RATE / rate};
}

int64_t decoder_memory(const struct decoder *decoder)
{
	return (int64_t)decoder->file_size + decoder->head_count * (int64_t)sizeof(*decoder->head);
}

static void rewind_file(struct decoder *decoder)
{
	sf_seek(decoder->file, 0, SEEK_SET);
	decoder->file_position = decoder->buffered = decoder->taken = 0;
}

void decoder_rewind(struct decoder *decoder)
{
	rewind_file(decoder);
	decoder->position = decoder->past_end = 0;
	decoder->repeating = false;
	memset(decoder->window, 0, sizeof(decoder->window));
	decoder->fraction = (WINDOW - 1) * MIXER_RATE;
}

/* Formats disagree on the order of surround channels, so those are all mixed to the middle. */
static struct sample_pair fold_channels(const float *samples, int channels)
{
	float sum = 0;

	if (channels <= 2)
		return (struct sample_pair){samples[0], samples[channels - 1]};
	for (int i = 0; i < channels; i++)
		sum += samples[i];
	return (struct sample_pair){sum / (float)channels, sum / (float)channels};
}

static bool read_file(struct decoder *decoder, struct sample_pair *frame)
{
	int channels = decoder->info.channels;

	if (decoder->taken >= decoder->buffered) {
		decoder->taken = 0;
		decoder->buffered = (int)sf_readf_float(decoder->file, decoder->buffer,
		                                        BUFFER_SAMPLES / channels);
	}
	if (decoder->buffered <= 0)
		return false;
	*frame = fold_channels(&decoder->buffer[decoder->taken++ * channels], channels);
	decoder->file_position++;
	return true;
}

static bool next_frame(struct decoder *decoder, struct sample_pair *frame)
{
	int64_t head_end = decoder->loop.start + decoder->head_count;
	bool in_head = decoder->position >= decoder->loop.start && decoder->position < head_end;

	if (in_head && decoder->repeating) {
		for (int i = 0; i < CATCH_UP_PACE && decoder->file_position < head_end; i++)
			read_file(decoder, frame);
		*frame = decoder->head[decoder->position - decoder->loop.start];
	} else if (!read_file(decoder, frame)) {
		return false;
	} else if (in_head) {
		decoder->head[decoder->position - decoder->loop.start] = *frame;
	}
	decoder->position++;
	return true;
}

static bool next_looped_frame(struct decoder *decoder, struct sample_pair *frame)
{
	if (decoder->position < decoder->loop.end && next_frame(decoder, frame))
		return true;

	/* A file that is damaged before its loop has begun repeats what there is of it. */
	if (decoder->position < decoder->loop.start + decoder->head_count) {
		decoder->loop = WHOLE_FILE;
		decoder->head_count = 0;
	}
	if (decoder->position > decoder->loop.start + decoder->head_count)
		rewind_file(decoder);
	decoder->position = decoder->loop.start;
	decoder->repeating = true;
	return next_frame(decoder, frame);
}

static void slide_window(struct decoder *decoder, bool looped)
{
	struct sample_pair frame = {0};
	bool more = looped ? next_looped_frame(decoder, &frame) : read_file(decoder, &frame);

	for (int i = 0; i < WINDOW - 1; i++)
		decoder->window[i] = decoder->window[i + 1];
	decoder->window[WINDOW - 1] = frame;
	decoder->past_end += !more;
}

static int16_t to_sample(float value)
{
	if (isnan(value))
		return 0;
	return value >= 1 ? INT16_MAX : value <= -1 ? INT16_MIN : (int16_t)(value * UNIT);
}

/* A Catmull-Rom spline from b to c. */
static float spline(float a, float b, float c, float d, float t)
{
	return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2;
}

static struct stereo_frame interpolate(const struct sample_pair w[WINDOW], int fraction)
{
	float t = (float)fraction * (1.0f / MIXER_RATE);

	if (fraction == 0) /* always, at 48 kHz */
		return (struct stereo_frame){to_sample(w[1].left), to_sample(w[1].right)};
	return (struct stereo_frame){
		to_sample(spline(w[0].left, w[1].left, w[2].left, w[3].left, t)),
		to_sample(spline(w[0].right, w[1].right, w[2].right, w[3].right, t)),
	};
}

static int resample(struct decoder *decoder, bool looped, struct stereo_frame *frames, int count)
{
	for (int i = 0; i < count; i++) {
		for (; decoder->fraction >= MIXER_RATE; decoder->fraction -= MIXER_RATE) {
			if (decoder->past_end < WINDOW - 1)
				slide_window(decoder, looped);
		}
		if (decoder->past_end == WINDOW - 1)
			return i;
		frames[i] = interpolate(decoder->window, (int)decoder->fraction);
		decoder->fraction += decoder->info.samplerate;
	}
	return count;
}

int decoder_read(struct decoder *decoder, struct stereo_frame *frames, int count)
{
	return resample(decoder, false, frames, count);
}

void decoder_read_looped(struct decoder *decoder, struct stereo_frame *frames, int count)
{
	int done = resample(decoder, true, frames, count);

	memset(frames + done, 0, sizeof(*frames) * (count - done));
}
