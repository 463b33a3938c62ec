#include "ink.h"

struct ink ink_measure(const struct canvas *canvas, uint32_t color)
{
	struct point low = {CANVAS_WIDTH, CANVAS_HEIGHT};
	struct point high = {-1, -1};
	int count = 0;

	for (int y = 0; y < CANVAS_HEIGHT; y++) {
		for (int x = 0; x < CANVAS_WIDTH; x++) {
			uint32_t pixel = canvas->pixels[y][x];

			if (color == ANY_INK ? pixel == 0 : pixel != color)
				continue;
			low = (struct point){min_int(low.x, x), min_int(low.y, y)};
			high = (struct point){max_int(high.x, x), max_int(high.y, y)};
			count++;
		}
	}
	return (struct ink){count, {low.x, low.y, high.x - low.x + 1, high.y - low.y + 1}};
}
