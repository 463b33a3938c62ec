/* Measures what has been drawn on a canvas that was cleared to black. */
#pragma once

#include "coinop/gfx/canvas.h"

#define ANY_INK UINT32_MAX

struct ink {
	int count;
	struct rect bounds;
};

struct ink ink_measure(const struct canvas *canvas, uint32_t color);
