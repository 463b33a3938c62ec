/* The sky behind every screen: layers of stars that sink and twinkle, a function of time alone. */
#pragma once

#include "coinop/gfx/canvas.h"

void starfield_draw(struct canvas *canvas, uint64_t tick);
