/* Which frames of a font draw a character. An accented letter is a frame from each strip. */
#pragma once

#define GLYPH_BASIC_FRAMES 72
#define GLYPH_EXTRA_FRAMES 26
#define GLYPH_NONE (-1)

struct glyph {
	int basic, extra;
};

/* Reads a character of UTF-8 and any combining accent after it, and moves `text` past them. */
struct glyph glyph_next(const char **text);
