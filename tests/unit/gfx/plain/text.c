#include "gfx/text.h"

#include "art/image.h"
#include "coinop/art/sprite.h"
#include "coinop/gfx/palette.h"
#include "gfx/glyph.h"
#include "plain.h"

#define ACCENT_ROWS 3

/* Draws each run of solid pixels as a rectangle, `spread` pixels larger on every side. */
static void draw_frame(struct canvas *canvas, const struct pen *pen, const struct sprite *strip,
                       int frame, struct point at, int spread)
{
	int top = strip == pen->font ? 0 : -ACCENT_ROWS;
	int scale = pen->scale;

	for (int y = top; y < top + strip->height; y++) {
		const uint32_t *row =
			&strip->pixels[((y - top) * strip->frames + frame) * strip->width];
		uint32_t color = pen->shade && y >= pen->font->height / 2 ? pen->shade : pen->color;

		for (int x = 0; x < strip->width; x++) {
			int start = x;

			while (x < strip->width && pixel_is_solid(row[x]))
				x++;
			if (x == start)
				continue;

			struct rect run = {at.x + start * scale - spread, at.y + y * scale - spread,
			                   (x - start) * scale + 2 * spread, scale + 2 * spread};
			canvas_fill(canvas, run, color);
		}
	}
}

static void draw_line(struct canvas *canvas, const struct pen *pen, const char *text,
                      struct point at, int spread)
{
	for (; *text; at.x += pen->font->width * pen->scale) {
		struct glyph glyph = glyph_next(&text);

		if (glyph.basic != GLYPH_NONE)
			draw_frame(canvas, pen, pen->font, glyph.basic, at, spread);
		if (glyph.extra != GLYPH_NONE && pen->font->extension)
			draw_frame(canvas, pen, pen->font->extension, glyph.extra, at, spread);
		if (glyph.world != GLYPH_NONE && pen->font->extension)
			draw_frame(canvas, pen, pen->font->extension->extension, glyph.world, at,
			           spread);
	}
}

static void plain_text_draw(struct canvas *canvas, const struct pen *pen, const char *text,
                            struct point at)
{
	if (pen->shadow) {
		struct pen edge = {.font = pen->font, .color = COLOR_NIGHT_0, .scale = pen->scale};

		draw_line(canvas, &edge, text, at, 1);
	}
	draw_line(canvas, pen, text, at, 0);
}

/* clang-format off */
SWITCH(text_draw, (struct canvas *canvas, const struct pen *pen, const char *text, struct point at),
       canvas, pen, text, at)
/* clang-format on */
