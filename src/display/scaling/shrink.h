/*
 * Draws the picture on a panel with fewer pixels than it has. Dropping rows and columns would
 * lose shots and break letters, so each pixel is the mean of the part that it covers.
 */
#pragma once

#include "rotated_picture.h"
#include "surface.h"

/* Writes the pixels of `area` that cover a stale cell; `stale` has a word for each picture row. */
void shrink_draw(const struct picture *picture, const uint64_t *stale,
                 const struct surface *surface, struct rect area);
