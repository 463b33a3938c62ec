#include "runs.h"

#include <stdlib.h>

#define OPAQUE 255
#define SHORTEST_GAP 8 /* between runs */

/* The run that starts at `left`, which is not clear. */
static struct sprite_run run_from(const uint32_t *row, int y, int left, int width)
{
	enum run_kind kind = RUN_OPAQUE;
	int right = left;

	while (right < width && row[right] >> 24 == OPAQUE)
		right++;
	for (int x = right; x < width && x < right + SHORTEST_GAP; x++) {
		uint32_t alpha = row[x] >> 24;

		if (alpha == 0)
			continue;
		if (alpha < OPAQUE)
			kind = RUN_TRANSLUCENT;
		else if (x > right && kind == RUN_OPAQUE)
			kind = RUN_CUTOUT;
		right = x + 1;
	}
	return (struct sprite_run){(uint16_t)y, (uint16_t)left, (uint16_t)right, (uint16_t)kind};
}

/* Returns how many. */
static int find_runs(struct sprite_runs *runs, const struct sprite *sprite)
{
	int count = 0;

	for (int frame = 0; frame < sprite->frames; frame++) {
		for (int y = 0; y < sprite->height; y++) {
			const uint32_t *row =
				&sprite->pixels[(y * sprite->frames + frame) * sprite->width];

			runs->first[frame * sprite->height + y] = count;
			for (int x = 0; x < sprite->width; x++) {
				if (row[x] >> 24) {
					runs->all[count] = run_from(row, y, x, sprite->width);
					runs->is_translucent |=
						runs->all[count].kind == RUN_TRANSLUCENT;
					x = runs->all[count++].right;
				}
			}
		}
	}
	return count;
}

struct sprite_runs *sprite_runs_create(const struct sprite *sprite)
{
	size_t rows = (size_t)sprite->frames * sprite->height;
	size_t most = rows * (sprite->width / SHORTEST_GAP + 1);
	struct sprite_runs *runs = malloc(sizeof(*runs) + (rows + 1) * sizeof(*runs->first));

	if (!runs)
		return NULL;
	*runs = (struct sprite_runs){sprite->pixels, sprite->width, sprite->height, sprite->frames,
	                             .all = reallocarray(NULL, most, sizeof(*runs->all))};
	if (!runs->all) {
		free(runs);
		return NULL;
	}
	runs->first[rows] = find_runs(runs, sprite);

	struct sprite_run *fewer = reallocarray(runs->all, runs->first[rows] + 1, sizeof(*fewer));

	if (fewer)
		runs->all = fewer;
	return runs;
}

void sprite_runs_destroy(struct sprite_runs *runs)
{
	if (runs)
		free(runs->all);
	free(runs);
}
