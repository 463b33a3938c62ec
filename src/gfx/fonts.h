/* Loads the two fonts; the code is in font.c. */
#pragma once

#include "art/load.h"
#include "coinop/gfx/font.h"

#define FONT_COUNT 6 /* strips: the two fonts, and two extensions of each */

/* docs/themes.md lists the frames of each strip. Only the solid pixels matter. */
extern const struct sprite_spec font_specs[FONT_COUNT];

bool fonts_load(struct fonts *fonts, struct art_source source, struct error *error);
void fonts_finish(struct fonts *fonts);
