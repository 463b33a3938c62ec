/*
 * A sound file in memory, read as 48 kHz stereo through libsndfile, whatever its format, rate and
 * channels. Once it is open, reading waits on no disk.
 */
#pragma once

#include <stddef.h>

#include "base/error.h"
#include "mixer/frame.h"

struct decoder;

/* Takes over the bytes, which came from malloc(), even if it fails. The path is for errors. */
struct decoder *decoder_open(const char *path, void *bytes, size_t size, struct error *error);

/* Accepts NULL. */
void decoder_close(struct decoder *decoder);

/* In frames of 48 kHz, as the file has it; -1 if it does not say, as when its end is lost. */
int64_t decoder_length(const struct decoder *decoder);

/* The file's comment, or "". */
const char *decoder_comment(const struct decoder *decoder);

/* Returns fewer than `count` only at the end of the file, or where it is damaged. */
int decoder_read(struct decoder *decoder, struct stereo_frame *frames, int count);

/* Takes up the loop that the file's tags give. Without, or if they are bad, the loop is all of it.
 */
bool decoder_use_loop(struct decoder *decoder, struct error *error);

/* For another program to decode. The loop is in frames of 48 kHz. */
struct encoded_tune {
	const void *bytes;
	size_t size;
	int64_t loop_start, loop_end;
};

struct encoded_tune decoder_encoded(const struct decoder *decoder);

/* The bytes that it holds. */
int64_t decoder_memory(const struct decoder *decoder);

/* Goes round the loop, exact to the file's sample. Rewind it between this and decoder_read(). */
void decoder_read_looped(struct decoder *decoder, struct stereo_frame *frames, int count);

void decoder_rewind(struct decoder *decoder);
