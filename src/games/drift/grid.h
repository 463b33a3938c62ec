/*
 * The navigation grid: where the orb can go. It samples the fit map at a node every four pixels,
 * and a node is open if the orb has four pixels of room there on every side. Each pixel on the way
 * between two neighbouring nodes is within two of one of them, so a route over open nodes always
 * keeps two pixels of room, whatever the masks are.
 */
#pragma once

#include "level.h"

#define DRIFT_NODE_GAP 4
#define DRIFT_COLUMNS (DRIFT_WIDTH / DRIFT_NODE_GAP + 1)
#define DRIFT_NODES (DRIFT_COLUMNS * (DRIFT_HEIGHT / DRIFT_NODE_GAP + 1))
#define DRIFT_UNREACHED UINT16_MAX

struct drift_grid {
	bool open[DRIFT_NODES];
};

/* A flood fill: for each node, the length in pixels of a route to it; never less than the true
 * length. */
struct drift_flood {
	uint16_t length[DRIFT_NODES];
};

/* The nearest node, to any point. */
int drift_node_at(struct point point);
struct point drift_node_center(int node);

/* The node must be open. */
int drift_node_beside(int node, int heading);

/* The pixels to that neighbour, rounded up. */
static inline int drift_node_spacing(int heading)
{
	return heading % 2 ? DRIFT_NODE_GAP * 3 / 2 : DRIFT_NODE_GAP;
}

/* Opens all that is clear of the walls. */
void drift_grid_reset(struct drift_grid *grid, int orb_sprite);

/* Closes all that is near the rock, anywhere on its track. */
void drift_grid_add(struct drift_grid *grid, const struct mask *orb, const struct drift_rock *rock,
                    const struct game_masks *masks);

/* Measures from the nearest of the sources, and returns how many nodes it reached. */
int drift_grid_flood(const struct drift_grid *grid, const struct point *sources, int count,
                     struct drift_flood *flood);
