/* The scaler's kernels in NEON, with only intrinsics that 32-bit ARM has too. */
#include <arm_neon.h>

#include "kernels.h"

/*
 * Moving a result to a general register stalls a Cortex-A53, so each lane shifts in one bit for
 * each of up to 32 cells, and the lanes are merged once.
 */
static inline uint32_t compare_half(const uint32_t *a, const uint32_t *b, int cells)
{
	uint32x4_t same = vdupq_n_u32(0);

	for (int left = cells; left > 0; left -= COMPARED_CELLS / 2) {
#pragma GCC unroll 5
		for (int i = 0; i < COMPARED_CELLS / 2; i++, a += CELL_PIXELS, b += CELL_PIXELS) {
			uint32x4_t first = vceqq_u32(vld1q_u32(a), vld1q_u32(b));
			uint32x4_t second = vceqq_u32(vld1q_u32(a + 4), vld1q_u32(b + 4));

			same = vsriq_n_u32(vandq_u32(first, second), same, 1);
		}
	}

	uint32x2_t pair = vand_u32(vget_low_u32(same), vget_high_u32(same));
	return ~(vget_lane_u32(pair, 0) & vget_lane_u32(pair, 1)) >> (32 - cells);
}

static uint64_t compare(const uint32_t *a, const uint32_t *b, int cells)
{
	int half = cells / 2;
	uint64_t left = compare_half(a, b, half);
	uint64_t right = compare_half(a + half * CELL_PIXELS, b + half * CELL_PIXELS, half);

	return left | right << half;
}

static inline void transpose_4x4(uint32_t *out, ptrdiff_t out_stride, const uint32_t *in,
                                 ptrdiff_t in_stride)
{
	uint32x4x2_t ac = vzipq_u32(vld1q_u32(in), vld1q_u32(in + 2 * in_stride));
	uint32x4x2_t bd = vzipq_u32(vld1q_u32(in + in_stride), vld1q_u32(in + 3 * in_stride));
	uint32x4x2_t left = vzipq_u32(ac.val[0], bd.val[0]);
	uint32x4x2_t right = vzipq_u32(ac.val[1], bd.val[1]);

	vst1q_u32(out, left.val[0]);
	vst1q_u32(out + out_stride, left.val[1]);
	vst1q_u32(out + 2 * out_stride, right.val[0]);
	vst1q_u32(out + 3 * out_stride, right.val[1]);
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

static inline uint32x4_t reversed(uint32x4_t four)
{
	uint32x4_t pairs = vrev64q_u32(four);

	return vextq_u32(pairs, pairs, 2);
}

static void mirror(uint32_t *out, const uint32_t *in, int count)
{
	for (const uint32_t *from = in + count; from > in; out += CELL_PIXELS) {
		from -= CELL_PIXELS;

		uint32x4_t left = vld1q_u32(from), right = vld1q_u32(from + 4);
		vst1q_u32(out, reversed(right));
		vst1q_u32(out + 4, reversed(left));
	}
}

static inline void store(uint8_t *to, uint32x4_t pixels)
{
	vst1q_u8(to, vreinterpretq_u8_u32(pixels));
}

static void widen(uint8_t *line, const uint32_t *pixels, const uint16_t *starts, int count,
                  int reach)
{
	if (reach <= 16) {
		for (const uint32_t *end = pixels + count; pixels < end; pixels += 4, starts += 4) {
			uint32x4_t four = vld1q_u32(pixels);
			size_t at[4] = {starts[0], starts[1], starts[2], starts[3]};

			store(line + at[0], vdupq_lane_u32(vget_low_u32(four), 0));
			store(line + at[1], vdupq_lane_u32(vget_low_u32(four), 1));
			store(line + at[2], vdupq_lane_u32(vget_high_u32(four), 0));
			store(line + at[3], vdupq_lane_u32(vget_high_u32(four), 1));
		}
		return;
	}
	for (int i = 0; i < count; i++) {
		uint32x4_t pixel = vld1q_dup_u32(pixels + i);
		uint8_t *out = line + starts[i];

		for (const uint8_t *end = out + reach; out < end; out += 32) {
			store(out, pixel);
			store(out + 16, pixel);
		}
	}
}

static inline void copy_64_bytes(uint8_t *out, const uint8_t *in)
{
	uint8x16_t a = vld1q_u8(in), b = vld1q_u8(in + 16);
	uint8x16_t c = vld1q_u8(in + 32), d = vld1q_u8(in + 48);

	vst1q_u8(out, a);
	vst1q_u8(out + 16, b);
	vst1q_u8(out + 32, c);
	vst1q_u8(out + 48, d);
}

/* The last piece overlaps the one before, so there is no tail. */
static inline void copy_span(uint8_t *out, const uint8_t *in, ptrdiff_t bytes)
{
	uint8_t *out_end = out + bytes;
	const uint8_t *in_end = in + bytes;

	if (bytes >= 64) {
		for (; bytes > 64; bytes -= 64, in += 64, out += 64)
			copy_64_bytes(out, in);
		copy_64_bytes(out_end - 64, in_end - 64);
		return;
	}
	for (; bytes > 16; bytes -= 16, in += 16, out += 16)
		vst1q_u8(out, vld1q_u8(in));
	vst1q_u8(out_end - 16, vld1q_u8(in_end - 16));
}

static void repeat(uint8_t *out, size_t pitch, int rows, const uint8_t *line,
                   const struct span *spans, int span_count)
{
	for (int y = 0; y < rows; y++) {
		for (const struct span *span = spans; span < spans + span_count; span++)
			copy_span(out + y * pitch + span->offset, line + span->offset, span->bytes);
	}
}

void scale_kernels_add_neon(struct scale_kernels *kernels)
{
	*kernels =
		(struct scale_kernels){compare, transpose, mirror, widen, repeat, kernels->finish};
}
