/* Draws glyphs: from their masks at their own size, and as rectangles when they are enlarged. */
#include "text.h"

#include "art/image.h"
#include "art/runs.h"
#include "coinop/art/sprite.h"
#include "coinop/gfx/palette.h"
#include "coinop/mask/mask.h"
#include "glyph.h"

#define ACCENT_ROWS 3 /* of an extension's frame, above the top of the line */

struct cell {
	const struct sprite *strip;
	int frame;
	int top; /* of the frame, in its own rows below the top of the line */
	struct point at;
};

/* The first row of a frame that has the pen's shade. */
static int first_shaded_row(const struct pen *pen, struct cell cell)
{
	int height = cell.strip->height;

	return pen->shade ? clamp_int(pen->font->height / 2 - cell.top, 0, height) : height;
}

/* Each run of solid pixels is a rectangle, `spread` pixels larger on every side. */
static void draw_rectangles(struct canvas *canvas, const struct pen *pen, struct cell cell,
                            int spread)
{
	const struct sprite *strip = cell.strip;
	int shaded = first_shaded_row(pen, cell);
	int scale = pen->scale;

	for (int y = 0; y < strip->height; y++) {
		const uint32_t *row =
			&strip->pixels[(y * strip->frames + cell.frame) * strip->width];

		for (int x = 0; x < strip->width; x++) {
			int start = x;

			while (x < strip->width && pixel_is_solid(row[x]))
				x++;
			if (x == start)
				continue;

			struct rect run = {cell.at.x + start * scale - spread,
			                   cell.at.y + (cell.top + y) * scale - spread,
			                   (x - start) * scale + 2 * spread, scale + 2 * spread};
			canvas_fill(canvas, run, y < shaded ? pen->color : pen->shade);
		}
	}
}

static void draw_glyph(struct canvas *canvas, const struct pen *pen, struct cell cell)
{
	uint64_t rows[MASK_VALUE_SIZE];
	int height = cell.strip->height, shaded = first_shaded_row(pen, cell);
	int y = cell.at.y + cell.top;

	mask_get_rows(&cell.strip->masks[cell.frame], 0, 0, height, rows);
	canvas_stencil(canvas, rows, shaded, cell.at.x, y, pen->color);
	if (shaded < height)
		canvas_stencil(canvas, rows + shaded, height - shaded, cell.at.x, y + shaded,
		               pen->shade);
}

/* The glyph, grown by a pixel on every side. */
static void draw_edge(struct canvas *canvas, const struct pen *pen, struct cell cell)
{
	uint64_t rows[MASK_VALUE_SIZE + 4];
	int height = cell.strip->height + 2;

	mask_get_rows(&cell.strip->masks[cell.frame], 0, -2, height + 2, rows);
	for (int y = 0; y < height; y++) {
		uint64_t near = rows[y] | rows[y + 1] | rows[y + 2];

		rows[y] = near | near << 1 | near << 2;
	}
	canvas_stencil(canvas, rows, height, cell.at.x - 1, cell.at.y + cell.top - 1, pen->color);
}

static void draw_cell(struct canvas *canvas, const struct pen *pen, struct cell cell, bool edge)
{
	const struct sprite *strip = cell.strip;

	if (pen->scale > 1 || !sprite_is_loaded(strip) ||
	    max_int(strip->width, strip->height) > MASK_VALUE_SIZE)
		draw_rectangles(canvas, pen, cell, edge);
	else if (edge)
		draw_edge(canvas, pen, cell);
	else
		draw_glyph(canvas, pen, cell);
}

static void draw_line(struct canvas *canvas, const struct pen *pen, const char *text,
                      struct point at, bool edge)
{
	const struct sprite *font = pen->font, *extra = font->extension;
	const struct sprite *world = extra ? extra->extension : NULL;

	for (; *text; at.x += font->width * pen->scale) {
		struct glyph glyph = glyph_next(&text);

		if (glyph.basic != GLYPH_NONE)
			draw_cell(canvas, pen, (struct cell){font, glyph.basic, 0, at}, edge);
		if (glyph.extra != GLYPH_NONE && extra)
			draw_cell(canvas, pen, (struct cell){extra, glyph.extra, -ACCENT_ROWS, at},
			          edge);
		if (glyph.world != GLYPH_NONE && world)
			draw_cell(canvas, pen, (struct cell){world, glyph.world, -ACCENT_ROWS, at},
			          edge);
	}
}

void text_draw(struct canvas *canvas, const struct pen *pen, const char *text, struct point at)
{
	if (pen->shadow) {
		struct pen edge = {.font = pen->font, .color = COLOR_NIGHT_0, .scale = pen->scale};

		draw_line(canvas, &edge, text, at, true);
	}
	draw_line(canvas, pen, text, at, false);
}
