/*
 * A whole theme: pictures, colours, sounds and tunes, each from the theme's folder if it is there,
 * and built in if not. docs/themes.md describes the folder.
 */
#pragma once

#include "audio/clips.h"
#include "cabinet/artwork.h"
#include "folder.h"

/*
 * Reports every fault and every misnamed file, and puts the theme's colours to use. Afterwards,
 * even after a failure, finish the artwork and the clips. With NULL for `clips` the sounds are only
 * checked. Slides are found but not read: see slides.h.
 */
bool theme_load(struct theme *theme, struct artwork *artwork, struct clips *clips,
                struct error *error);

/* The colours, or one sound or tune, of a theme that has a folder. */
void theme_load_item(struct theme *theme, const struct item *item, struct clips *clips);

/* The pictures alone. */
bool theme_load_art(struct theme *theme, struct artwork *artwork, struct error *error);

/* Prints a line for each fault and unused file. Fails if one of them is likely a mistake. */
bool theme_check(const char *folder, FILE *out, struct error *error);

/* Writes the built-in theme. If any of its files is there already, it writes nothing. */
bool theme_export(const char *folder, int *file_count, struct error *error);
