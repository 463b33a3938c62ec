/* The drawing kernels for any x86-64. Sprites are too narrow to gain from AVX2. */
#include <emmintrin.h>
#include <stdint.h>

typedef uint32_t lanes __attribute__((vector_size(16)));
typedef uint16_t halves __attribute__((vector_size(16)));

static inline lanes lanes_load(const uint32_t *pixels)
{
	return (lanes)_mm_loadu_si128((const void *)pixels);
}

static inline void lanes_store(uint32_t *pixels, lanes value)
{
	_mm_storeu_si128((void *)pixels, (__m128i)value);
}

static inline lanes lanes_repeat(uint32_t word)
{
	return (lanes){word, word, word, word};
}

static inline uint32_t lanes_first(lanes value)
{
	return value[0];
}

static inline lanes lanes_select(lanes where, lanes set, lanes clear)
{
	return (set & where) | (clear & ~where);
}

static inline lanes lanes_solid(lanes pixels)
{
	return (lanes)_mm_srai_epi32((__m128i)pixels, 31);
}

/* Red and blue take the 16-bit halves of a lane, and then green takes one. */
static inline lanes lanes_mix(lanes under, lanes over, lanes opacity)
{
	lanes once = opacity + (opacity >> 7);
	halves weight = (halves)(once | once << 16), rest = 256 - weight;
	halves outer = ((halves)over & 0xff) * weight + ((halves)under & 0xff) * rest;
	halves inner = ((halves)over >> 8) * weight + ((halves)under >> 8) * rest;

	return (lanes)(outer >> 8 | (inner & 0xff00));
}

#include "kernel_template.h"

const struct draw_kernels draw_kernels_sse2 = {fill, blend, runs, cut_out};
