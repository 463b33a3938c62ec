/* Decides where a sprite's picture comes from: the theme's folder, or the binary. */
#pragma once

#include "coinop/art/image.h"
#include "coinop/art/sprite.h"

/* On success the strip has exactly the size that the spec asks for. */
bool theme_load_strip(struct theme *theme, const struct sprite_spec *spec, struct image *strip,
                      struct error *error);
