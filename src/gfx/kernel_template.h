/*
 * The kernels, written once over a vector of pixels. The file of each instruction set includes this
 * after it has defined:
 *
 *   lanes                    the vector, on which C's operators work
 *   lanes_load, lanes_store  at the alignment of a pixel
 *   lanes_repeat             a word in every lane
 *   lanes_first              the first lane
 *   lanes_select             bits of the second argument where the first has them, else the third's
 *   lanes_solid              all ones where a pixel's top bit is set
 *   lanes_mix                (over * w + under * (256 - w)) / 256 in each channel, where w is the
 *                            lane's opacity, plus 1 from 128 up so that both ends are exact
 */
#pragma once

#include "coinop/base/util.h"
#include "kernels.h"

#define LANES ((int)(sizeof(lanes) / sizeof(uint32_t)))
#define ALWAYS_INLINE inline __attribute__((always_inline))

enum stroke {
	FILL,
	BLEND,
	COPY,
	CUT_OUT,
	MIX
};

struct ink {
	lanes kept, added;
	lanes opacity; /* of a BLEND */
};

static ALWAYS_INLINE lanes painted(enum stroke stroke, lanes under, lanes source, struct ink ink)
{
	lanes color = lanes_select(ink.kept, source, ink.added);

	switch (stroke) {
	case FILL:
		return ink.added;
	case BLEND:
		return lanes_mix(under, ink.added, ink.opacity);
	case COPY:
		return color;
	case CUT_OUT:
		return lanes_select(lanes_solid(source), color, under);
	default:
		return lanes_mix(under, color, source >> 24);
	}
}

static ALWAYS_INLINE lanes painted_at(enum stroke stroke, const uint32_t *to, const uint32_t *from,
                                      int x, struct ink ink)
{
	return painted(stroke, lanes_load(to + x), lanes_load(from + x), ink);
}

/*
 * A row of at least one vector. The last vector overlaps the one before, so there is no tail; it is
 * worked out first, so that no pixel is mixed twice. A stroke of one colour never reads `from`.
 */
static ALWAYS_INLINE void paint_row(enum stroke stroke, uint32_t *to, const uint32_t *from,
                                    int count, struct ink ink)
{
	uint32_t *end = to + count - LANES;
	lanes last = painted_at(stroke, to, from, count - LANES, ink);

	for (; count > 4 * LANES; count -= 4 * LANES, to += 4 * LANES, from += 4 * LANES) {
		lanes four[4];

#pragma GCC unroll 4
		for (int i = 0; i < 4; i++)
			four[i] = painted_at(stroke, to, from, i * LANES, ink);
#pragma GCC unroll 4
		for (int i = 0; i < 4; i++)
			lanes_store(to + i * LANES, four[i]);
	}
	for (; to < end; to += LANES, from += LANES)
		lanes_store(to, painted_at(stroke, to, from, 0, ink));
	lanes_store(end, last);
}

/* A row of any length. One that is shorter than a vector goes a pixel at a time. */
static ALWAYS_INLINE void paint(enum stroke stroke, uint32_t *to, const uint32_t *from, int count,
                                struct ink ink)
{
	if (count >= LANES) {
		paint_row(stroke, to, from, count, ink);
		return;
	}
	for (int x = 0; x < count; x++)
		to[x] = lanes_first(
			painted(stroke, lanes_repeat(to[x]), lanes_repeat(from[x]), ink));
}

static ALWAYS_INLINE void paint_block(enum stroke stroke, struct block block, struct ink ink)
{
	for (uint32_t *row = block.pixels; block.height-- > 0; row += block.pitch)
		paint(stroke, row, row, block.width, ink);
}

static void fill(const struct block *block, uint32_t color)
{
	struct block area = *block;

	if (area.width == 1) {
		for (int y = 0; y < area.height; y++)
			area.pixels[y * area.pitch] = color;
		return;
	}
	if (area.width == area.pitch)
		area = (struct block){area.pixels, 0, area.width * area.height, 1};
	paint_block(FILL, area, (struct ink){.added = lanes_repeat(color)});
}

static void blend(const struct block *block, uint32_t color, uint32_t opacity)
{
	paint_block(BLEND, *block,
	            (struct ink){.added = lanes_repeat(color), .opacity = lanes_repeat(opacity)});
}

static void runs(const struct blit *blit, const struct sprite_run *run,
                 const struct sprite_run *end)
{
	const struct blit at = *blit;
	struct ink ink = {.kept = lanes_repeat(at.kept), .added = lanes_repeat(at.added)};

	for (; run < end; run++) {
		int left = max_int(run->left, at.left);
		int count = min_int(run->right, at.right) - left;
		ptrdiff_t x = left - at.left, y = run->y - at.top;

		if (count <= 0)
			continue;

		uint32_t *to = at.to + (y * at.to_pitch + x);
		const uint32_t *from = at.from + (y * at.from_pitch + x);

		if (run->kind == RUN_OPAQUE)
			paint(COPY, to, from, count, ink);
		else if (run->kind == RUN_CUTOUT)
			paint(CUT_OUT, to, from, count, ink);
		else
			paint(MIX, to, from, count, ink);
	}
}

/* Each vector is worked out before any is stored, so the last may overlap the one before. */
static ALWAYS_INLINE void cut_out_rows(struct blit at, int rows, int vectors)
{
	struct ink ink = {.kept = lanes_repeat(at.kept), .added = lanes_repeat(at.added)};
	int last = at.right - at.left - LANES;

	for (; rows > 0; rows--, at.to += at.to_pitch, at.from += at.from_pitch) {
		lanes row[4];

#pragma GCC unroll 4
		for (int i = 0; i < vectors; i++)
			row[i] = painted_at(CUT_OUT, at.to, at.from,
			                    i + 1 < vectors ? i * LANES : last, ink);
#pragma GCC unroll 4
		for (int i = 0; i < vectors; i++)
			lanes_store(at.to + (i + 1 < vectors ? i * LANES : last), row[i]);
	}
}

/* For a narrow sprite, finding and clipping the runs costs more than the pixels that it spares. */
static inline __attribute__((unused)) void cut_out(const struct blit *blit, int rows)
{
	int width = blit->right - blit->left;

	if (width <= LANES)
		cut_out_rows(*blit, rows, 1);
	else if (width <= 2 * LANES)
		cut_out_rows(*blit, rows, 2);
	else if (width <= 3 * LANES)
		cut_out_rows(*blit, rows, 3);
	else
		cut_out_rows(*blit, rows, 4);
}
