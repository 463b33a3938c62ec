/* The mask kernels for AVX2: four rows to a vector. */
#include <immintrin.h>

#include "coinop/base/util.h"
#include "reach.h"

typedef __m256i lanes;

static inline lanes lanes_load(const void *rows)
{
	return _mm256_loadu_si256(rows);
}

static inline void lanes_store(void *rows, lanes value)
{
	_mm256_storeu_si256(rows, value);
}

static inline lanes lanes_repeat(uint64_t word)
{
	return _mm256_set1_epi64x((long long)word);
}

/* A count for each lane: Intel's shifts by a single count take two micro-operations. */
static inline lanes lanes_shift_down(lanes value, int count)
{
	return _mm256_srlv_epi64(value, lanes_repeat((unsigned)count));
}

static inline lanes lanes_shift_up(lanes value, int count)
{
	return _mm256_sllv_epi64(value, lanes_repeat((unsigned)count));
}

/* A signed count is a shift up less a shift down, one of which is by nothing. */
static inline lanes lanes_shift(lanes value, int count)
{
	lanes counts = _mm256_set1_epi64x(count);
	lanes up = _mm256_max_epi32(counts, _mm256_setzero_si256());

	return _mm256_sllv_epi64(_mm256_srlv_epi64(value, _mm256_sub_epi64(up, counts)), up);
}

static inline lanes lanes_shift_halves(lanes value, int count)
{
	lanes counts = _mm256_set1_epi32(count);
	lanes up = _mm256_max_epi32(counts, _mm256_setzero_si256());

	return _mm256_sllv_epi32(_mm256_srlv_epi32(value, _mm256_sub_epi32(up, counts)), up);
}

static inline bool lanes_any(lanes value)
{
	return !_mm256_testz_si256(value, value);
}

/* A byte shuffle looks up how many bits each nibble has. */
static inline lanes bits_in_bytes(lanes value)
{
	lanes table = _mm256_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4, 0, 1, 1, 2,
	                               1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
	lanes nibble = _mm256_set1_epi8(0x0f);

	return _mm256_add_epi8(_mm256_shuffle_epi8(table, value & nibble),
	                       _mm256_shuffle_epi8(table, _mm256_srli_epi64(value, 4) & nibble));
}

static inline lanes lanes_tally(lanes tally, lanes first, lanes second)
{
	lanes bytes = _mm256_add_epi8(bits_in_bytes(first), bits_in_bytes(second));

	return _mm256_add_epi64(tally, _mm256_sad_epu8(bytes, _mm256_setzero_si256()));
}

static inline int lanes_total(lanes tally)
{
	__m128i half =
		_mm_add_epi64(_mm256_castsi256_si128(tally), _mm256_extracti128_si256(tally, 1));

	return _mm_cvtsi128_si32(_mm_add_epi64(half, _mm_unpackhi_epi64(half, half)));
}

#define SMALL_BLOCK 16

/* Zero only in the lanes that are in the range. */
static inline lanes excess(const int16_t *values, int16_t start, int length)
{
	return _mm256_subs_epu16(_mm256_sub_epi16(lanes_load(values), _mm256_set1_epi16(start)),
	                         _mm256_set1_epi16((int16_t)(length - 1)));
}

static inline lanes sixteen_within(const int16_t *x, const int16_t *y, struct reach reach)
{
	lanes outside = excess(x, reach.left, reach.width) | excess(y, reach.top, reach.height);

	return _mm256_cmpeq_epi16(outside, _mm256_setzero_si256());
}

static inline uint64_t small_within(const int16_t *x, const int16_t *y, struct reach reach)
{
	lanes within = sixteen_within(x, y, reach);

	return _mm_movemask_epi8(_mm_packs_epi16(_mm256_castsi256_si128(within),
	                                         _mm256_extracti128_si256(within, 1)));
}

/* Packing works on each half of a vector, and leaves the middle quarters swapped. */
static inline uint64_t thirty_two_within(const int16_t *x, const int16_t *y, struct reach reach)
{
	lanes bytes = _mm256_packs_epi16(sixteen_within(x, y, reach),
	                                 sixteen_within(x + 16, y + 16, reach));

	return (uint32_t)_mm256_movemask_epi8(
		_mm256_permute4x64_epi64(bytes, _MM_SHUFFLE(3, 1, 2, 0)));
}

static inline uint64_t large_within(const int16_t *x, const int16_t *y, struct reach reach)
{
	return thirty_two_within(x, y, reach) | thirty_two_within(x + 32, y + 32, reach) << 32;
}

#include "kernel_template.h"
#include "sieve.h"
#include "whole_scans.h"

const struct mask_kernels mask_kernels_avx2 = MASK_KERNELS(sieve);
