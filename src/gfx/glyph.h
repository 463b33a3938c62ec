/* Which frames of a font's strips draw a character. An accent is a frame over its letter's. */
#pragma once

#include <stdbool.h>

#define GLYPH_BASIC_FRAMES 72
#define GLYPH_EXTRA_FRAMES 26
#define GLYPH_WORLD_FRAMES 60
#define GLYPH_NONE (-1)

struct glyph {
	int basic, extra, world;
	bool is_missing; /* the frame is a question mark's */
};

/* Reads a character of UTF-8 and any combining accents after it, and moves `text` past them. */
struct glyph glyph_next(const char **text);
