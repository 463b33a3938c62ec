/* A sprite's pixels as a byte each and a palette, with one frame at a time in full colour. */
#pragma once

#include "coinop/art/sprite.h"

/* NULL if it has more than 256 colours, or without memory. Release it with free(). */
struct indexed_strip *indexed_strip_create(const struct sprite *sprite);

/* The frame's rows, one after another. It costs nothing if the last call was for the same. */
const uint32_t *indexed_strip_expand(struct indexed_strip *strip, int frame);
