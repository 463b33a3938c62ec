/*
 * Whether two masks overlap, and by how many pixels, on a core that pays for every instruction and
 * little for a wrong guess: a Cortex-A53, or whatever runs the scalar code. Only the rows that both
 * masks have are scanned, one strip against one strip, and a hit ends the scan:
 *
 *   scan_8_rows, scan_16_rows  a low value mask against any other, with no loop at all
 *   scan_values                two taller value masks, by their narrow copies
 *   scan_strip                 the only strip of each
 *   scan_wide                  one strip against the one or two of the other that it reaches
 *   scan_shot                  the same for a value mask of up to 8 rows, with no loop or clipping
 *   scan_all                   scan_wide, for every strip
 *
 * Besides what kernel_template.h needs, the includer defines:
 *
 *   SHIFTS_BOTH_WAYS  if false, lanes_shift() and lanes_shift_halves() get no negative count
 *   lanes_meet        a vector that is zero only if two have no bit in common
 *   lanes_any_met     whether either of two such vectors, or unions of them, is not zero
 */
#pragma once

#include "steps.h"

/* What is scanned between one test for a hit and the next. */
#define BLOCK_BYTES (4 * (int)sizeof(lanes))

_Static_assert(BLOCK_BYTES / sizeof(uint64_t) <= STRIP_PADDING, "a block ends in the padding");

/* The same rows of two masks, of which b's are to be moved right by `shift`. */
struct rows {
	const uint8_t *a, *b;
	int shift;
	int size; /* of one row, in bytes */
};

static ALWAYS_INLINE struct rows rows_of(const void *a, const void *b, int shift, int size)
{
	if (!SHIFTS_BOTH_WAYS && shift < 0)
		return (struct rows){b, a, -shift, size};
	return (struct rows){a, b, shift, size};
}

static ALWAYS_INLINE lanes shared_pixels(enum question question, struct rows rows, size_t at)
{
	lanes a = lanes_load(rows.a + at), b = lanes_load(rows.b + at);

	b = rows.size == sizeof(uint32_t) ? lanes_shift_halves(b, rows.shift)
	                                  : lanes_shift(b, rows.shift);
	return question == ANY ? lanes_meet(a, b) : a & b;
}

static ALWAYS_INLINE void gather_bytes(enum question question, struct findings *found,
                                       struct rows rows, size_t bytes)
{
#pragma GCC unroll 4
	for (size_t at = 0; at < bytes; at += 2 * sizeof(lanes))
		gather(question, found, shared_pixels(question, rows, at),
		       shared_pixels(question, rows, at + sizeof(lanes)));
}

static ALWAYS_INLINE int scan_bytes(enum question question, struct rows rows, size_t bytes)
{
	struct findings found = {0};

	gather_bytes(question, &found, rows, bytes);
	return question == ANY ? lanes_any_met(found.first, found.second)
	                       : lanes_total(found.tally);
}

/* Past the last shared row, one mask or the other is clear. */
static ALWAYS_INLINE int scan_rows(enum question question, struct rows rows, int count)
{
	struct findings found = {0};

	do {
		if (question == HOW_MANY)
			gather_bytes(HOW_MANY, &found, rows, BLOCK_BYTES);
		else if (scan_bytes(ANY, rows, BLOCK_BYTES))
			return true;
		rows.a += BLOCK_BYTES;
		rows.b += BLOCK_BYTES;
		count -= BLOCK_BYTES / rows.size;
	} while (count > 0);
	return question == ANY ? false : lanes_total(found.tally);
}

/* The promise of alignment keeps gcc from merging the two sums, so the loads add the constant. */
static ALWAYS_INLINE const void *narrow_row(const struct mask *mask, ptrdiff_t y)
{
	const uint8_t *moved = (const uint8_t *)mask + y * (ptrdiff_t)sizeof(uint32_t);

	moved = __builtin_assume_aligned(moved, sizeof(uint32_t));
	return moved + offsetof(struct mask, narrow[NARROW_TOP]);
}

static ALWAYS_INLINE struct rows narrow_rows(const struct mask *a, const struct mask *b, int dx,
                                             ptrdiff_t dy, ptrdiff_t top)
{
	return rows_of(narrow_row(a, top), narrow_row(b, top - dy), dx, sizeof(uint32_t));
}

/* `height` rows from row `top` of a, which hold all of one mask or the other. */
static ALWAYS_INLINE int scan_low(enum question question, const struct mask *a,
                                  const struct mask *b, int dx, int dy, int top, int height)
{
	return scan_bytes(question, narrow_rows(a, b, dx, dy, top), height * sizeof(uint32_t));
}

static ALWAYS_INLINE int scan_values(enum question question, const struct mask *a,
                                     const struct mask *b, int dx, int dy)
{
	return scan_rows(question, narrow_rows(a, b, dx, dy, inset(dy)), shared_rows(a, b, dy));
}

static ALWAYS_INLINE int scan_strip(enum question question, const struct mask *a,
                                    const struct mask *b, int dx, int dy)
{
	return scan_rows(question,
	                 rows_of(mask_strip(a, 0) + inset(dy), b->outside + inset(-dy), dx,
	                         sizeof(uint64_t)),
	                 shared_rows(a, b, dy));
}

/* Rows of a strip `width` pixels wide, whose left edge is at (x, y) of b. */
static ALWAYS_INLINE int scan_across(enum question question, const uint64_t *strip, int width,
                                     const struct mask *b, int x, int y, int count)
{
	int first = first_shared_strip(x);
	int shift = first * STRIP_WIDTH - x;
	const uint64_t *left = b->outside + (first * b->pitch + y);
	int found = scan_rows(question, rows_of(strip, left, shift, sizeof(uint64_t)), count);

	shift += STRIP_WIDTH;
	if ((question == ANY && found) || shift >= width)
		return found;
	/* After b's last strip comes a clear one. */
	return found +
	       scan_rows(question, rows_of(strip, left + b->pitch, shift, sizeof(uint64_t)), count);
}

static ALWAYS_INLINE int scan_wide(enum question question, const struct mask *a,
                                   const struct mask *b, int dx, int dy)
{
	return scan_across(question, mask_strip(a, 0) + inset(dy), a->width, b, -dx, inset(-dy),
	                   shared_rows(a, b, dy));
}

/* All of a's rows may overhang b's, into the padding or a clear strip. */
static ALWAYS_INLINE int scan_overhanging(enum question question, const struct mask *a,
                                          const struct mask *b, int dx, int dy, int height)
{
	struct window window = padded_window_at(b, -dx, -dy);
	struct rows left = rows_of(a->inside, window.left, -window.left_shift, sizeof(uint64_t));
	struct rows right = rows_of(a->inside, window.right, window.right_shift, sizeof(uint64_t));
	int found = scan_bytes(question, left, height * sizeof(uint64_t));

	if (__builtin_expect(window.right_shift >= a->width, true))
		return found;

	int more = scan_bytes(question, right, height * sizeof(uint64_t));

	return question == ANY ? found | more : found + more;
}

static ALWAYS_INLINE int scan_shot(enum question question, const struct mask *a,
                                   const struct mask *b, int dx, int dy)
{
	return a->height <= 4 ? scan_overhanging(question, a, b, dx, dy, 4)
	                      : scan_overhanging(question, a, b, dx, dy, 8);
}

static ALWAYS_INLINE int scan_all(enum question question, const struct mask *a,
                                  const struct mask *b, int dx, int dy)
{
	int total = 0;

	for (int i = first_shared_strip(dx); i < end_of_shared_strips(a, b, dx); i++) {
		total += scan_across(question, mask_strip(a, i) + inset(dy), STRIP_WIDTH, b,
		                     i * STRIP_WIDTH - dx, inset(-dy), shared_rows(a, b, dy));
		if (question == ANY && total)
			break;
	}
	return total;
}

DEFINE_QUESTIONS(scan_8_rows, scan_low, a, b, dx, dy, 0, 8)
DEFINE_QUESTIONS(swap_8_rows, scan_low, a, b, dx, dy, dy, 8)
DEFINE_QUESTIONS(scan_16_rows, scan_low, a, b, dx, dy, 0, 16)
DEFINE_QUESTIONS(swap_16_rows, scan_low, a, b, dx, dy, dy, 16)
DEFINE_SCAN(scan_values)
DEFINE_SCAN(scan_strip)
DEFINE_SCAN(scan_wide)
DEFINE_SCAN(scan_shot)
DEFINE_SCAN(scan_all)
DEFINE_SWAPPED(swap_strip, scan_strip)
DEFINE_SWAPPED(swap_wide, scan_wide)
DEFINE_SWAPPED(swap_shot, scan_shot)

/* clang-format off */
#define THEN_OUTSIDE(q) scan_strip_##q, scan_strip_##q, scan_wide_##q
#define SCANS_BY_KIND(q) {                                                                         \
	[KIND_VALUE_8]  = {FOR_VALUES(scan_8_rows_##q), scan_strip_##q, scan_strip_##q,            \
	                   scan_shot_##q},                                                         \
	[KIND_VALUE_16] = {swap_8_rows_##q, scan_16_rows_##q, scan_16_rows_##q, THEN_OUTSIDE(q)},  \
	[KIND_VALUE_32] = {swap_8_rows_##q, swap_16_rows_##q, scan_values_##q,  THEN_OUTSIDE(q)},  \
	[KIND_SPRITE]   = {FOR_VALUES(swap_strip_##q), THEN_OUTSIDE(q)},                           \
	[KIND_TALL]     = {FOR_VALUES(swap_strip_##q), THEN_OUTSIDE(q)},                           \
	[KIND_WIDE]     = {swap_shot_##q, swap_wide_##q, swap_wide_##q, swap_wide_##q,             \
	                   swap_wide_##q, scan_all_##q},                                           \
}
/* clang-format on */
