/*
 * Where the orb can go, sampled at a node every six pixels. A node is open if the orb has five
 * pixels of room there on every side, from all rock and from every frame of every spinner. A route
 * over open nodes therefore keeps two pixels of room, whatever the masks are. The other hazards
 * cross routes, and then leave them clear again.
 */
#pragma once

#include "level.h"

#define NODE_GAP 6
#define NODE_COLUMNS (FIELD_MAX_WIDTH / NODE_GAP + 2)
#define NODE_COUNT (NODE_COLUMNS * (FIELD_MAX_HEIGHT / NODE_GAP + 2))
#define UNREACHED UINT16_MAX

struct grid {
	bool open[NODE_COUNT];
};

static inline int node_at(struct point point)
{
	return (point.y + NODE_GAP / 2) / NODE_GAP * NODE_COLUMNS +
	       (point.x + NODE_GAP / 2) / NODE_GAP;
}

static inline struct point node_center(int node)
{
	return (struct point){node % NODE_COLUMNS * NODE_GAP, node / NODE_COLUMNS * NODE_GAP};
}

/* Opens all that is clear of the walls and the terrain. */
void drift_arcade_grid_reset(struct grid *grid, const struct level *level,
                             const struct game_masks *masks);
void drift_arcade_grid_add_spinner(struct grid *grid, struct pose hub,
                                   const struct game_masks *masks);

/* Gives each node the length of a route to it, in pixels, or UNREACHED. */
void drift_arcade_grid_flood(const struct grid *grid, struct point from,
                             uint16_t lengths[NODE_COUNT]);
