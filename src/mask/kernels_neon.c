/* The mask kernels for NEON, in the intrinsics that arm64 and armhf share: two rows to a vector. */
#include <arm_neon.h>

#include "reach.h"

typedef uint64x2_t lanes;

#define SHIFTS_BOTH_WAYS true

static inline lanes lanes_load(const void *rows)
{
	return vreinterpretq_u64_u32(vld1q_u32(rows));
}

static inline void lanes_store(uint64_t *rows, lanes value)
{
	vst1q_u64(rows, value);
}

static inline lanes lanes_repeat(uint64_t word)
{
	return vdupq_n_u64(word);
}

/* NEON shifts by the signed low byte of each lane, and down when that is negative. */
static inline lanes lanes_shift(lanes value, int count)
{
	return vshlq_u64(value, vreinterpretq_s64_s32(vdupq_n_s32(count)));
}

static inline lanes lanes_shift_up(lanes value, int count)
{
	return lanes_shift(value, count);
}

static inline lanes lanes_shift_down(lanes value, int count)
{
	return lanes_shift(value, -count);
}

static inline lanes lanes_shift_halves(lanes value, int count)
{
	return vreinterpretq_u64_u32(vshlq_u32(vreinterpretq_u32_u64(value), vdupq_n_s32(count)));
}

/* Narrowing with saturation keeps a word from becoming zero, and leaves one move to make. */
static inline bool lanes_any(lanes value)
{
	return vget_lane_u64(vreinterpret_u64_u32(vqmovn_u64(value)), 0) != 0;
}

static inline lanes lanes_meet(lanes a, lanes b)
{
	return vreinterpretq_u64_u32(vtstq_u32(vreinterpretq_u32_u64(a), vreinterpretq_u32_u64(b)));
}

/* Words of all ones cannot cancel, so one instruction joins and narrows: a Cortex-A53 waits less.
 */
static inline bool lanes_any_met(lanes first, lanes second)
{
	uint16x4_t tops = vaddhn_u32(vreinterpretq_u32_u64(first), vreinterpretq_u32_u64(second));

	return vget_lane_u64(vreinterpret_u64_u16(tops), 0) != 0;
}

/* Eight 16-bit sums. A scan adds at most 8 a row to each, so none carries. */
static inline lanes lanes_tally(lanes tally, lanes first, lanes second)
{
	uint8x16_t bytes = vaddq_u8(vcntq_u8(vreinterpretq_u8_u64(first)),
	                            vcntq_u8(vreinterpretq_u8_u64(second)));

	return vaddq_u64(tally, vreinterpretq_u64_u16(vpaddlq_u8(bytes)));
}

static inline int lanes_total(lanes tally)
{
	uint64x2_t sums = vpaddlq_u32(vpaddlq_u16(vreinterpretq_u16_u64(tally)));

	return (int)vget_lane_u64(vadd_u64(vget_low_u64(sums), vget_high_u64(sums)), 0);
}

#define SMALL_BLOCK 8

static inline uint16x8_t eight_within(int16x8_t x, int16x8_t y, struct reach reach)
{
	uint16x8_t across = vreinterpretq_u16_s16(vsubq_s16(x, vdupq_n_s16(reach.left)));
	uint16x8_t down = vreinterpretq_u16_s16(vsubq_s16(y, vdupq_n_s16(reach.top)));

	return vcltq_u16(across, vdupq_n_u16(reach.width)) &
	       vcltq_u16(down, vdupq_n_u16(reach.height));
}

/* NEON cannot gather a bit from each lane. Here each keeps its own, and a product sums them. */
static inline uint64_t small_within(const int16_t *x, const int16_t *y, struct reach reach)
{
	uint8x8_t bytes = vmovn_u16(eight_within(vld1q_s16(x), vld1q_s16(y), reach));
	uint64_t bits = vget_lane_u64(vreinterpret_u64_u8(bytes), 0) & UINT64_C(0x8040201008040201);

	return bits * UINT64_C(0x0101010101010101) >> 56;
}

/* The loads deal four neighbours to one lane of four vectors; inserts stack them in its top bits.
 */
static inline uint8x16_t nibbles_within(const int16_t *x, const int16_t *y, struct reach reach)
{
	int16x8x4_t xs = vld4q_s16(x), ys = vld4q_s16(y);
	uint16x8_t low = vsriq_n_u16(eight_within(xs.val[1], ys.val[1], reach),
	                             eight_within(xs.val[0], ys.val[0], reach), 1);
	uint16x8_t high = vsriq_n_u16(eight_within(xs.val[3], ys.val[3], reach),
	                              eight_within(xs.val[2], ys.val[2], reach), 1);

	return vreinterpretq_u8_u16(vsriq_n_u16(high, low, 2));
}

/* With its nibble in both halves of each byte, the middle of each pair of bytes holds two. */
static inline uint64_t large_within(const int16_t *x, const int16_t *y, struct reach reach)
{
	uint8x16_t tops =
		vuzpq_u8(nibbles_within(x, y, reach), nibbles_within(x + 32, y + 32, reach)).val[1];
	uint16x8_t pairs = vreinterpretq_u16_u8(vsriq_n_u8(tops, tops, 4));

	return vget_lane_u64(vreinterpret_u64_u8(vshrn_n_u16(pairs, 4)), 0);
}

#include "clipped_scans.h"
#include "kernel_template.h"
#include "sieve.h"

const struct mask_kernels mask_kernels_neon = MASK_KERNELS(sieve);
