#include "rotated_picture.h"

#include <string.h>

/* BAND_ROWS rows of the turned canvas. A band at a time stays in the first-level cache. */
static const uint32_t *turn_band(uint32_t *band, const struct canvas *canvas, int rotate, int top)
{
	const uint32_t *in = canvas->flat;
	int width = canvas_width(canvas), height = canvas_height(canvas);

	switch (rotate) {
	case 90:
		scale_kernels.transpose(band, height, in + (height - 1) * width + top, -width,
		                        height);
		return band;
	case 180:
		scale_kernels.mirror(band, in + (height - BAND_ROWS - top) * width,
		                     BAND_ROWS * width);
		return band;
	case 270:
		scale_kernels.transpose(band + (BAND_ROWS - 1) * height, -height,
		                        in + width - BAND_ROWS - top, width, height);
		return band;
	default:
		return in + top * width;
	}
}

static uint64_t update_row(uint32_t *kept, const uint32_t *row, int width)
{
	uint64_t changed = scale_kernels.compare(kept, row, width / CELL_PIXELS);

	for (uint64_t left = changed; left;) {
		struct changed_run run = cells_take_run(&left);

		memcpy(kept + run.first, row + run.first, (run.end - run.first) * sizeof(*row));
	}
	return changed;
}

void picture_update(struct picture *picture, const struct canvas *canvas, int rotate)
{
	int width = picture->size.x;

	for (int top = 0; top < picture->size.y; top += BAND_ROWS) {
		const uint32_t *row = turn_band(picture->band, canvas, rotate, top);

		for (int y = top; y < top + BAND_ROWS; y++, row += width)
			picture->changed[y] = update_row(picture->pixels + y * width, row, width);
	}
}
