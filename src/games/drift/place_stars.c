/* Stars go where the flood reached: deep in a hollow rock, or in the open and well apart. */

#include "planner.h"

#define TRIES 200
#define CANDIDATES 6
#define LEAST_SPACING 28

/* A place is sheltered when the rock lies in at least this many of the eight directions. */
#define SHELTERED_SIDES 5
#define RAY_STRIDE 3

/* To the nearest star, or to the start. */
static int spacing_at(const struct drift_level *level, struct point at)
{
	int spacing = drift_distance(at, level->start) - drift_size_of(level->pace.orb) / 2;

	for (int i = 0; i < level->star_count; i++)
		spacing = min_int(spacing, drift_distance(at, level->stars[i].at));
	return spacing;
}

static bool ray_hits(const struct mask *mask, struct point at, int heading)
{
	while (at.x >= 0 && at.x < mask->width && at.y >= 0 && at.y < mask->height) {
		if (mask_get(mask, at.x, at.y))
			return true;
		at = drift_step_along(at, heading, RAY_STRIDE);
	}
	return false;
}

static int sides_around(const struct mask *mask, struct point at)
{
	int sides = 0;

	for (int heading = 0; heading < DRIFT_HEADINGS; heading++)
		sides += ray_hits(mask, at, heading);
	return sides;
}

bool drift_place_sheltered_star(struct drift_level *level, const struct drift_flood *flood,
                                const struct drift_rock *rock, const struct mask *rock_mask)
{
	struct point corner = drift_top_left(rock->sprite, rock->home);
	struct point best = {0};
	int best_depth = 0;

	/* A gate has no back, so its deepest place is its middle. */
	int reach = rock->sprite == DRIFT_SPRITE_GATE ? DRIFT_NODE_GAP : rock_mask->width / 4;

	for (int node = 0; node < DRIFT_NODES; node++) {
		struct point at = drift_node_center(node);

		if (flood->length[node] == DRIFT_UNREACHED || flood->length[node] <= best_depth ||
		    !points_within(at, rock->home, reach))
			continue;
		if (sides_around(rock_mask, point_subtract(at, corner)) >= SHELTERED_SIDES &&
		    spacing_at(level, at) >= LEAST_SPACING) {
			best = at;
			best_depth = flood->length[node];
		}
	}
	if (best_depth == 0)
		return false;
	level->stars[level->star_count++] = (struct drift_star){.at = best, .sheltered = true};
	return true;
}

bool drift_place_open_star(struct drift_level *level, const struct drift_flood *flood,
                           struct rng *rng)
{
	struct point best = {0};
	int best_spacing = 0;
	int candidates = 0;

	for (int tries = 0; tries < TRIES && candidates < CANDIDATES; tries++) {
		int node = rng_range(rng, 0, DRIFT_NODES - 1);

		if (flood->length[node] == DRIFT_UNREACHED)
			continue;

		int spacing = spacing_at(level, drift_node_center(node));

		candidates += spacing >= LEAST_SPACING;
		if (spacing > best_spacing) {
			best = drift_node_center(node);
			best_spacing = spacing;
		}
	}
	if (candidates == 0)
		return false;
	level->stars[level->star_count++] = (struct drift_star){.at = best};
	return true;
}
