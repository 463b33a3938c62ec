/*
 * The kernels, written once over a vector of 64-bit words. The file of each instruction set
 * includes this after it has defined:
 *
 *   lanes                     the vector, on which &, | and ~ work
 *   lanes_load, lanes_store   at the alignment of a row
 *   lanes_repeat              a word in every lane
 *   lanes_shift_up, _down     each word, by 0 to 64
 *   lanes_shift               each word up by -63 to 63, which moves its pixels to the right
 *   lanes_shift_halves        the same for each 32-bit half, by -31 to 31
 *   lanes_any                 whether a bit is set
 *   lanes_tally, lanes_total  add two vectors' set bits to a tally, and sum one scan's tally
 *
 * It also includes whole_scans.h or clipped_scans.h, whichever suits its CPUs, and names its sieve.
 */
#pragma once

#include "kernels.h"
#include "steps.h"

/* The first row of the first step that holds a shared pixel, else `rows` or more. */
static inline int skip_clear_rows(const uint64_t *strip, struct window window, int rows)
{
	int row = 0;

	for (; row < rows; row += STEP) {
		lanes first = window_load(window, row) & lanes_load(strip + row);
		lanes second = window_load(window, row + LANES) & lanes_load(strip + row + LANES);

		if (lanes_any(first | second))
			break;
	}
	return row;
}

static struct point first_contact(const struct mask *a, const struct mask *b, int dx, int dy)
{
	int rows = shared_rows(a, b, dy);
	struct point contact = {0};

	for (int i = first_shared_strip(dx); i < end_of_shared_strips(a, b, dx); i++) {
		const uint64_t *strip = mask_strip(a, i) + inset(dy);
		struct window window = window_at(b, i * STRIP_WIDTH - dx, inset(-dy));

		for (int row = skip_clear_rows(strip, window, rows); row < rows; row++) {
			uint64_t shared = strip[row] & window_row(window, row);

			if (shared) {
				contact.x = i * STRIP_WIDTH + __builtin_ctzll(shared);
				contact.y = inset(dy) + row;
				rows = row; /* A strip further right wins only with a higher row. */
			}
		}
	}
	return contact;
}

/* Paints whole steps, since padding must stay clear, and returns how many rows that was. */
static ALWAYS_INLINE int paint_steps(bool solid, uint64_t *strip, struct window window,
                                     uint64_t columns, int rows)
{
	lanes kept = lanes_repeat(columns);
	int row = 0;

	for (; row + STEP <= rows; row += STEP) {
		lanes first = window_load(window, row);
		lanes second = window_load(window, row + LANES);

		if (solid) {
			first = lanes_load(strip + row) | (first & kept);
			second = lanes_load(strip + row + LANES) | (second & kept);
		} else {
			first = lanes_load(strip + row) & ~first;
			second = lanes_load(strip + row + LANES) & ~second;
		}
		lanes_store(strip + row, first);
		lanes_store(strip + row + LANES, second);
	}
	return row;
}

static ALWAYS_INLINE void paint(bool solid, struct mask *a, const struct mask *b, int dx, int dy)
{
	int rows = shared_rows(a, b, dy);
	int end = end_of_shared_strips(a, b, dx);

	for (int i = first_shared_strip(dx); i < end; i++) {
		uint64_t *strip = mask_strip_to_write(a, i) + inset(dy);
		struct window window = window_at(b, i * STRIP_WIDTH - dx, inset(-dy));
		uint64_t columns = ~word_shift_up(UINT64_MAX, a->width - i * STRIP_WIDTH);

		for (int row = paint_steps(solid, strip, window, columns, rows); row < rows;
		     row++) {
			uint64_t brush = window_row(window, row);

			strip[row] = solid ? strip[row] | (brush & columns) : strip[row] & ~brush;
		}
	}
}

static void erase(struct mask *a, const struct mask *b, int dx, int dy)
{
	paint(false, a, b, dx, dy);
}

static void draw(struct mask *a, const struct mask *b, int dx, int dy)
{
	paint(true, a, b, dx, dy);
}

#define MASK_KERNELS(sieve)                                                                        \
	{                                                                                          \
		SCANS_BY_KIND(any), SCANS_BY_KIND(how_many), SCANS_BY_KIND(keep), sieve,           \
			first_contact, erase, draw                                                 \
	}
