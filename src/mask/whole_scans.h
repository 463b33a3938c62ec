/*
 * Whether two masks overlap, and by how many pixels, on x86.
 *
 * Between sprites, the cost is in mispredicted branches and in setting up, and not in pixels. So
 * the choice of scan and its length depend on the sizes of the masks, which repeat from call to
 * call, and as little as possible on the offset or the pixels, which do not:
 *
 *   scan_values  two value masks, by their narrow copies: one step for a shot
 *   scan_strip   a sprite's strip against the only strip of the other
 *   scan_wide    a sprite's strip against a window of the other
 *   scan_bands   strips against windows, in bands, to stop soon after a hit
 */
#pragma once

#include "steps.h"

/* An enum, since gcc expands no macro in a pragma. */
enum {
	UNROLLED_STEPS = SPRITE_ROWS / STEP
};

_Static_assert(SPRITE_ROWS + STEP <= STRIP_PADDING, "a scan must end within the padding");
_Static_assert(SPRITE_ROWS % STEP == 0, "a band must not count rows of the next");

static ALWAYS_INLINE int answer(enum question question, const struct findings *found)
{
	return question == ANY ? lanes_any(found->first | found->second)
	                       : lanes_total(found->tally);
}

/*
 * Whether a scan goes on. It takes one step even of no rows. `rows` never exceeds `most`, but that
 * constant is what lets the compiler unroll the steps, with a way out after each.
 */
static inline bool scan_reaches(ptrdiff_t row, int rows, int most)
{
	return row < most && (row == 0 || row < rows);
}

static ALWAYS_INLINE int scan_narrow(enum question question, const struct mask *a,
                                     const struct mask *b, int dx, int dy)
{
	const uint32_t *a_rows = a->narrow + NARROW_TOP;
	const uint32_t *b_rows = b->narrow + NARROW_TOP - dy;
	struct findings found = {0};

#pragma GCC unroll UNROLLED_STEPS
	for (ptrdiff_t row = 0; scan_reaches(row, a->height, MASK_VALUE_SIZE); row += 2 * STEP) {
		lanes first = lanes_shift_halves(lanes_load(b_rows + row), dx);
		lanes second = lanes_shift_halves(lanes_load(b_rows + row + STEP), dx);

		gather(question, &found, first & lanes_load(a_rows + row),
		       second & lanes_load(a_rows + row + STEP));
	}
	return answer(question, &found);
}

static ALWAYS_INLINE int scan_strip(enum question question, const struct mask *a,
                                    const struct mask *b, int dx, int dy)
{
	const uint64_t *a_rows = mask_strip(a, 0);
	const uint64_t *b_rows = b->outside - dy;
	struct findings found = {0};

#pragma GCC unroll UNROLLED_STEPS
	for (ptrdiff_t row = 0; scan_reaches(row, a->height, SPRITE_ROWS); row += STEP) {
		lanes first = lanes_shift(lanes_load(b_rows + row), dx);
		lanes second = lanes_shift(lanes_load(b_rows + row + LANES), dx);

		gather(question, &found, first & lanes_load(a_rows + row),
		       second & lanes_load(a_rows + row + LANES));
	}
	return answer(question, &found);
}

static ALWAYS_INLINE int scan_window(enum question question, const uint64_t *strip,
                                     struct window window, int rows)
{
	struct findings found = {0};

#pragma GCC unroll UNROLLED_STEPS
	for (ptrdiff_t row = 0; scan_reaches(row, rows, SPRITE_ROWS); row += STEP) {
		lanes first = window_load(window, row);
		lanes second = window_load(window, row + LANES);

		gather(question, &found, first & lanes_load(strip + row),
		       second & lanes_load(strip + row + LANES));
	}
	return answer(question, &found);
}

static ALWAYS_INLINE int scan_wide(enum question question, const struct mask *a,
                                   const struct mask *b, int dx, int dy)
{
	return scan_window(question, mask_strip(a, 0), padded_window_at(b, -dx, -dy), a->height);
}

static ALWAYS_INLINE int scan_bands(enum question question, const struct mask *a,
                                    const struct mask *b, int dx, int dy)
{
	int rows = shared_rows(a, b, dy);
	int total = 0;

	for (int top = 0; top < rows; top += SPRITE_ROWS) {
		for (int i = first_shared_strip(dx); i < end_of_shared_strips(a, b, dx); i++) {
			struct window window =
				padded_window_at(b, i * STRIP_WIDTH - dx, inset(-dy) + top);

			total += scan_window(question, mask_strip(a, i) + inset(dy) + top, window,
			                     min_int(rows - top, SPRITE_ROWS));
			if (question == ANY && total)
				return total;
		}
	}
	return total;
}

/* The shorter goes first, unless one step covers the other anyway. */
static ALWAYS_INLINE int scan_values(enum question question, const struct mask *a,
                                     const struct mask *b, int dx, int dy)
{
	if (a->height > 2 * STEP && b->height < a->height)
		return scan_narrow(question, b, a, -dx, -dy);
	return scan_narrow(question, a, b, dx, dy);
}

DEFINE_SCAN(scan_values)
DEFINE_SCAN(scan_strip)
DEFINE_SCAN(scan_wide)
DEFINE_SCAN(scan_bands)
DEFINE_SWAPPED(swap_strip, scan_strip)
DEFINE_SWAPPED(swap_wide, scan_wide)

/* clang-format off */
#define SCANS_BY_KIND(q) {                                                                         \
	/*          value                        sprite          tall            wide */           \
	FOR_VALUES({FOR_VALUES(scan_values_##q), scan_strip_##q, scan_strip_##q, scan_wide_##q}),  \
	/* sprite */ {FOR_VALUES(swap_strip_##q), scan_strip_##q, scan_strip_##q, scan_wide_##q},  \
	/* tall */   {FOR_VALUES(swap_strip_##q), swap_strip_##q, scan_bands_##q, scan_bands_##q}, \
	/* wide */   {FOR_VALUES(swap_wide_##q),  swap_wide_##q,  scan_bands_##q, scan_bands_##q}, \
}
/* clang-format on */
