/*
 * A mask is one bit a pixel: solid or clear. In every function of two masks, (dx, dy) is b's top
 * left relative to a's, and may be any int. Nothing here allocates except mask_init().
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "coinop/base/util.h"

#define MASK_MAX_SIZE 4096

/*
 * A mask no larger than this each way holds its bits inside the struct. It is then a plain value:
 * a game's state may contain it, assignment copies it, and it needs no mask_finish().
 */
#define MASK_VALUE_SIZE 32

/* Only the size is for others to read. src/mask/strips.h explains the rest. */
struct mask {
	int width, height;
	int pitch;
	unsigned kind;
	uint64_t *outside;
	uint32_t narrow[3 * MASK_VALUE_SIZE + 2];
	uint64_t inside[2 * MASK_VALUE_SIZE];
};

/* All clear. Fails on a size outside 0..MASK_MAX_SIZE, or without memory. */
bool mask_init(struct mask *mask, int width, int height);

/* Accepts a zeroed struct. */
void mask_finish(struct mask *mask);

/* Pixels outside the mask read as clear, and setting them does nothing. */
bool mask_get(const struct mask *mask, int x, int y);
void mask_set(struct mask *mask, int x, int y, bool solid);

/* Replaces 64 pixels of a row inside the mask, from an `x` that is a multiple of 64. */
void mask_set_word(struct mask *mask, int x, int y, uint64_t bits);

/* The first 64 pixels of a row, with the leftmost in bit 0. A row outside the mask is clear. */
uint64_t mask_row(const struct mask *mask, int y);

/* Those of them that have a clear pixel above, below or beside. */
static inline uint64_t mask_row_edge(const struct mask *mask, int y)
{
	uint64_t row = mask_row(mask, y);

	return row & ~(row << 1 & row >> 1 & mask_row(mask, y - 1) & mask_row(mask, y + 1));
}

/* As mask_row(), for `count` rows, and the 64 columns from x. Both are within 2^30 of the mask. */
void mask_get_rows(const struct mask *mask, int x, int y, int count, uint64_t *rows);

int mask_count(const struct mask *mask);

/* Adds the size and the pixels to a hash, whatever their layout in memory. */
void mask_hash(uint64_t *hash, const struct mask *mask);

bool mask_overlaps(const struct mask *a, const struct mask *b, int dx, int dy);
int mask_shared_area(const struct mask *a, const struct mask *b, int dx, int dy);

/* The first shared pixel in reading order, in a's coordinates. */
bool mask_first_contact(const struct mask *a, const struct mask *b, int dx, int dy,
                        struct point *contact);

/* The same for masks with their top lefts at two places on a field, and `contact` on it too. */
static inline bool mask_contact_at(const struct mask *a, struct point a_at, const struct mask *b,
                                   struct point b_at, struct point *contact)
{
	struct point gap = point_subtract(b_at, a_at);

	/* Most calls are misses, for which the first test is the cheaper. */
	if (!mask_overlaps(a, b, gap.x, gap.y) || !mask_first_contact(a, b, gap.x, gap.y, contact))
		return false;
	*contact = point_add(a_at, *contact);
	return true;
}

/* Clears, or sets, the pixels of a that lie under solid pixels of b. They are different masks. */
void mask_erase(struct mask *a, const struct mask *b, int dx, int dy);
void mask_draw(struct mask *a, const struct mask *b, int dx, int dy);
