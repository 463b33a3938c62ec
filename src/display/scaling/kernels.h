/*
 * The scaler's inner loops. The table starts out scalar, and each instruction set overrides what
 * it does better. No pointer needs more than its type's alignment.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Changes are tracked in cells, so that those of a row fit in one word. */
#define CELL_PIXELS 8
/* compare() is given a multiple of this many. */
#define COMPARED_CELLS 10
/* A quarter turn takes this many columns of the canvas at a time: one cache line. */
#define BAND_ROWS 16
/* How far widen() may write beyond the `reach` of its last pixel. */
#define WIDEN_SLACK_BYTES 32

/* Part of a screen row. It has at least 16 bytes. */
struct span {
	int offset, bytes;
};

struct scale_kernels {
	/* Bit N is set where cell N of the rows differs. `cells` is at most 64. */
	uint64_t (*compare)(const uint32_t *a, const uint32_t *b, int cells);

	/* Column N of `in` becomes row N of `out`, for BAND_ROWS columns of whole cells. */
	void (*transpose)(uint32_t *out, ptrdiff_t out_stride, const uint32_t *in,
	                  ptrdiff_t in_stride, int height);

	/* Reverses `count` pixels, a whole number of cells. */
	void (*mirror)(uint32_t *out, const uint32_t *in, int count);

	/*
	 * From left to right, repeats pixel N over at least `reach` bytes from line + starts[N].
	 * `count` is a whole number of cells.
	 */
	void (*widen)(uint8_t *line, const uint32_t *pixels, const uint16_t *starts, int count,
	              int reach);

	/* Copies the spans of the line to the same places in each of `rows` screen rows. */
	void (*repeat)(uint8_t *out, size_t pitch, int rows, const uint8_t *line,
	               const struct span *spans, int span_count);

	/* Makes all that repeat() wrote visible to the screen. */
	void (*finish)(void);
};

extern struct scale_kernels scale_kernels;

void scale_kernels_add_sse2(struct scale_kernels *kernels);
void scale_kernels_add_avx2(struct scale_kernels *kernels);
void scale_kernels_add_neon(struct scale_kernels *kernels);
