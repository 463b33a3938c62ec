/* What a screen should show, worked out one pixel at a time, with none of the scaler's code. */
#pragma once

#include "display/display.h"
#include "display/scaling/surface.h"

/* Writes every pixel of the surface, for a picture that is placed at `area`. */
void reference_draw(const struct surface *surface, const struct canvas *canvas,
                    const struct display_look *look, struct rect area);
