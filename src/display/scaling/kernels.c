#include "kernels.h"

#include <string.h>

#include "display/display.h"

static uint64_t compare(const uint32_t *a, const uint32_t *b, int cells)
{
	uint64_t changed = 0;

	for (int cell = 0; cell < cells; cell++, a += CELL_PIXELS, b += CELL_PIXELS) {
		uint32_t difference = 0;

		for (int i = 0; i < CELL_PIXELS; i++)
			difference |= a[i] ^ b[i];
		changed |= (uint64_t)(difference != 0) << cell;
	}
	return changed;
}

static void transpose(uint32_t *out, ptrdiff_t out_stride, const uint32_t *in, ptrdiff_t in_stride,
                      int height)
{
	for (int y = 0; y < height; y++) {
		for (int x = 0; x < BAND_ROWS; x++)
			out[x * out_stride + y] = in[y * in_stride + x];
	}
}

static void mirror(uint32_t *out, const uint32_t *in, int count)
{
	for (int i = 0; i < count; i++)
		out[i] = in[count - 1 - i];
}

static inline void fill_16_bytes(uint8_t *out, uint32_t pixel)
{
	uint64_t pair = pixel * UINT64_C(0x100000001);

	memcpy(out, &pair, sizeof(pair));
	memcpy(out + sizeof(pair), &pair, sizeof(pair));
}

static void widen(uint8_t *line, const uint32_t *pixels, const uint16_t *starts, int count,
                  int reach)
{
	if (reach <= 16) {
		for (int i = 0; i < count; i++)
			fill_16_bytes(line + starts[i], pixels[i]);
		return;
	}
	for (int i = 0; i < count; i++) {
		for (int at = 0; at < reach; at += 16)
			fill_16_bytes(line + starts[i] + at, pixels[i]);
	}
}

static void repeat(uint8_t *out, size_t pitch, int rows, const uint8_t *line,
                   const struct span *spans, int span_count)
{
	for (int y = 0; y < rows; y++) {
		for (const struct span *span = spans; span < spans + span_count; span++)
			memcpy(out + y * pitch + span->offset, line + span->offset, span->bytes);
	}
}

/* Ordinary stores are ordered by the system call that shows them. */
static void finish(void)
{
}

struct scale_kernels scale_kernels = {compare, transpose, mirror, widen, repeat, finish};

void display_use_simd(enum simd simd)
{
	scale_kernels = (struct scale_kernels){compare, transpose, mirror, widen, repeat, finish};
#if defined(__x86_64__)
	if (simd == SIMD_SSE2 || simd == SIMD_AVX2)
		scale_kernels_add_sse2(&scale_kernels);
	if (simd == SIMD_AVX2)
		scale_kernels_add_avx2(&scale_kernels);
#elif defined(__aarch64__) || defined(__arm__)
	if (simd == SIMD_NEON)
		scale_kernels_add_neon(&scale_kernels);
#else
	(void)simd;
#endif
}
