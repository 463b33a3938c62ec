/*
 * The simulated player's picture of the field: how far each place is from rock or a wall, to about
 * a pixel, and what it would cost to go from there to a goal. It is made from sights alone.
 */
#pragma once

#include "sight.h"

#define DRIFT_MAP_WIDTH 320
#define DRIFT_MAP_HEIGHT 272

/* Distances are kept for every second pixel, with a border of two cells; costs for every fourth. */
#define DRIFT_MAP_COLUMNS (DRIFT_MAP_WIDTH / 2 + 4)
#define DRIFT_MAP_CELLS (DRIFT_MAP_COLUMNS * (DRIFT_MAP_HEIGHT / 2 + 4))
#define DRIFT_MAP_NODE_COLUMNS (DRIFT_MAP_WIDTH / 4)
#define DRIFT_MAP_NODES (DRIFT_MAP_NODE_COLUMNS * (DRIFT_MAP_HEIGHT / 4))

/* Gaps are in fifths of a pixel, and a cost is in eighths of a pixel of safe flight. */
#define DRIFT_GAP_UNIT 5
#define DRIFT_COST_UNIT 8

struct drift_map {
	uint8_t distance[DRIFT_MAP_CELLS]; /* in fifths of a cell */
	bool drilled[DRIFT_MAP_CELLS];
	bool visited[DRIFT_MAP_NODES]; /* so the rim beside it has paid */
	uint16_t cost[DRIFT_MAP_NODES];
};

/* How the player means to fly for now. */
struct drift_intent {
	int margin;  /* the gap that feels safe */
	bool grazes; /* it goes out of its way for them */
	int goal_count;
	struct drift_seen_goal goals[DRIFT_SIGHT_MAX_GOALS];
};

void drift_map_survey(struct drift_map *map, const struct drift_sight *sight,
                      const struct game_masks *masks);

/* Remembers where the orb is seen, and what it drills. */
void drift_map_track(struct drift_map *map, const struct drift_sight *sight);

void drift_map_price(struct drift_map *map, const struct drift_sight *sight,
                     const struct drift_intent *intent);

/* Between rock or a wall and an orb at this place. */
int drift_map_gap(const struct drift_map *map, const struct drift_sight *sight, struct point at);

bool drift_map_would_graze(const struct drift_map *map, const struct drift_sight *sight,
                           struct point at, int gap);

/* To the nearest goal, from a fine position. */
int drift_map_cost(const struct drift_map *map, struct point fine);
