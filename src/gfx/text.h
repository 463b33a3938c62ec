/* Draws the glyphs of a line that font.c has laid out. */
#pragma once

#include "coinop/gfx/font.h"

/* Draws a line from its top left. The pen's scale is at least 1, and its alignment is not used. */
void text_draw(struct canvas *canvas, const struct pen *pen, const char *text, struct point at);
