/* The mask kernels for any x86-64: two rows to a vector. */
#include <emmintrin.h>

#include "coinop/base/util.h"
#include "reach.h"

typedef __m128i lanes;

static inline lanes lanes_load(const void *rows)
{
	return _mm_loadu_si128(rows);
}

static inline void lanes_store(void *rows, lanes value)
{
	_mm_storeu_si128(rows, value);
}

static inline lanes lanes_repeat(uint64_t word)
{
	return _mm_set1_epi64x((long long)word);
}

static inline lanes lanes_shift_down(lanes value, int count)
{
	return _mm_srl_epi64(value, _mm_cvtsi32_si128(count));
}

static inline lanes lanes_shift_up(lanes value, int count)
{
	return _mm_sll_epi64(value, _mm_cvtsi32_si128(count));
}

static inline lanes lanes_shift(lanes value, int count)
{
	return lanes_shift_up(lanes_shift_down(value, max_int(-count, 0)), max_int(count, 0));
}

static inline lanes lanes_shift_halves(lanes value, int count)
{
	lanes lowered = _mm_srl_epi32(value, _mm_cvtsi32_si128(max_int(-count, 0)));

	return _mm_sll_epi32(lowered, _mm_cvtsi32_si128(max_int(count, 0)));
}

static inline bool lanes_any(lanes value)
{
	return _mm_movemask_epi8(_mm_cmpeq_epi8(value, _mm_setzero_si128())) != 0xffff;
}

/* With no byte shuffle, the bits are summed in pairs, then nibbles, then bytes. */
static inline lanes bits_in_nibbles(lanes value)
{
	lanes pairs = _mm_sub_epi8(value, _mm_srli_epi64(value, 1) & _mm_set1_epi8(0x55));

	return _mm_add_epi8(pairs & _mm_set1_epi8(0x33),
	                    _mm_srli_epi64(pairs, 2) & _mm_set1_epi8(0x33));
}

static inline lanes lanes_tally(lanes tally, lanes first, lanes second)
{
	lanes nibbles = _mm_add_epi8(bits_in_nibbles(first), bits_in_nibbles(second));
	lanes bytes = _mm_add_epi8(nibbles & _mm_set1_epi8(0x0f),
	                           _mm_srli_epi64(nibbles, 4) & _mm_set1_epi8(0x0f));

	return _mm_add_epi64(tally, _mm_sad_epu8(bytes, _mm_setzero_si128()));
}

static inline int lanes_total(lanes tally)
{
	return _mm_cvtsi128_si32(_mm_add_epi64(tally, _mm_unpackhi_epi64(tally, tally)));
}

#define SMALL_BLOCK 16

/* The only comparison is signed, so the range is moved to start at INT16_MIN. */
static inline lanes in_range(const int16_t *values, int start, int length)
{
	lanes moved =
		_mm_sub_epi16(lanes_load(values), _mm_set1_epi16((int16_t)(start ^ INT16_MIN)));

	return _mm_cmpgt_epi16(_mm_set1_epi16((int16_t)(length + INT16_MIN)), moved);
}

static inline lanes eight_within(const int16_t *x, const int16_t *y, struct reach reach)
{
	return in_range(x, reach.left, reach.width) & in_range(y, reach.top, reach.height);
}

static inline uint64_t small_within(const int16_t *x, const int16_t *y, struct reach reach)
{
	return _mm_movemask_epi8(
		_mm_packs_epi16(eight_within(x, y, reach), eight_within(x + 8, y + 8, reach)));
}

static inline uint64_t large_within(const int16_t *x, const int16_t *y, struct reach reach)
{
	return small_within(x, y, reach) | small_within(x + 16, y + 16, reach) << 16 |
	       small_within(x + 32, y + 32, reach) << 32 |
	       small_within(x + 48, y + 48, reach) << 48;
}

#include "kernel_template.h"
#include "sieve.h"
#include "whole_scans.h"

const struct mask_kernels mask_kernels_sse2 = MASK_KERNELS(sieve);
