#include "hull.h"

/* The hull within this many pixels of the core's middle, each way, holds up the rest. */
#define SOCKET_REACH (CORE_SIZE / 2 + 1)

static const struct point sides[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

static int tile_at(int x, int y)
{
	return y / MASK_VALUE_SIZE * HULL_COLUMNS + x / MASK_VALUE_SIZE;
}

void invaders_hull_init(struct hull *hull, const struct mask *shape)
{
	for (int i = 0; i < HULL_TILES; i++) {
		mask_init(&hull->tiles[i], MASK_VALUE_SIZE, MASK_VALUE_SIZE);
		mask_draw(&hull->tiles[i], shape, -tile_corner(i).x, -tile_corner(i).y);
	}
}

bool invaders_hull_get(const struct hull *hull, int x, int y)
{
	return x >= 0 && y >= 0 && x < HULL_WIDTH && y < HULL_HEIGHT &&
	       mask_get(&hull->tiles[tile_at(x, y)], x % MASK_VALUE_SIZE, y % MASK_VALUE_SIZE);
}

uint64_t invaders_hull_row(const struct hull *hull, int x, int y)
{
	return mask_row(&hull->tiles[tile_at(x, y)], y % MASK_VALUE_SIZE);
}

bool invaders_hull_contact(const struct hull *hull, struct body body, struct point *contact)
{
	for (int i = HULL_TILES - 1; i >= 0; i--)
		if (mask_contact_at(&hull->tiles[i], tile_corner(i), body.mask, body.corner,
		                    contact))
			return true;
	return false;
}

void invaders_hull_bite(struct hull *hull, const struct mask *crater, struct point at)
{
	for (int i = 0; i < HULL_TILES; i++)
		dig_crater(&hull->tiles[i], crater, point_subtract(at, tile_corner(i)));
}

/* A flood fill from the core, a row of a tile at a time. `held` has a clear word all round it. */
struct flood {
	uint32_t solid[HULL_HEIGHT][HULL_COLUMNS];
	uint32_t held[HULL_HEIGHT + 2][HULL_COLUMNS + 2];
};

_Static_assert(MASK_VALUE_SIZE == 32, "a row of a tile is one word");

/* Returns whether the word gained a pixel. */
static bool flood_word(struct flood *flood, int column, int y)
{
	uint32_t *word = &flood->held[y + 1][column + 1];
	uint32_t reached = *word | word[-1] >> 31 | word[1] << 31 | flood->held[y][column + 1] |
	                   flood->held[y + 2][column + 1];
	uint32_t solid = flood->solid[y][column], before = *word;

	reached &= solid;
	do {
		*word = reached;
		reached |= (reached << 1 | reached >> 1) & solid;
	} while (reached != *word);
	return *word != before;
}

/* Down and then up, so that a straight limb takes one sweep whichever way it points. */
static bool flood_sweep(struct flood *flood)
{
	const int words = HULL_HEIGHT * HULL_COLUMNS;
	bool grew = false;

	for (int i = 0; i < words; i++)
		grew |= flood_word(flood, i % HULL_COLUMNS, i / HULL_COLUMNS);
	for (int i = words - 1; i >= 0; i--)
		grew |= flood_word(flood, i % HULL_COLUMNS, i / HULL_COLUMNS);
	return grew;
}

static void flood_start(struct flood *flood, const struct hull *hull)
{
	*flood = (struct flood){0};
	for (int y = 0; y < HULL_HEIGHT; y++)
		for (int column = 0; column < HULL_COLUMNS; column++)
			flood->solid[y][column] =
				(uint32_t)invaders_hull_row(hull, column * MASK_VALUE_SIZE, y);
	for (int y = CORE_Y - SOCKET_REACH; y < CORE_Y + SOCKET_REACH; y++) {
		for (int x = CORE_X - SOCKET_REACH; x < CORE_X + SOCKET_REACH; x++) {
			int column = x / MASK_VALUE_SIZE;

			flood->held[y + 1][column + 1] |=
				flood->solid[y][column] & UINT32_C(1) << x % MASK_VALUE_SIZE;
		}
	}
}

int invaders_hull_shed(struct hull *hull)
{
	struct flood flood;
	int shed = 0;

	flood_start(&flood, hull);
	while (flood_sweep(&flood))
		continue;
	for (int y = 0; y < HULL_HEIGHT; y++) {
		for (int column = 0; column < HULL_COLUMNS; column++) {
			uint32_t loose = flood.solid[y][column] & ~flood.held[y + 1][column + 1];

			for (; loose; loose &= loose - 1, shed++)
				mask_set(&hull->tiles[tile_at(column * MASK_VALUE_SIZE, y)],
				         __builtin_ctz(loose), y % MASK_VALUE_SIZE, false);
		}
	}
	return shed;
}

void invaders_hull_heal(struct hull *hull, const struct mask *shape)
{
	struct hull missing;

	invaders_hull_init(&missing, shape);
	for (int i = 0; i < HULL_TILES; i++) {
		for (int from = 0; from < HULL_TILES; from++) {
			int dx = tile_corner(from).x - tile_corner(i).x;
			int dy = tile_corner(from).y - tile_corner(i).y;

			for (int side = 0; side < ARRAY_LEN(sides); side++)
				mask_erase(&missing.tiles[i], &hull->tiles[from],
				           dx + sides[side].x, dy + sides[side].y);
		}
		mask_erase(&missing.tiles[i], &hull->tiles[i], 0, 0);
	}

	invaders_hull_init(hull, shape);
	for (int i = 0; i < HULL_TILES; i++)
		mask_erase(&hull->tiles[i], &missing.tiles[i], 0, 0);
}
