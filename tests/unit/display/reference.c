#include "reference.h"

#include <string.h>

struct view {
	const struct canvas *canvas;
	const struct display_look *look;
	struct point size; /* of the turned canvas */
	struct rect area;
};

static uint32_t turned_pixel(const struct view *view, int x, int y)
{
	const struct canvas *canvas = view->canvas;
	struct point size = view->size;

	/* Undoes the rotation a quarter turn at a time. */
	for (int left = view->look->rotate + 180 * canvas->upside_down; left > 0; left -= 90) {
		int old_x = x;

		x = y;
		y = size.x - 1 - old_x;
		size = (struct point){size.y, size.x};
	}
	return canvas->layout == LAYOUT_PORTRAIT ? canvas->upright[y][x] : canvas->pixels[y][x];
}

/* The picture pixel under the centre of a screen pixel. */
static int nearest(int at, int picture_length, int area_length)
{
	return (2 * at + 1) * picture_length / (2 * area_length);
}

static uint32_t enlarged(const struct view *view, int x, int y)
{
	int row = nearest(y, view->size.y, view->area.height);
	int scale = view->area.height / view->size.y;
	int dark_rows = scale < 2 ? 0 : scale < 6 ? 1 : scale / 3;
	uint32_t color = turned_pixel(view, nearest(x, view->size.x, view->area.width), row);

	if (view->look->scanlines && nearest(y + dark_rows, view->size.y, view->area.height) != row)
		return (color & 0xfefefe) / 2;
	return color;
}

static uint32_t averaged(const struct view *view, int x, int y)
{
	struct rect covered = {x * view->size.x, y * view->size.y, view->size.x, view->size.y};
	int width = view->area.width, height = view->area.height;
	int total = covered.width * covered.height;
	int sums[3] = {total / 2, total / 2, total / 2};

	for (int row = covered.y / height; row * height < covered.y + covered.height; row++) {
		for (int at = covered.x / width; at * width < covered.x + covered.width; at++) {
			struct rect shared = rect_intersect(
				covered, (struct rect){at * width, row * height, width, height});
			uint32_t color = turned_pixel(view, at, row);

			for (int i = 0; i < 3; i++)
				sums[i] +=
					shared.width * shared.height * (int)(color >> 8 * i & 0xff);
		}
	}
	return sums[2] / total << 16 | sums[1] / total << 8 | sums[0] / total;
}

void reference_draw(const struct surface *surface, const struct canvas *canvas,
                    const struct display_look *look, struct rect area)
{
	struct view view = {canvas, look, {CANVAS_WIDTH, CANVAS_HEIGHT}, area};

	if ((look->rotate % 180 != 0) != (canvas->layout == LAYOUT_PORTRAIT))
		view.size = (struct point){CANVAS_HEIGHT, CANVAS_WIDTH};

	bool shrinks = area.width < view.size.x || area.height < view.size.y;
	for (int y = 0; y < surface->height; y++) {
		uint8_t *row = surface->pixels + y * surface->pitch;

		for (int x = 0; x < surface->width; x++) {
			uint32_t color = 0;

			if (!rect_is_empty(rect_intersect(area, (struct rect){x, y, 1, 1})))
				color = (shrinks ? averaged : enlarged)(&view, x - area.x,
				                                        y - area.y);

			uint16_t packed = (uint16_t)((color >> 19) << 11 | (color >> 10 & 63) << 5 |
			                             (color >> 3 & 31));
			if (surface->format == PIXEL_RGB565)
				memcpy(row + 2 * x, &packed, 2);
			else
				memcpy(row + 4 * x, &color, 4);
		}
	}
}
