/*
 * How a mask lies in memory. It is cut into upright strips, 64 pixels wide. A strip is a word for
 * each row, with the leftmost pixel in bit 0, so one vector load takes several rows, and one shift
 * moves them all sideways. Strips are `pitch` words apart.
 *
 * All that is not a pixel is clear: the bits right of the last column, and a run of rows below
 * each strip. A kernel can therefore read past the rows that two masks share, and needs no tail.
 *
 * A value mask has its one strip `inside`, and a copy in 32-bit words, `narrow`, of which a vector
 * holds twice as many rows. Any other mask has its strips `outside`, between two clear ones.
 * `narrow` and `outside` have clear rows above them too, so a sprite may overhang them any way.
 */
#pragma once

#include "coinop/mask/mask.h"

#define STRIP_WIDTH 64

/* The clear rows above and below a strip that is outside. */
#define STRIP_PADDING 48

/* Where row 0 is in `narrow`: a whole number of vectors into the struct, so they load in pairs. */
#define NARROW_TOP (MASK_VALUE_SIZE + 2)

/* The tallest mask that is scanned whole, whatever the offset. */
#define SPRITE_ROWS 40

enum mask_kind {
	KIND_VALUE_8, /* value masks, by the most rows that they have */
	KIND_VALUE_16,
	KIND_VALUE_32,
	KIND_SPRITE, /* one strip, of at most SPRITE_ROWS */
	KIND_TALL,   /* one strip, of more */
	KIND_WIDE,
	KIND_COUNT
};

static inline int strips_across(int width)
{
	return (int)(((unsigned)width + STRIP_WIDTH - 1) / STRIP_WIDTH);
}

static inline const uint64_t *mask_strip(const struct mask *mask, int index)
{
	return (mask->outside ? mask->outside : mask->inside) + index * mask->pitch;
}

static inline uint64_t *mask_strip_to_write(struct mask *mask, int index)
{
	return (mask->outside ? mask->outside : mask->inside) + index * mask->pitch;
}
