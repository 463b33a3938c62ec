#include "player_map.h"

#include <string.h>

#define COLUMNS DRIFT_MAP_COLUMNS
#define NODE_COLUMNS DRIFT_MAP_NODE_COLUMNS
#define NODE_GAP 4
#define MAX_ROUNDS 4 /* of relaxing, each of which finds routes that double back once more */

/* The costs of a pixel of flight, beside DRIFT_COST_UNIT in the open. */
#define GRAZING_COST 2
#define SPINNER_COST 20
#define CRAMPED_COST 40 /* with no gap at all */
#define ROCK_COST 200

/* An optional goal is worth a detour only if it is so many pixels nearer than the others. */
#define DARE_HANDICAP 20

static int cell_at(struct point at)
{
	return (clamp_int(at.y, 0, DRIFT_MAP_HEIGHT - 1) / 2 + 2) * COLUMNS +
	       clamp_int(at.x, 0, DRIFT_MAP_WIDTH - 1) / 2 + 2;
}

static int node_at(struct point at)
{
	return clamp_int(at.y + NODE_GAP / 2, 0, DRIFT_MAP_HEIGHT - 1) / NODE_GAP * NODE_COLUMNS +
	       clamp_int(at.x + NODE_GAP / 2, 0, DRIFT_MAP_WIDTH - 1) / NODE_GAP;
}

static void mark_rock(struct drift_map *map, const struct mask *mask, struct point center)
{
	struct point corner = {center.x - mask->width / 2, center.y - mask->height / 2};

	for (int y = wrap_int(corner.y, 2); y < mask->height; y += 2) {
		for (int x = wrap_int(corner.x, 2); x < mask->width; x += 2) {
			if (!mask_get(mask, x, y))
				continue;

			int cell = cell_at((struct point){corner.x + x, corner.y + y});

			if (!map->drilled[cell])
				map->distance[cell] = 0;
		}
	}
}

/* One pass of the 5-7-11 chamfer transform along a row: forward for a `way` of 1, or backward. */
static inline void spread(uint8_t *cell, int count, int way)
{
	for (int row = way * COLUMNS; count > 0; count--, cell += way) {
		int straight = min_int(cell[-way], cell[-row]) + 5;
		int diagonal = min_int(cell[-row - 1], cell[-row + 1]) + 7;
		int knight = min_int(min_int(cell[-row - 2], cell[-row + 2]),
		                     min_int(cell[-2 * row - 1], cell[-2 * row + 1])) +
		             11;

		*cell = (uint8_t)min_int(min_int(*cell, straight), min_int(diagonal, knight));
	}
}

void drift_map_survey(struct drift_map *map, const struct drift_sight *sight,
                      const struct game_masks *masks)
{
	int count = sight->width / 2;

	memset(map->distance, UINT8_MAX, sizeof(map->distance));
	for (int i = 0; i < sight->rock_count; i++)
		mark_rock(map, pose_mask(sight->rocks[i], masks), sight->rocks[i].at);
	for (int y = 0; y < sight->height; y += 2)
		spread(&map->distance[cell_at((struct point){0, y})], count, 1);
	for (int y = sight->height - 1; y >= 0; y -= 2)
		spread(&map->distance[cell_at((struct point){sight->width - 1, y})], count, -1);
}

void drift_map_track(struct drift_map *map, const struct drift_sight *sight)
{
	struct point at = sight->orb.at;
	int radius = sight->drill_radius;

	for (int heading = 0; heading < DRIFT_HEADINGS; heading++)
		map->visited[node_at(drift_step_along(at, heading, NODE_GAP))] = true;
	for (int y = -radius; sight->drill_ticks > 0 && y <= radius; y += 2)
		for (int x = -radius; x <= radius; x += 2)
			if (x * x + y * y < radius * radius)
				map->drilled[cell_at((struct point){at.x + x, at.y + y})] = true;
}

/* Rock is sampled, so its edge is on average a pixel nearer than the nearest sample. */
static int rock_gap(const struct drift_map *map, const struct drift_sight *sight, struct point at)
{
	return 2 * map->distance[cell_at(at)] - (sight->radius + 1) * DRIFT_GAP_UNIT;
}

int drift_map_gap(const struct drift_map *map, const struct drift_sight *sight, struct point at)
{
	int wall = min_int(min_int(at.x, sight->width - at.x), min_int(at.y, sight->height - at.y));

	wall = (wall - sight->radius) * DRIFT_GAP_UNIT;
	return sight->drill_ticks > DRIFT_TICKS_PER_SECOND
	               ? wall
	               : min_int(wall, rock_gap(map, sight, at));
}

bool drift_map_would_graze(const struct drift_map *map, const struct drift_sight *sight,
                           struct point at, int gap)
{
	return gap >= 0 && !map->visited[node_at(at)] &&
	       rock_gap(map, sight, at) < sight->graze_gap * DRIFT_GAP_UNIT;
}

static int price_at(const struct drift_map *map, const struct drift_sight *sight,
                    const struct drift_intent *intent, struct point at)
{
	int gap = drift_map_gap(map, sight, at);
	int price = DRIFT_COST_UNIT;

	if (gap < 0)
		return ROCK_COST;
	if (intent->grazes && drift_map_would_graze(map, sight, at, gap))
		price = GRAZING_COST;
	if (gap < intent->margin)
		price += CRAMPED_COST * (intent->margin - gap) * (intent->margin - gap) /
		         (intent->margin * intent->margin);
	return price;
}

/* The way around a spinner is worth a detour. */
static void price_spinner(uint8_t *prices, struct point hub, int radius)
{
	for (int y = -radius; y <= radius; y += NODE_GAP) {
		for (int x = -radius; x <= radius; x += NODE_GAP) {
			uint8_t *price = &prices[node_at((struct point){hub.x + x, hub.y + y})];

			if (*price > 0 && x * x + y * y < radius * radius)
				*price = (uint8_t)max_int(*price, SPINNER_COST);
		}
	}
}

/* Lowers each node's cost to that by way of the neighbours before it, in one order of reading. */
static inline bool relax(uint16_t *cost, const uint8_t *prices, int count, int way)
{
	int row = way * NODE_COLUMNS;
	bool changed = false;

	for (int node = way > 0 ? 0 : count - 1; node >= 0 && node < count; node += way) {
		if (prices[node] == 0)
			continue;

		int straight =
			min_int(cost[node - way], cost[node - row]) + prices[node] * NODE_GAP;
		int diagonal =
			min_int(cost[node - row - 1], cost[node - row + 1]) + prices[node] * 45 / 8;
		int best = min_int(straight, diagonal);

		if (best < cost[node]) {
			cost[node] = (uint16_t)best;
			changed = true;
		}
	}
	return changed;
}

void drift_map_price(struct drift_map *map, const struct drift_sight *sight,
                     const struct drift_intent *intent)
{
	uint8_t prices[DRIFT_MAP_NODES] = {0}; /* 0 on the border and beyond */
	int count = sight->height / NODE_GAP * NODE_COLUMNS;

	for (int y = NODE_GAP; y + NODE_GAP <= sight->height; y += NODE_GAP)
		for (int x = NODE_GAP; x + NODE_GAP <= sight->width; x += NODE_GAP)
			prices[y / NODE_GAP * NODE_COLUMNS + x / NODE_GAP] =
				(uint8_t)price_at(map, sight, intent, (struct point){x, y});
	for (int i = 0; i < sight->mover_count; i++)
		if (sight->movers[i].spin)
			price_spinner(prices, sight->movers[i].body.at,
			              sight->movers[i].radius + sight->radius);
	memset(map->cost, 0xff, sizeof(map->cost));
	for (int i = 0; i < intent->goal_count; i++)
		map->cost[node_at(intent->goals[i].at)] = intent->goals[i].kind == DRIFT_GOAL_DARE
		                                                  ? DARE_HANDICAP * DRIFT_COST_UNIT
		                                                  : 0;
	for (int round = 0; round < MAX_ROUNDS; round++) {
		relax(map->cost, prices, count, 1);
		if (!relax(map->cost, prices, count, -1))
			break;
	}
}

int drift_map_cost(const struct drift_map *map, struct point fine)
{
	const int span = NODE_GAP * DRIFT_FINE;
	int x = clamp_int(fine.x, 0, (DRIFT_MAP_WIDTH - NODE_GAP) * DRIFT_FINE - 1);
	int y = clamp_int(fine.y, 0, (DRIFT_MAP_HEIGHT - NODE_GAP) * DRIFT_FINE - 1);
	const uint16_t *cost = &map->cost[y / span * NODE_COLUMNS + x / span];
	int upper = cost[0] + (cost[1] - cost[0]) * (x % span) / span;
	int lower = cost[NODE_COLUMNS] +
	            (cost[NODE_COLUMNS + 1] - cost[NODE_COLUMNS]) * (x % span) / span;

	return upper + (lower - upper) * (y % span) / span;
}
