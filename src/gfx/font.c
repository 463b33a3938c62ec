/* Loads the fonts and lays out a line. glyph.c finds its frames, and text.c draws them. */
#include "coinop/gfx/font.h"

#include <stdarg.h>
#include <stdio.h>

#include "fonts.h"
#include "glyph.h"
#include "text.h"

#define LONGEST_LINE 63
#define LONGEST_CHARACTER_BYTES 4
#define LARGEST_SCALE 32
/* Text that starts further out than this cannot reach the canvas. */
#define OUT_OF_SIGHT (1 << 20)

const struct sprite_spec font_specs[FONT_COUNT] = {
	{"cabinet/font-small.png", 6, 8, GLYPH_BASIC_FRAMES, false},
	{"cabinet/font-bold.png", 8, 8, GLYPH_BASIC_FRAMES, false},
	{"cabinet/font-small-extra.png", 6, 12, GLYPH_EXTRA_FRAMES, false},
	{"cabinet/font-bold-extra.png", 8, 12, GLYPH_EXTRA_FRAMES, false},
	{"cabinet/font-small-world.png", 6, 12, GLYPH_WORLD_FRAMES, false},
	{"cabinet/font-bold-world.png", 8, 12, GLYPH_WORLD_FRAMES, false},
};

bool fonts_load(struct fonts *fonts, struct art_source source, struct error *error)
{
	struct sprite *sprites = sprites_load(font_specs, FONT_COUNT, source, error);

	*fonts = (struct fonts){0};
	if (!sprites)
		return false;
	for (int i = 0; i + 2 < FONT_COUNT; i++)
		sprites[i].extension = &sprites[i + 2];
	*fonts = (struct fonts){sprites, &sprites[0], &sprites[1]};
	return true;
}

void fonts_finish(struct fonts *fonts)
{
	sprites_destroy(fonts->sprites, FONT_COUNT);
	*fonts = (struct fonts){0};
}

static int cell_width(struct pen pen)
{
	return pen.font->width * clamp_int(pen.scale, 1, LARGEST_SCALE);
}

int text_width(struct pen pen, const char *text)
{
	int width = 0;

	for (; *text; width += cell_width(pen))
		glyph_next(&text);
	return width;
}

int text_fit(struct pen pen, const char *text, int width)
{
	const char *end = text;

	for (; *end && width >= cell_width(pen); width -= cell_width(pen))
		glyph_next(&end);
	return (int)(end - text);
}

void canvas_print(struct canvas *canvas, struct pen pen, int x, int y, const char *format, ...)
{
	char text[LONGEST_LINE * LONGEST_CHARACTER_BYTES + 1];
	va_list args;

	va_start(args, format);
	int length = vsnprintf(text, sizeof(text), format, args);
	va_end(args);
	if (length > LONGEST_LINE)
		text[text_fit(pen, text, LONGEST_LINE * cell_width(pen))] = '\0';

	pen.scale = clamp_int(pen.scale, 1, LARGEST_SCALE);
	int width = pen.align == ALIGN_LEFT ? 0 : text_width(pen, text);
	struct point at = {clamp_int(x, -OUT_OF_SIGHT, OUT_OF_SIGHT),
	                   clamp_int(y, -OUT_OF_SIGHT, OUT_OF_SIGHT)};

	/* A cell's last column is blank, and is left out so that the ink itself is centred. */
	if (pen.align == ALIGN_CENTER)
		at.x -= (width - pen.scale) / 2;
	else if (pen.align == ALIGN_RIGHT)
		at.x -= width;
	text_draw(canvas, &pen, text, at);
}
