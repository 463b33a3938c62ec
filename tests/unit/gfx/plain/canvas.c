#include "coinop/gfx/canvas.h"

#include <string.h>

#include "coinop/art/sprite.h"
#include "coinop/gfx/palette.h"
#include "plain.h"

#define RGB 0xffffffu
#define RED_AND_BLUE 0xff00ffu
#define GREEN 0x00ff00u
#define OPAQUE 255

bool plain_drawing;

static uint32_t shown_as(uint32_t color)
{
	return color & CANVAS_EXACT ? color & RGB : palette_color(color & RGB);
}

/* The part inside the clip, or all zero. Sums are wide, because any int is a fair coordinate. */
static struct rect visible_part(const struct canvas *canvas, int64_t x, int64_t y, int width,
                                int height)
{
	struct rect clip = canvas->clip;
	int64_t left = max_i64(x, clip.x);
	int64_t top = max_i64(y, clip.y);
	int64_t right = min_i64(x + width, clip.x + clip.width);
	int64_t bottom = min_i64(y + height, clip.y + clip.height);

	if (left >= right || top >= bottom)
		return (struct rect){0};
	return (struct rect){(int)left, (int)top, (int)(right - left), (int)(bottom - top)};
}

/* Red and blue share a multiplication. Weights run to 256, so both ends are exact. */
static inline uint32_t mix(uint32_t under, uint32_t over, uint32_t opacity)
{
	uint32_t weight = opacity + (opacity >> 7);
	uint32_t outer = (over & RED_AND_BLUE) * weight + (under & RED_AND_BLUE) * (256 - weight);
	uint32_t inner = (over & GREEN) * weight + (under & GREEN) * (256 - weight);

	return (outer >> 8 & RED_AND_BLUE) | (inner >> 8 & GREEN);
}

/* Copying the first row hands the bulk of the work to libc's widest stores. */
static void fill_visible(struct canvas *canvas, struct rect area, uint32_t color)
{
	uint32_t *first = canvas_row(canvas, area.y) + area.x;

	color = shown_as(color);
	for (int x = 0; x < area.width; x++)
		first[x] = color;
	for (int y = area.y + 1; y < area.y + area.height; y++)
		memcpy(canvas_row(canvas, y) + area.x, first, area.width * sizeof(*first));
}

static void plain_canvas_clear(struct canvas *canvas, uint32_t color)
{
	canvas->clip = canvas_area(canvas);
	fill_visible(canvas, canvas->clip, color);
}

static void plain_canvas_fill(struct canvas *canvas, struct rect area, uint32_t color)
{
	fill_visible(canvas, visible_part(canvas, area.x, area.y, area.width, area.height), color);
}

static void plain_canvas_outline(struct canvas *canvas, struct rect area, uint32_t color)
{
	int64_t right = (int64_t)area.x + area.width - 1;
	int64_t bottom = (int64_t)area.y + area.height - 1;

	if (rect_is_empty(area))
		return;
	fill_visible(canvas, visible_part(canvas, area.x, area.y, area.width, 1), color);
	fill_visible(canvas, visible_part(canvas, area.x, bottom, area.width, 1), color);
	fill_visible(canvas, visible_part(canvas, area.x, area.y, 1, area.height), color);
	fill_visible(canvas, visible_part(canvas, right, area.y, 1, area.height), color);
}

static void plain_canvas_blend(struct canvas *canvas, struct rect area, uint32_t color, int opacity)
{
	struct rect part = visible_part(canvas, area.x, area.y, area.width, area.height);

	color = shown_as(color);
	opacity = clamp_int(opacity, 0, OPAQUE);
	for (int y = part.y; opacity > 0 && y < part.y + part.height; y++) {
		uint32_t *row = canvas_row(canvas, y) + part.x;

		for (int x = 0; x < part.width; x++)
			row[x] = mix(row[x], color, opacity);
	}
}

/* Each pixel's colour is (its own & kept) | added. */
static inline void draw_frame(struct canvas *canvas, const struct sprite *sprite, int frame,
                              struct point at, uint32_t kept, uint32_t added)
{
	struct rect part = visible_part(canvas, at.x, at.y, sprite->width, sprite->height);
	struct sprite_frame source =
		sprite_frame(sprite, wrap_int(frame % sprite->frames, sprite->frames));

	for (int y = part.y; y < part.y + part.height; y++) {
		const uint32_t *from = &source.pixels[(y - at.y) * source.pitch + (part.x - at.x)];
		uint32_t *to = canvas_row(canvas, y) + part.x;

		for (int x = 0; x < part.width; x++) {
			uint32_t opacity = from[x] >> 24;
			uint32_t color = (from[x] & kept) | added;

			if (opacity == OPAQUE)
				to[x] = color;
			else if (opacity > 0)
				to[x] = mix(to[x], color, opacity);
		}
	}
}

static void plain_canvas_sprite(struct canvas *canvas, const struct sprite *sprite, int frame,
                                int x, int y)
{
	draw_frame(canvas, sprite, frame, (struct point){x, y}, RGB, 0);
}

static void plain_canvas_silhouette(struct canvas *canvas, const struct sprite *sprite, int frame,
                                    int x, int y, uint32_t color)
{
	draw_frame(canvas, sprite, frame, (struct point){x, y}, 0, shown_as(color));
}

static void plain_canvas_backdrop(struct canvas *canvas, const struct sprite *sprite, int frame,
                                  int x, int y)
{
	plain_canvas_sprite(canvas, sprite, frame, x, y); /* the built-in ones are opaque */
}

static void plain_canvas_stencil(struct canvas *canvas, const uint64_t *rows, int height, int x,
                                 int y, uint32_t color)
{
	struct rect part = visible_part(canvas, x, y, 64, height);

	for (int row = part.y; row < part.y + part.height; row++)
		for (int column = part.x; column < part.x + part.width; column++)
			if (rows[row - y] >> (column - x) & 1)
				canvas_plot(canvas, column, row, color);
}

/* clang-format off */
SWITCH(canvas_clear, (struct canvas *canvas, uint32_t color), canvas, color)
SWITCH(canvas_fill, (struct canvas *canvas, struct rect area, uint32_t color), canvas, area, color)
SWITCH(canvas_outline, (struct canvas *canvas, struct rect area, uint32_t color),
       canvas, area, color)
SWITCH(canvas_blend, (struct canvas *canvas, struct rect area, uint32_t color, int opacity),
       canvas, area, color, opacity)
SWITCH(canvas_stencil,
       (struct canvas *canvas, const uint64_t *rows, int height, int x, int y, uint32_t color),
       canvas, rows, height, x, y, color)
SWITCH(canvas_sprite, (struct canvas *canvas, const struct sprite *sprite, int frame, int x, int y),
       canvas, sprite, frame, x, y)
SWITCH(canvas_backdrop,
       (struct canvas *canvas, const struct sprite *sprite, int frame, int x, int y),
       canvas, sprite, frame, x, y)
SWITCH(canvas_silhouette,
       (struct canvas *canvas, const struct sprite *sprite, int frame, int x, int y, uint32_t color),
       canvas, sprite, frame, x, y, color)
/* clang-format on */
