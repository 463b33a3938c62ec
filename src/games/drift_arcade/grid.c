#include "grid.h"

#include <string.h>

#include "coinop/mask/bodies.h"

#define ROOM 5
#define REACH (ORB_RADIUS + ROOM)

/* The orb at every offset up to ROOM. */
static struct mask padded_orb(const struct game_masks *masks)
{
	struct mask padded;

	mask_init(&padded, 2 * REACH, 2 * REACH);
	for (int y = 0; y <= 2 * ROOM; y++)
		for (int x = 0; x <= 2 * ROOM; x++)
			mask_draw(&padded, masks->of[SPRITE_ORB], x, y);
	return padded;
}

static struct rect box_at(int node)
{
	struct point at = node_center(node);

	return (struct rect){at.x - REACH, at.y - REACH, 2 * REACH, 2 * REACH};
}

/* The columns and rows of the nodes whose boxes meet another. */
static struct rect nodes_near(struct rect box)
{
	int left = floor_div(box.x - REACH, NODE_GAP) + 1;
	int top = floor_div(box.y - REACH, NODE_GAP) + 1;
	int right = floor_div(box.x + box.width + REACH - 1, NODE_GAP);
	int bottom = floor_div(box.y + box.height + REACH - 1, NODE_GAP);

	return rect_intersect((struct rect){left, top, right - left + 1, bottom - top + 1},
	                      (struct rect){0, 0, NODE_COLUMNS, NODE_COUNT / NODE_COLUMNS});
}

/* The padded orb at some of the nodes, as bodies. */
struct probes {
	int16_t x[NODE_COUNT], y[NODE_COUNT];
	uint16_t node[NODE_COUNT];
};

static int probe_open_nodes(struct probes *probes, const struct grid *grid, struct rect nodes)
{
	int count = 0;

	for (int row = nodes.y; row < nodes.y + nodes.height; row++) {
		for (int column = nodes.x; column < nodes.x + nodes.width; column++) {
			int node = row * NODE_COLUMNS + column;

			if (!grid->open[node])
				continue;
			probes->x[count] = (int16_t)(column * NODE_GAP - REACH);
			probes->y[count] = (int16_t)(row * NODE_GAP - REACH);
			probes->node[count++] = (uint16_t)node;
		}
	}
	return count;
}

/* Closes the nodes where the orb touches any frame of an obstacle. */
static void close_nodes(struct grid *grid, const struct mask *orb, const struct mask *frames,
                        int frame_count, struct rect box)
{
	struct probes probes;
	uint16_t hits[NODE_COUNT];
	struct bodies orbs = {orb, probes.x, probes.y, NULL,
	                      probe_open_nodes(&probes, grid, nodes_near(box))};

	for (int frame = 0; frame < frame_count; frame++) {
		int count = mask_overlaps_many(&frames[frame], (struct point){box.x, box.y}, &orbs,
		                               hits);

		for (int i = 0; i < count; i++) {
			grid->open[probes.node[hits[i]]] = false;
			probes.x[hits[i]] = BODY_ABSENT;
		}
	}
}

void drift_arcade_grid_reset(struct grid *grid, const struct level *level,
                             const struct game_masks *masks)
{
	struct mask orb = padded_orb(masks);

	for (int node = 0; node < NODE_COUNT; node++) {
		struct rect box = box_at(node);

		grid->open[node] = box.x >= -1 && box.x + box.width <= level->width + 1 &&
		                   box.y >= -1 && box.y + box.height <= level->height + 1;
	}
	for (int row = 0; row < TILE_ROWS; row++)
		for (int column = 0; column < TILE_COLUMNS; column++)
			close_nodes(grid, &orb, &level->terrain.tiles[row][column], 1,
			            (struct rect){column * TILE_SIZE, row * TILE_SIZE, TILE_SIZE,
			                          TILE_SIZE});
}

void drift_arcade_grid_add_spinner(struct grid *grid, struct pose hub,
                                   const struct game_masks *masks)
{
	struct mask orb = padded_orb(masks);

	close_nodes(grid, &orb, masks->of[hub.sprite], drift_arcade_sprites[hub.sprite].frames,
	            pose_box(hub));
}

/* Breadth first. The walls close the outermost nodes, so an open one has all its neighbours. */
void drift_arcade_grid_flood(const struct grid *grid, struct point from,
                             uint16_t lengths[NODE_COUNT])
{
	static const int straight[] = {1, -1, NODE_COLUMNS, -NODE_COLUMNS};
	static const int diagonal[] = {NODE_COLUMNS + 1, NODE_COLUMNS - 1, -NODE_COLUMNS + 1,
	                               -NODE_COLUMNS - 1};
	uint16_t queue[NODE_COUNT] = {(uint16_t)node_at(from)};
	int queued = grid->open[queue[0]];

	memset(lengths, 0xff, NODE_COUNT * sizeof(*lengths));
	lengths[queue[0]] = 0;
	for (int done = 0; done < queued; done++) {
		for (int way = 0; way < DRIFT_HEADINGS; way++) {
			int next = queue[done] + (way < 4 ? straight[way] : diagonal[way - 4]);
			int length = lengths[queue[done]] + (way < 4 ? NODE_GAP : NODE_GAP * 3 / 2);

			if (!grid->open[next] || length >= lengths[next])
				continue;
			if (lengths[next] == UNREACHED)
				queue[queued++] = (uint16_t)next;
			lengths[next] = (uint16_t)length;
		}
	}
}
