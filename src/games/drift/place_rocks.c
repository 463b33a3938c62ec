/*
 * Rocks are placed as if they were discs. A gap between two of them, or beside a wall, is either
 * plainly shut or comfortably wider than the orb, so that a player can read a level at a glance.
 */
#include <stdlib.h>

#include "planner.h"

#define TRIES 180
#define SHUT_GAP 8 /* at most */

struct disc {
	struct point center;
	int radius;
};

static struct disc disc_of(const struct drift_rock *rock)
{
	return (struct disc){
		{rock->home.x + rock->track.x / 2, rock->home.y + rock->track.y / 2},
		(drift_size_of(rock->sprite) + rock->track.x + rock->track.y) / 2,
	};
}

static int gap_between(struct disc a, struct disc b)
{
	return drift_distance(a.center, b.center) - a.radius - b.radius;
}

static int lane_width(const struct drift_level *level)
{
	return drift_size_of(level->pace.orb) + level->pace.slack;
}

/* The space before a hollow rock's mouth, which nothing else may take. */
static struct disc entrance_of(const struct drift_level *level, const struct drift_rock *rock)
{
	int radius = lane_width(level) / 2;
	int steps = drift_size_of(rock->sprite) / 2 + radius * 2 / 3;

	return (struct disc){drift_step_along(rock->home, 2 * rock->frame, steps), radius};
}

static bool spares_runway(const struct drift_level *level, struct disc disc)
{
	for (int steps = 0; steps <= DRIFT_RUNWAY; steps += DRIFT_RUNWAY / 4) {
		struct disc orb = {drift_step_along(level->start, level->start_heading, steps),
		                   lane_width(level) / 2 + 4};

		if (gap_between(disc, orb) < 0)
			return false;
	}
	return true;
}

static bool reads_clearly(const struct drift_level *level, int gap)
{
	return gap <= SHUT_GAP || gap >= lane_width(level);
}

static bool suits_walls(const struct drift_level *level, struct disc disc)
{
	int across = min_int(disc.center.x, DRIFT_WIDTH - disc.center.x);
	int down = min_int(disc.center.y, DRIFT_HEIGHT - disc.center.y);

	return reads_clearly(level, across - disc.radius) &&
	       reads_clearly(level, down - disc.radius);
}

static bool suits_neighbor(const struct drift_level *level, const struct drift_rock *rock,
                           const struct drift_rock *other)
{
	int gap = gap_between(disc_of(rock), disc_of(other));

	if (gap < 2 || (rock->sprite == other->sprite && rock->frame == other->frame))
		return false;
	if (drift_rock_is_hollow(other) &&
	    gap_between(disc_of(rock), entrance_of(level, other)) < 0)
		return false;
	if (drift_rock_is_hollow(rock) && gap_between(disc_of(other), entrance_of(level, rock)) < 0)
		return false;
	return drift_rock_drifts(other) || reads_clearly(level, gap);
}

static bool has_room(const struct drift_level *level, const struct drift_rock *rock)
{
	if (!suits_walls(level, disc_of(rock)) || !spares_runway(level, disc_of(rock)))
		return false;
	for (int i = 0; i < level->rock_count; i++)
		if (!suits_neighbor(level, rock, &level->rocks[i]))
			return false;
	return true;
}

/* A point with at least `inset` to every wall. */
static struct point random_point(struct rng *rng, int inset)
{
	int x = rng_range(rng, inset, DRIFT_WIDTH - inset);
	int y = rng_range(rng, inset, DRIFT_HEIGHT - inset);

	return (struct point){x, y};
}

static struct drift_rock propose_hollow(const struct drift_level *level, struct rng *rng)
{
	/* Narrow mouths come first. A beginner is spared them, and the orb outgrows them. */
	static const int narrowest[DRIFT_ORB_SIZES] = {
		DRIFT_SPRITE_COVE, DRIFT_SPRITE_COVE, DRIFT_SPRITE_HOOK,
		DRIFT_SPRITE_BAY,  DRIFT_SPRITE_BAY,
	};
	int least = level->number == 1 ? DRIFT_SPRITE_BAY
	                               : narrowest[level->pace.orb - DRIFT_SPRITE_ORB];
	struct drift_rock rock = {.sprite = rng_range(rng, least, DRIFT_SPRITE_RING)};

	rock.home = random_point(rng, drift_size_of(rock.sprite) / 2 - 2);

	/* It opens toward the middle, up or down only where that leaves room to come in. */
	int dx = DRIFT_WIDTH / 2 - rock.home.x;
	int dy = DRIFT_HEIGHT / 2 - rock.home.y;
	bool upright = abs(dy) > 24 && rng_chance(rng, 60);

	rock.frame = (upright ? drift_heading_of(0, dy, 0) : drift_heading_of(dx, 0, 0)) / 2;
	return rock;
}

/* An island has a lane to every wall; any other rock may be partly sunk in one. */
struct solid_kind {
	int least_sprite, most_sprite;
	bool island;
};

static struct drift_rock propose_solid(const struct drift_level *level, struct solid_kind kind,
                                       struct rng *rng)
{
	struct drift_rock rock = {.sprite = rng_range(rng, kind.least_sprite, kind.most_sprite)};
	int size = drift_size_of(rock.sprite);

	rock.frame = rng_range(rng, 0, drift_sprites[rock.sprite].frames - 1);
	rock.home = random_point(rng, kind.island ? size / 2 + lane_width(level) : size / 3);
	return rock;
}

static struct drift_rock propose_drifter(const struct drift_level *level, bool island,
                                         struct rng *rng)
{
	struct solid_kind kind = {DRIFT_SPRITE_PEBBLE, DRIFT_SPRITE_ROCK, island};
	struct drift_rock rock = propose_solid(level, kind, rng);
	int length = rng_range(rng, 20, 40);

	rock.track = rng_chance(rng, 50) ? (struct point){length, 0} : (struct point){0, length};
	if (!island)
		rock.home = random_point(rng, (drift_size_of(rock.sprite) + length) / 2);
	rock.home = (struct point){rock.home.x - rock.track.x / 2, rock.home.y - rock.track.y / 2};
	rock.ticks_per_pixel = rng_range(rng, 3, 5);
	return rock;
}

/*
 * Hollows go first, then drifters, then the rest. Each tries for the open field before the walls,
 * and gets smaller as room runs out.
 */
static struct drift_rock propose(const struct drift_level *level, int slot, int tries,
                                 struct rng *rng)
{
	static const struct solid_kind kinds[] = {
		{DRIFT_SPRITE_PLANET, DRIFT_SPRITE_RINGED, true},
		{DRIFT_SPRITE_PLANET, DRIFT_SPRITE_RINGED, false},
		{DRIFT_SPRITE_ROCK, DRIFT_SPRITE_BOULDER, true},
		{DRIFT_SPRITE_PEBBLE, DRIFT_SPRITE_ROCK, true},
		{DRIFT_SPRITE_MOON, DRIFT_SPRITE_CRAG, false},
		{DRIFT_SPRITE_PEBBLE, DRIFT_SPRITE_MOON, false},
	};
	int solid = slot - level->pace.hollows - level->pace.drifters;

	if (slot < level->pace.hollows)
		return propose_hollow(level, rng);
	if (solid < 0)
		return propose_drifter(level, slot == level->pace.hollows && tries < TRIES / 2,
		                       rng);

	/* Only the first and the fourth try to be large. */
	int first = solid == 0 || solid == 3 ? 0 : 2;

	return propose_solid(level, kinds[first + tries * (ARRAY_LEN(kinds) - first) / TRIES], rng);
}

bool drift_place_rock(struct drift_level *level, int slot, struct rng *rng)
{
	for (int tries = 0; tries < TRIES; tries++) {
		struct drift_rock rock = propose(level, slot, tries, rng);

		if (has_room(level, &rock)) {
			level->rocks[level->rock_count++] = rock;
			return true;
		}
	}
	return false;
}

void drift_place_start(struct drift_level *level, struct rng *rng)
{
	struct point anywhere = random_point(rng, lane_width(level));

	level->start = drift_node_center(drift_node_at(anywhere));
	level->start_heading = drift_heading_of(DRIFT_WIDTH / 2 - level->start.x, 0, 0);
}
