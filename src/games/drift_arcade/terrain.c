#include "terrain.h"

/* The columns and rows of the tiles under a box. */
static struct rect tiles_under(struct rect box)
{
	int left = floor_div(box.x, TILE_SIZE);
	int top = floor_div(box.y, TILE_SIZE);
	int right = floor_div(box.x + box.width - 1, TILE_SIZE);
	int bottom = floor_div(box.y + box.height - 1, TILE_SIZE);

	return rect_intersect((struct rect){left, top, right - left + 1, bottom - top + 1},
	                      (struct rect){0, 0, TILE_COLUMNS, TILE_ROWS});
}

void drift_terrain_clear(struct terrain *terrain)
{
	for (int row = 0; row < TILE_ROWS; row++)
		for (int column = 0; column < TILE_COLUMNS; column++)
			mask_init(&terrain->tiles[row][column], TILE_SIZE, TILE_SIZE);
}

void drift_terrain_apply(struct terrain *terrain, mask_operation *operation,
                         const struct mask *mask, struct rect box)
{
	struct rect tiles = tiles_under(box);

	for (int row = tiles.y; row < tiles.y + tiles.height; row++)
		for (int column = tiles.x; column < tiles.x + tiles.width; column++)
			operation(&terrain->tiles[row][column], mask, box.x - column * TILE_SIZE,
			          box.y - row * TILE_SIZE);
}

bool drift_terrain_touches(const struct terrain *terrain, const struct mask *mask, struct rect box,
                           struct point *contact)
{
	struct rect tiles = tiles_under(box);

	for (int row = tiles.y; row < tiles.y + tiles.height; row++) {
		for (int column = tiles.x; column < tiles.x + tiles.width; column++) {
			struct point corner = {column * TILE_SIZE, row * TILE_SIZE};

			if (mask_contact_at(&terrain->tiles[row][column], corner, mask,
			                    (struct point){box.x, box.y}, contact))
				return true;
		}
	}
	return false;
}

static uint64_t tile_row(const struct terrain *terrain, int column, int y)
{
	if (column < 0 || column >= TILE_COLUMNS || y < 0 || y >= TILE_ROWS * TILE_SIZE)
		return 0;
	return mask_row(&terrain->tiles[y / TILE_SIZE][column], y % TILE_SIZE);
}

uint32_t drift_terrain_row(const struct terrain *terrain, int x, int y)
{
	int column = floor_div(x, TILE_SIZE);
	uint64_t both = tile_row(terrain, column, y) | tile_row(terrain, column + 1, y)
	                                                       << TILE_SIZE;

	return (uint32_t)(both >> (x - column * TILE_SIZE));
}
