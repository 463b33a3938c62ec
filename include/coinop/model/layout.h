/* The two shapes of the picture: 320x240 on a wide screen, and 240x320 on an upright one. */
#pragma once

#include "coinop/base/util.h"

/* Recordings store these values. */
enum layout {
	LAYOUT_LANDSCAPE,
	LAYOUT_PORTRAIT,
	LAYOUT_COUNT,
};

static inline struct rect layout_area(enum layout layout)
{
	if (layout == LAYOUT_PORTRAIT)
		return (struct rect){0, 0, 240, 320};
	return (struct rect){0, 0, 320, 240};
}
