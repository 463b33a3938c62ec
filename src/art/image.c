#include "image.h"

#include <stdlib.h>

#include "coinop/mask/mask.h"

#define WORD_PIXELS 64

_Static_assert(IMAGE_MAX_SIZE <= MASK_MAX_SIZE, "every image can have a mask");

void image_finish(struct image *image)
{
	free(image->pixels);
	*image = (struct image){0};
}

static uint64_t solid_bits(const uint32_t *pixels, int count)
{
	uint64_t bits = 0;

	while (count-- > 0)
		bits = bits << 1 | pixel_is_solid(pixels[count]);
	return bits;
}

bool image_mask(const struct image *image, struct rect area, struct mask *mask)
{
	if (!mask_init(mask, area.width, area.height))
		return false;
	for (int y = 0; y < area.height; y++) {
		const uint32_t *row = &image->pixels[(area.y + y) * image->width + area.x];

		for (int x = 0; x < area.width; x += WORD_PIXELS)
			mask_set_word(mask, x, y,
			              solid_bits(row + x, min_int(area.width - x, WORD_PIXELS)));
	}
	return true;
}
