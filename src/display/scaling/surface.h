/* Memory that a screen shows. It may be uncached, so it is written in sequence and never read. */
#pragma once

#include <stddef.h>

#include "coinop/base/util.h"

enum pixel_format {
	PIXEL_XRGB8888,
	PIXEL_RGB565,
};

struct surface {
	uint8_t *pixels;
	int width, height;
	size_t pitch; /* bytes from one row to the next, padding included */
	enum pixel_format format;
};

#define DAMAGE_MAX_RECTS 20

/* Covers all that one frame wrote to a surface. */
struct damage {
	struct rect rects[DAMAGE_MAX_RECTS];
	int count;
};

static inline int pixel_format_bytes(enum pixel_format format)
{
	return format == PIXEL_RGB565 ? 2 : 4;
}

static inline uint8_t *surface_at(const struct surface *surface, int x, int y)
{
	return surface->pixels + y * surface->pitch + x * pixel_format_bytes(surface->format);
}

static inline uint16_t pixel_to_rgb565(uint32_t color)
{
	return (uint16_t)((color >> 8 & 0xf800) | (color >> 5 & 0x07e0) | (color >> 3 & 0x001f));
}
