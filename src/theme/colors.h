/* A theme's colours file: a line such as `red2 = ff4000` for each palette entry that it changes. */
#pragma once

#include "folder.h"
#include "gfx/recolor.h"

/* A bad line is one of the theme's problems, and leaves its entry as it is built in. */
void colors_load(struct theme *theme, const char *path, uint32_t colors[PALETTE_SIZE]);

/* Every entry, as it is built in. */
void colors_print(FILE *out);
