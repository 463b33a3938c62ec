/*
 * Fixed-width bitmap text, from UTF-8, in capitals: ASCII, the Latin, Greek and Cyrillic letters of
 * European languages, and the common currency signs. Small letters are drawn as capitals and all
 * else as '?'. An accent stands up to three pixels above its line. A few signs have codes of their
 * own.
 */
#pragma once

#include "coinop/gfx/canvas.h"

#define GLYPH_LEFT "\x01"
#define GLYPH_RIGHT "\x02"
#define GLYPH_UP "\x03"
#define GLYPH_DOWN "\x04"
#define GLYPH_BUTTON "\x05"
#define GLYPH_STAR "\x06"
#define GLYPH_TIMES "\x07"
#define GLYPH_RUB_OUT "\x08"

struct fonts {
	struct sprite *sprites;
	const struct sprite *small; /* 6x8 cells: 53 to a line */
	const struct sprite *bold;  /* 8x8 cells: 40 to a line */
};

enum align {
	ALIGN_LEFT,
	ALIGN_CENTER,
	ALIGN_RIGHT,
};

/* Members left zero give plain left-aligned text. */
struct pen {
	const struct sprite *font;
	uint32_t color;
	enum align align; /* which part of the line is at x */
	int scale;        /* 2 for double size; 0 is 1 */
	uint32_t shade;   /* if not 0, the colour of each glyph's lower half */
	bool shadow;      /* a dark edge, to be read over anything */
};

/* One line of at most 63 characters, with its top at y. */
void canvas_print(struct canvas *canvas, struct pen pen, int x, int y, const char *format, ...)
	PRINTF_LIKE(5, 6);

/* In pixels, with the gap after the last character. */
int text_width(struct pen pen, const char *text);

/* How many bytes of the text fit in a width. It never splits a character. */
int text_fit(struct pen pen, const char *text, int width);
