/* One mask: its memory and its pixels. */
#include "coinop/mask/mask.h"

#include <stdlib.h>
#include <string.h>

#include "coinop/base/hash.h"
#include "window.h"

/* Strips start on a cache line, so that no load of a sprite's rows spans two. */
#define ALIGNED_ROWS 8

_Static_assert(STRIP_PADDING % ALIGNED_ROWS == 0, "the padding must keep strips aligned");

static int words_before_strips(const struct mask *mask)
{
	return STRIP_PADDING + mask->pitch;
}

static bool allocate_strips(struct mask *mask, int width, int height)
{
	size_t with_clear_ones = max_int(strips_across(width), 1) + 2;

	mask->pitch = (height + STRIP_PADDING + ALIGNED_ROWS - 1) / ALIGNED_ROWS * ALIGNED_ROWS;

	size_t size = (STRIP_PADDING + with_clear_ones * mask->pitch) * sizeof(uint64_t);
	uint64_t *words = aligned_alloc(ALIGNED_ROWS * sizeof(uint64_t), size);
	if (!words)
		return false;
	memset(words, 0, size);
	mask->outside = words + words_before_strips(mask);
	return true;
}

static enum mask_kind kind_for(int width, int height)
{
	if (width <= MASK_VALUE_SIZE && height <= MASK_VALUE_SIZE)
		return height <= 8 ? KIND_VALUE_8 : height <= 16 ? KIND_VALUE_16 : KIND_VALUE_32;
	if (width > STRIP_WIDTH)
		return KIND_WIDE;
	return height <= SPRITE_ROWS ? KIND_SPRITE : KIND_TALL;
}

bool mask_init(struct mask *mask, int width, int height)
{
	enum mask_kind kind = kind_for(width, height);

	*mask = (struct mask){0};
	if (width < 0 || height < 0 || width > MASK_MAX_SIZE || height > MASK_MAX_SIZE)
		return false;
	if (kind > KIND_VALUE_32 && !allocate_strips(mask, width, height))
		return false;
	mask->width = width;
	mask->height = height;
	mask->kind = kind;
	return true;
}

void mask_finish(struct mask *mask)
{
	if (mask->outside)
		free(mask->outside - words_before_strips(mask));
	*mask = (struct mask){0};
}

static bool contains(const struct mask *mask, int x, int y)
{
	return x >= 0 && y >= 0 && x < mask->width && y < mask->height;
}

bool mask_get(const struct mask *mask, int x, int y)
{
	return contains(mask, x, y) && mask_strip(mask, x / STRIP_WIDTH)[y] >> x % STRIP_WIDTH & 1;
}

uint64_t mask_row(const struct mask *mask, int y)
{
	return contains(mask, 0, y) ? mask_strip(mask, 0)[y] : 0;
}

void mask_get_rows(const struct mask *mask, int x, int y, int count, uint64_t *rows)
{
	int top = clamp_int(-y, 0, count), bottom = clamp_int(mask->height - y, top, count);

	if (x <= -STRIP_WIDTH || x >= mask->width)
		bottom = top;
	if (bottom - top < count)
		memset(rows, 0, count * sizeof(*rows));
	if (top == bottom)
		return;
	if (x == 0) {
		memcpy(rows + top, mask_strip(mask, 0) + (y + top), (bottom - top) * sizeof(*rows));
		return;
	}

	struct window window = window_at(mask, x, y + top);

	for (int i = top; i < bottom; i++)
		rows[i] = window_row(window, i - top);
}

void mask_set(struct mask *mask, int x, int y, bool solid)
{
	if (!contains(mask, x, y))
		return;

	uint64_t *row = mask_strip_to_write(mask, x / STRIP_WIDTH) + y;
	uint64_t bit = UINT64_C(1) << x % STRIP_WIDTH;

	*row = solid ? *row | bit : *row & ~bit;
	if (!mask->outside)
		mask->narrow[NARROW_TOP + y] = (uint32_t)*row;
}

void mask_set_word(struct mask *mask, int x, int y, uint64_t bits)
{
	bits &= UINT64_MAX >> max_int(0, x + STRIP_WIDTH - mask->width);
	mask_strip_to_write(mask, x / STRIP_WIDTH)[y] = bits;
	if (!mask->outside)
		mask->narrow[NARROW_TOP + y] = (uint32_t)bits;
}

int mask_count(const struct mask *mask)
{
	return mask_shared_area(mask, mask, 0, 0);
}

/* Recordings depend on this: the size, then each row in words of 64 pixels from the left. */
void mask_hash(uint64_t *hash, const struct mask *mask)
{
	hash_int(hash, mask->width);
	hash_int(hash, mask->height);
	for (int y = 0; y < mask->height; y++)
		for (int i = 0; i < strips_across(mask->width); i++)
			hash_int(hash, (int64_t)mask_strip(mask, i)[y]);
}
