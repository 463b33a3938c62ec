/*
 * Along either axis, lengths are in units that make both grids whole: a picture pixel is as long
 * as the area has pixels, and a screen pixel as long as the picture has.
 */
#include "shrink.h"

#include <string.h>

/* The picture pixels under one screen pixel, along one axis. */
struct cover {
	int from, to; /* in units */
	int first, last;
	int step; /* units in a picture pixel */
};

static struct cover cover_of(int index, int picture_length, int area_length)
{
	int from = index * picture_length;
	int to = from + picture_length;

	return (struct cover){from, to, from / area_length, (to - 1) / area_length, area_length};
}

static uint32_t cover_weight(const struct cover *cover, int pixel)
{
	return min_int(cover->to, (pixel + 1) * cover->step) -
	       max_int(cover->from, pixel * cover->step);
}

static uint32_t mean_color(const struct picture *picture, const struct cover *across,
                           const struct cover *down)
{
	const uint32_t total = CANVAS_WIDTH * CANVAS_HEIGHT;
	uint32_t red = total / 2, green = total / 2, blue = total / 2;

	for (int y = down->first; y <= down->last; y++) {
		for (int x = across->first; x <= across->last; x++) {
			uint32_t color = picture->pixels[y * picture->size.x + x];
			uint32_t weight = cover_weight(across, x) * cover_weight(down, y);

			red += weight * (color >> 16 & 0xff);
			green += weight * (color >> 8 & 0xff);
			blue += weight * (color & 0xff);
		}
	}
	return red / total << 16 | green / total << 8 | blue / total;
}

static void put_pixel(const struct surface *surface, int x, int y, uint32_t color)
{
	uint16_t packed = pixel_to_rgb565(color);

	if (surface->format == PIXEL_RGB565)
		memcpy(surface_at(surface, x, y), &packed, sizeof(packed));
	else
		memcpy(surface_at(surface, x, y), &color, sizeof(color));
}

void shrink_draw(const struct picture *picture, const uint64_t *stale,
                 const struct surface *surface, struct rect area)
{
	int width = picture->size.x;

	for (int y = 0; y < area.height; y++) {
		struct cover down = cover_of(y, picture->size.y, area.height);
		uint64_t cells = 0;

		for (int row = down.first; row <= down.last; row++)
			cells |= stale[row];
		while (cells) {
			struct changed_run run = cells_take_run(&cells);
			int end = (run.end * area.width + width - 1) / width;

			for (int x = run.first * area.width / width; x < end; x++) {
				struct cover across = cover_of(x, width, area.width);

				put_pixel(surface, area.x + x, area.y + y,
				          mean_color(picture, &across, &down));
			}
		}
	}
}
