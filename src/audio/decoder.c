#include "decoder.h"

#include <math.h>
#include <sndfile.h>
#include <stdlib.h>
#include <string.h>

#define BUFFER_SAMPLES 4096 /* libsndfile allows at most 1024 channels */
#define WINDOW 4
#define SILENCE ((struct sample_pair){0, 0})

struct sample_pair {
	float left, right;
};

struct decoder {
	unsigned char *bytes;
	sf_count_t size, offset;
	SNDFILE *file;
	SF_INFO info;

	float buffer[BUFFER_SAMPLES];
	int buffered, taken; /* frames */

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
	memcpy(out, decoder->bytes + decoder->offset, (size_t)count);
	decoder->offset += count;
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
	decoder->bytes = bytes;
	decoder->size = (sf_count_t)size;
	decoder->file = sf_open_virtual(&memory, SFM_READ, &decoder->info, decoder);
	if (!decoder->file) {
		error_format(error,
		             "%s: cannot be read as sound (%s); save it again as WAV, Ogg or FLAC",
		             path, sf_strerror(NULL));
		decoder_close(decoder);
		return NULL;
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

void decoder_rewind(struct decoder *decoder)
{
	sf_seek(decoder->file, 0, SEEK_SET);
	decoder->buffered = decoder->taken = decoder->past_end = 0;
	memset(decoder->window, 0, sizeof(decoder->window));
	decoder->fraction = (WINDOW - 1) * MIXER_RATE;
}

static bool refill(struct decoder *decoder)
{
	decoder->taken = 0;
	decoder->buffered = (int)sf_readf_float(decoder->file, decoder->buffer,
	                                        BUFFER_SAMPLES / decoder->info.channels);
	return decoder->buffered > 0;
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

static void slide_window(struct decoder *decoder, bool looped)
{
	int channels = decoder->info.channels;
	bool more = decoder->taken < decoder->buffered || refill(decoder) ||
	            (looped && sf_seek(decoder->file, 0, SEEK_SET) == 0 && refill(decoder));

	for (int i = 0; i < WINDOW - 1; i++)
		decoder->window[i] = decoder->window[i + 1];
	decoder->window[WINDOW - 1] =
		more ? fold_channels(&decoder->buffer[decoder->taken++ * channels], channels)
		     : SILENCE;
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
