/* Where the picture goes on a screen, and how large. */
#pragma once

#include "display/display.h"

#define PLACEMENT_MAX_SIZE 4096

/* The size of the canvas once it is turned. */
struct point placement_picture_size(enum layout layout, int rotate);

/* The look's layout, else that of the screen's shape once it is turned; landscape if square. */
enum layout placement_best_layout(struct point screen, const struct display_look *look);

/* A centred part of the screen, never empty, and at most PLACEMENT_MAX_SIZE either way. */
struct rect placement_area(struct point screen, enum layout layout,
                           const struct display_look *look);
