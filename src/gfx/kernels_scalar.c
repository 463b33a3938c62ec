/* The drawing kernels in plain C: a vector of one pixel. */
#include <stdint.h>

typedef uint32_t lanes;

static inline lanes lanes_load(const uint32_t *pixels)
{
	return *pixels;
}

static inline void lanes_store(uint32_t *pixels, lanes value)
{
	*pixels = value;
}

static inline lanes lanes_repeat(uint32_t word)
{
	return word;
}

static inline uint32_t lanes_first(lanes value)
{
	return value;
}

static inline lanes lanes_select(lanes where, lanes set, lanes clear)
{
	return (set & where) | (clear & ~where);
}

static inline lanes lanes_solid(lanes pixels)
{
	return -(pixels >> 31);
}

/* Red and blue share a multiplication. */
static inline lanes lanes_mix(lanes under, lanes over, lanes opacity)
{
	const uint32_t red_and_blue = 0xff00ff, green = 0x00ff00;
	uint32_t weight = opacity + (opacity >> 7);
	uint32_t outer = (over & red_and_blue) * weight + (under & red_and_blue) * (256 - weight);
	uint32_t inner = (over & green) * weight + (under & green) * (256 - weight);

	return (outer >> 8 & red_and_blue) | (inner >> 8 & green);
}

#include "kernel_template.h"

const struct draw_kernels draw_kernels_scalar = {fill, blend, runs, NULL};
