/*
 * The repeat kernel for x86, around each instruction set's way to stream a cache line. A line that
 * goes past the cache need not be read first. A Pi gains nothing from that.
 */
#pragma once

#include <string.h>

#include "coinop/base/util.h"
#include "kernels.h"

#define CACHE_LINE_BYTES 64

typedef void line_streamer(void *out, const uint8_t *in);

static inline void stream_span(uint8_t *out, const uint8_t *in, int bytes, line_streamer *stream)
{
	int at = min_int(bytes, (int)(-(uintptr_t)out % CACHE_LINE_BYTES));

	if (at > 0)
		memcpy(out, in, at);
	for (; at + CACHE_LINE_BYTES <= bytes; at += CACHE_LINE_BYTES)
		stream(out + at, in + at);
	if (at < bytes)
		memcpy(out + at, in + at, bytes - at);
}

static inline void stream_rows(uint8_t *out, size_t pitch, int rows, const uint8_t *line,
                               const struct span *spans, int span_count, line_streamer *stream)
{
	for (int y = 0; y < rows; y++) {
		for (const struct span *span = spans; span < spans + span_count; span++)
			stream_span(out + y * pitch + span->offset, line + span->offset,
			            span->bytes, stream);
	}
}
