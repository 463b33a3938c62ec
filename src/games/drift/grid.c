#include "grid.h"

#include <string.h>

#include "coinop/mask/fit_map.h"

#define ROOM 4

static const int neighbors[DRIFT_HEADINGS] = {
	1,  DRIFT_COLUMNS + 1,  DRIFT_COLUMNS,  DRIFT_COLUMNS - 1,
	-1, -DRIFT_COLUMNS - 1, -DRIFT_COLUMNS, -DRIFT_COLUMNS + 1,
};

int drift_node_at(struct point point)
{
	int x = clamp_int(point.x + DRIFT_NODE_GAP / 2, 0, DRIFT_WIDTH);
	int y = clamp_int(point.y + DRIFT_NODE_GAP / 2, 0, DRIFT_HEIGHT);

	return y / DRIFT_NODE_GAP * DRIFT_COLUMNS + x / DRIFT_NODE_GAP;
}

struct point drift_node_center(int node)
{
	return (struct point){node % DRIFT_COLUMNS * DRIFT_NODE_GAP,
	                      node / DRIFT_COLUMNS * DRIFT_NODE_GAP};
}

/* The walls close the outermost nodes, so an open one has all eight neighbours. */
int drift_node_beside(int node, int heading)
{
	return node + neighbors[heading];
}

void drift_grid_reset(struct drift_grid *grid, int orb_sprite)
{
	int reach = drift_size_of(orb_sprite) / 2 + ROOM;

	for (int node = 0; node < DRIFT_NODES; node++) {
		struct point at = drift_node_center(node);

		grid->open[node] = at.x >= reach && at.x + reach <= DRIFT_WIDTH && at.y >= reach &&
		                   at.y + reach <= DRIFT_HEIGHT;
	}
}

void drift_grid_add(struct drift_grid *grid, const struct mask *orb, const struct drift_rock *rock,
                    const struct game_masks *masks)
{
	struct fit_map map = {0};
	struct point corner = drift_top_left(rock->sprite, rock->home);

	/* Room around the orb is the same as a rock that wanders that far. */
	fit_map_block(&map, orb, drift_rock_mask(rock, masks),
	              (struct rect){corner.x - ROOM, corner.y - ROOM, rock->track.x + 2 * ROOM + 1,
	                            rock->track.y + 2 * ROOM + 1});
	for (int node = 0; node < DRIFT_NODES; node++) {
		struct point at = drift_node_center(node);

		if (!fit_map_fits(&map, at.x - orb->width / 2, at.y - orb->height / 2))
			grid->open[node] = false;
	}
}

/*
 * Breadth first, so each node is visited once. A shorter way to a node that is already queued
 * still lowers its length, which keeps routes from zigzagging. Every reached node but a source
 * has a neighbour of lesser length, so walking downhill always ends at a source.
 */
int drift_grid_flood(const struct drift_grid *grid, const struct point *sources, int count,
                     struct drift_flood *flood)
{
	uint16_t queue[DRIFT_NODES];
	int queued = 0;

	memset(flood->length, 0xff, sizeof(flood->length));
	for (int i = 0; i < count; i++) {
		int node = drift_node_at(sources[i]);

		if (grid->open[node] && flood->length[node] == DRIFT_UNREACHED) {
			flood->length[node] = 0;
			queue[queued++] = (uint16_t)node;
		}
	}
	for (int done = 0; done < queued; done++) {
		int node = queue[done];

		for (int heading = 0; heading < DRIFT_HEADINGS; heading++) {
			int next = drift_node_beside(node, heading);
			int length = flood->length[node] + drift_node_spacing(heading);

			if (!grid->open[next] || length >= flood->length[next])
				continue;
			if (flood->length[next] == DRIFT_UNREACHED)
				queue[queued++] = (uint16_t)next;
			flood->length[next] = (uint16_t)length;
		}
	}
	return queued;
}
