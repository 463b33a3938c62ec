#include "coinop/gfx/canvas.h"
#include "coinop/gfx/palette.h"
#include "collision.h"
#include "draw_shared.h"

void drift_draw_rim(struct canvas *canvas, const struct mask *mask, struct point corner,
                    struct point stretch)
{
	uint64_t rock[DRIFT_STRETCH_SIZE + 2]; /* with a pixel more on every side */
	uint64_t rim[DRIFT_STRETCH_SIZE];

	mask_get_rows(mask, stretch.x - 1, stretch.y - 1, ARRAY_LEN(rock), rock);
	for (int y = 0; y < DRIFT_STRETCH_SIZE; y++) {
		uint64_t row = rock[y + 1];
		uint64_t inner = rock[y] & rock[y + 2] & row << 1 & row >> 1;

		rim[y] = (row & ~inner) >> 1 & ((1u << DRIFT_STRETCH_SIZE) - 1);
	}
	canvas_stencil(canvas, rim, DRIFT_STRETCH_SIZE, corner.x + stretch.x, corner.y + stretch.y,
	               COLOR_YELLOW_2);
}
