/*
 * Fits a picture into a box without distortion, a row at a time, so that a large one is never in
 * memory. One that is too large is shrunk by averaging over areas; a small one is enlarged by a
 * whole number. What is transparent becomes black.
 */
#pragma once

#include "image.h"

/* The members are private. */
struct fit {
	struct point from, to; /* sizes, before any enlarging */
	int scale;
	uint32_t (*sums)[3]; /* for each pixel of `to`, and then a row to work in */
};

/* Fails only without memory. */
bool fit_init(struct fit *fit, struct point size, struct point box);

/* Rows may come in any order, and in parts that are transparent elsewhere. */
void fit_add_row(struct fit *fit, int y, const uint32_t *pixels);

/* An opaque picture, no larger than the box. Fails only without memory. */
bool fit_make_image(const struct fit *fit, struct image *image);

/* Accepts a zeroed struct. */
void fit_finish(struct fit *fit);
