/* The palette by name, for a theme that shows its entries as other colours. */
#pragma once

#include "coinop/gfx/palette.h"

#define PALETTE_SIZE 42

struct palette_entry {
	const char *name; /* "red2" */
	enum color color;
};

extern const struct palette_entry palette_entries[PALETTE_SIZE];

/* Sets how each entry is shown, for the whole process; NULL for as it is. Not while drawing. */
void palette_use(const uint32_t colors[PALETTE_SIZE]);
