/* The scaler's kernels in SSE2, which every x86-64 CPU has. */
#include <emmintrin.h>

#include "streaming_stores.h"

static inline __m128i load(const void *from)
{
	return _mm_loadu_si128(from);
}

static inline void store(void *to, __m128i value)
{
	_mm_storeu_si128(to, value);
}

static uint64_t compare(const uint32_t *a, const uint32_t *b, int cells)
{
	uint64_t changed = 0;

	for (int cell = 0; cell < cells; cell++, a += CELL_PIXELS, b += CELL_PIXELS) {
		__m128i same = _mm_and_si128(_mm_cmpeq_epi32(load(a), load(b)),
		                             _mm_cmpeq_epi32(load(a + 4), load(b + 4)));

		changed |= (uint64_t)(_mm_movemask_epi8(same) != 0xffff) << cell;
	}
	return changed;
}

static inline void transpose_4x4(uint32_t *out, ptrdiff_t out_stride, const uint32_t *in,
                                 ptrdiff_t in_stride)
{
	__m128i a = load(in), b = load(in + in_stride);
	__m128i c = load(in + 2 * in_stride), d = load(in + 3 * in_stride);
	__m128i left_ab = _mm_unpacklo_epi32(a, b), right_ab = _mm_unpackhi_epi32(a, b);
	__m128i left_cd = _mm_unpacklo_epi32(c, d), right_cd = _mm_unpackhi_epi32(c, d);

	store(out, _mm_unpacklo_epi64(left_ab, left_cd));
	store(out + out_stride, _mm_unpackhi_epi64(left_ab, left_cd));
	store(out + 2 * out_stride, _mm_unpacklo_epi64(right_ab, right_cd));
	store(out + 3 * out_stride, _mm_unpackhi_epi64(right_ab, right_cd));
}

static void transpose(uint32_t *out, ptrdiff_t out_stride, const uint32_t *in, ptrdiff_t in_stride,
                      int height)
{
	for (int y = 0; y < height; y += 4) {
		for (int x = 0; x < BAND_ROWS; x += 4)
			transpose_4x4(out + x * out_stride + y, out_stride, in + y * in_stride + x,
			              in_stride);
	}
}

static void mirror(uint32_t *out, const uint32_t *in, int count)
{
	for (int i = 0; i < count; i += 4)
		store(out + i, _mm_shuffle_epi32(load(in + count - 4 - i), 0x1b));
}

static void widen(uint8_t *line, const uint32_t *pixels, const uint16_t *starts, int count,
                  int reach)
{
	if (reach <= 16) {
		for (int i = 0; i < count; i += 4) {
			__m128i four = load(pixels + i);

			store(line + starts[i], _mm_shuffle_epi32(four, 0x00));
			store(line + starts[i + 1], _mm_shuffle_epi32(four, 0x55));
			store(line + starts[i + 2], _mm_shuffle_epi32(four, 0xaa));
			store(line + starts[i + 3], _mm_shuffle_epi32(four, 0xff));
		}
		return;
	}
	for (int i = 0; i < count; i++) {
		__m128i pixel = _mm_set1_epi32((int)pixels[i]);
		uint8_t *out = line + starts[i];

		for (int at = 0; at < reach; at += 32) {
			store(out + at, pixel);
			store(out + at + 16, pixel);
		}
	}
}

static inline void stream_line(void *out, const uint8_t *in)
{
	__m128i a = load(in), b = load(in + 16), c = load(in + 32), d = load(in + 48);
	__m128i *to = out;

	_mm_stream_si128(to, a);
	_mm_stream_si128(to + 1, b);
	_mm_stream_si128(to + 2, c);
	_mm_stream_si128(to + 3, d);
}

static void repeat(uint8_t *out, size_t pitch, int rows, const uint8_t *line,
                   const struct span *spans, int span_count)
{
	stream_rows(out, pitch, rows, line, spans, span_count, stream_line);
}

static void finish(void)
{
	_mm_sfence();
}

void scale_kernels_add_sse2(struct scale_kernels *kernels)
{
	*kernels = (struct scale_kernels){compare, transpose, mirror, widen, repeat, finish};
}
