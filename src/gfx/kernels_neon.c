/* The drawing kernels for NEON, in the intrinsics that arm64 and armhf share. */
#include <arm_neon.h>
#include <stdint.h>

typedef uint32x4_t lanes;

static inline lanes lanes_load(const uint32_t *pixels)
{
	return vld1q_u32(pixels);
}

static inline void lanes_store(uint32_t *pixels, lanes value)
{
	vst1q_u32(pixels, value);
}

static inline lanes lanes_repeat(uint32_t word)
{
	return vdupq_n_u32(word);
}

static inline uint32_t lanes_first(lanes value)
{
	return vgetq_lane_u32(value, 0);
}

static inline lanes lanes_select(lanes where, lanes set, lanes clear)
{
	return vbslq_u32(where, set, clear);
}

static inline lanes lanes_solid(lanes pixels)
{
	return vreinterpretq_u32_s32(vshrq_n_s32(vreinterpretq_s32_u32(pixels), 31));
}

static inline uint8x8_t mix_half(uint8x8_t under, uint8x8_t rest, uint8x8_t over, uint8x8_t alpha,
                                 uint8x8_t once_more)
{
	return vaddhn_u16(vmull_u8(under, rest), vaddw_u8(vmull_u8(over, alpha), once_more));
}

/*
 * Bytes multiply fastest, but a weight of 256 is no byte. So `over` is added once more where the
 * weight is the opacity plus 1, and `under` is kept as it is where the opacity is 0.
 */
static inline lanes lanes_mix(lanes under, lanes over, lanes opacity)
{
	lanes twice = vsliq_n_u32(opacity, opacity, 8);
	uint8x16_t alpha = vreinterpretq_u8_u32(vsliq_n_u32(twice, twice, 16));
	uint8x16_t from_128 = vtstq_u8(alpha, vdupq_n_u8(128));
	uint8x16_t rest = vsubq_u8(from_128, alpha);
	uint8x16_t u = vreinterpretq_u8_u32(under), o = vreinterpretq_u8_u32(over);
	uint8x16_t more = vandq_u8(o, from_128);
	uint8x16_t mixed =
		vcombine_u8(mix_half(vget_low_u8(u), vget_low_u8(rest), vget_low_u8(o),
	                             vget_low_u8(alpha), vget_low_u8(more)),
	                    mix_half(vget_high_u8(u), vget_high_u8(rest), vget_high_u8(o),
	                             vget_high_u8(alpha), vget_high_u8(more)));

	return vbslq_u32(vceqq_u32(opacity, vdupq_n_u32(0)), under, vreinterpretq_u32_u8(mixed));
}

#include "kernel_template.h"

const struct draw_kernels draw_kernels_neon = {fill, blend, runs, cut_out};
