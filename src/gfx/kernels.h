/*
 * The inner loops of drawing, once for each instruction set. What they are given is already clipped
 * and never empty, and colours are as they are shown.
 */
#pragma once

#include <stddef.h>

#include "art/runs.h"
#include "base/simd.h"

#define CUT_OUT_LEAST 4
#define CUT_OUT_MOST 16

/* A rectangle of the canvas. */
struct block {
	uint32_t *pixels;
	ptrdiff_t pitch;
	int width, height;
};

/* A frame of a sprite, placed on the canvas. */
struct blit {
	uint32_t *to;         /* where its first visible column and row go */
	const uint32_t *from; /* that pixel of the frame */
	ptrdiff_t to_pitch, from_pitch;
	int top, left, right; /* the visible part, in the frame */
	uint32_t kept, added; /* each pixel's colour is (its own & kept) | added */
};

struct draw_kernels {
	void (*fill)(const struct block *block, uint32_t color);
	void (*blend)(const struct block *block, uint32_t color, uint32_t opacity);
	void (*runs)(const struct blit *blit, const struct sprite_run *run,
	             const struct sprite_run *end);
	/* Whole rows of CUT_OUT_LEAST to CUT_OUT_MOST opaque or clear pixels; NULL in plain C. */
	void (*cut_out)(const struct blit *blit, int rows);
};

extern const struct draw_kernels draw_kernels_scalar;
extern const struct draw_kernels draw_kernels_sse2;
extern const struct draw_kernels draw_kernels_neon;

void canvas_use_simd(enum simd simd);
