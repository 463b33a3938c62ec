/* The two kernels of the scaler that gain from AVX2. The rest stay SSE2's. */
#include <immintrin.h>

#include "streaming_stores.h"

static inline __m256i load(const void *from)
{
	return _mm256_loadu_si256(from);
}

static uint64_t compare(const uint32_t *a, const uint32_t *b, int cells)
{
	uint64_t changed = 0;

	for (int cell = 0; cell < cells; cell++, a += CELL_PIXELS, b += CELL_PIXELS) {
		__m256i same = _mm256_cmpeq_epi32(load(a), load(b));

		changed |= (uint64_t)(_mm256_movemask_epi8(same) != -1) << cell;
	}
	return changed;
}

static inline void stream_line(void *out, const uint8_t *in)
{
	__m256i left = load(in), right = load(in + 32);
	__m256i *to = out;

	_mm256_stream_si256(to, left);
	_mm256_stream_si256(to + 1, right);
}

static void repeat(uint8_t *out, size_t pitch, int rows, const uint8_t *line,
                   const struct span *spans, int span_count)
{
	stream_rows(out, pitch, rows, line, spans, span_count, stream_line);
}

void scale_kernels_add_avx2(struct scale_kernels *kernels)
{
	kernels->compare = compare;
	kernels->repeat = repeat;
}
