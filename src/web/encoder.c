#include "encoder.h"

#include <stdint.h>

void base64_write(const void *bytes, size_t size, FILE *out)
{
	static const char digits[] =
		"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
	const uint8_t *in = bytes;

	for (size_t at = 0; at < size; at += 3) {
		uint32_t group = 0;

		for (size_t i = at; i < at + 3; i++)
			group = group << 8 | (i < size ? in[i] : 0);
		for (size_t i = 0; i < 4; i++)
			fputc_unlocked(at + i > size ? '=' : digits[group >> (18 - 6 * i) & 63],
			               out);
	}
}

static void empty_buffer(struct encoder *encoder)
{
	base64_write(encoder->buffer, sizeof(encoder->buffer) - encoder->stream.avail_out,
	             encoder->out);
	encoder->stream.next_out = encoder->buffer;
	encoder->stream.avail_out = sizeof(encoder->buffer);
}

bool encoder_start(struct encoder *encoder, FILE *out)
{
	encoder->out = out;
	encoder->stream =
		(z_stream){.next_out = encoder->buffer, .avail_out = sizeof(encoder->buffer)};
	return deflateInit(&encoder->stream, Z_DEFAULT_COMPRESSION) == Z_OK;
}

/* Only a full buffer is written, so that the padding of base64 comes at the end alone. */
void encoder_write(struct encoder *encoder, const void *bytes, size_t size)
{
	encoder->stream.next_in = bytes;
	encoder->stream.avail_in = (uInt)size;
	while (encoder->stream.avail_in > 0) {
		deflate(&encoder->stream, Z_NO_FLUSH);
		if (encoder->stream.avail_out == 0)
			empty_buffer(encoder);
	}
}

void encoder_finish(struct encoder *encoder)
{
	for (int status = Z_OK; status == Z_OK; empty_buffer(encoder))
		status = deflate(&encoder->stream, Z_FINISH);
	deflateEnd(&encoder->stream);
}

int64_t encoder_measure(const void *bytes, size_t size)
{
	FILE *nowhere = fopencookie(NULL, "w", (cookie_io_functions_t){0});
	struct encoder encoder;

	if (nowhere && encoder_start(&encoder, nowhere)) {
		encoder_write(&encoder, bytes, size);
		encoder_finish(&encoder);
		size = encoder.stream.total_out;
	}
	if (nowhere)
		fclose(nowhere);
	return (int64_t)size;
}
