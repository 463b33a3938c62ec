/* A decoded picture, and the masks that it gives. */
#pragma once

#include "base/error.h"

#define IMAGE_MAX_SIZE 4096

struct mask;

struct image {
	int width, height;
	uint32_t *pixels; /* 0xAARRGGBB, not premultiplied, row after row */
};

/* Accepts a zeroed struct. */
void image_finish(struct image *image);

/* A pixel is solid when its alpha is at least half. */
static inline bool pixel_is_solid(uint32_t pixel)
{
	return pixel >> 31;
}

/* Makes the mask of an area inside the image. Fails only without memory. */
bool image_mask(const struct image *image, struct rect area, struct mask *mask);
