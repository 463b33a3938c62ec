/* The last canvas, turned to lie as it does on the screen, and which cells each new one changes. */
#pragma once

#include "coinop/gfx/canvas.h"
#include "kernels.h"

#define PICTURE_MAX_SIZE CANVAS_WIDTH

struct picture {
	alignas(64) uint32_t pixels[CANVAS_WIDTH * CANVAS_HEIGHT];
	uint32_t band[BAND_ROWS * PICTURE_MAX_SIZE]; /* turned rows on their way in */
	uint64_t changed[PICTURE_MAX_SIZE];          /* by the last update: a bit for each cell */
	struct point size;
};

/* Pixels from `first` up to `end`, within a row. */
struct changed_run {
	int first, end;
};

/* `size` must be that of the canvas, turned clockwise by `rotate` degrees. */
void picture_update(struct picture *picture, const struct canvas *canvas, int rotate);

/* Removes the leftmost run of neighbouring cells from a set that is not empty. */
static inline struct changed_run cells_take_run(uint64_t *cells)
{
	uint64_t carried = *cells + (*cells & -*cells);
	struct changed_run run = {__builtin_ctzll(*cells) * CELL_PIXELS,
	                          __builtin_ctzll(carried) * CELL_PIXELS};

	*cells &= carried;
	return run;
}
