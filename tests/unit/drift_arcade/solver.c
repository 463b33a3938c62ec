#include "solver.h"

#include <string.h>

#include "rig.h"

#define CELL 4
#define COLUMNS (FIELD_MAX_WIDTH / CELL + 2)
#define CELLS (COLUMNS * (FIELD_MAX_HEIGHT / CELL + 2))
#define FAR 9999

#define MOVE_TICKS 4
#define SAFE_MOVES 8 /* that it must be able to fly on after a prize */
#define ERA_MOVES 6  /* a cell is tried once in each era */
#define ERAS 24
#define MAX_NODES 200000
#define PRIZE_REACH 10
#define ATTEMPTS 24

/* A move that is yet to be tried, and after that its outcome. */
struct node {
	int parent;
	struct drift_orb orb;
	int moves;
	int arrival; /* the move that took a prize, or 0 */
	int next;    /* in its bucket */
};

static int attempt; /* each breaks ties, weighs time and keeps clear in a way of its own */
static bool clear[CELLS];
static int distances[CELLS]; /* to a prize, in cells */
static struct node nodes[MAX_NODES];
static int node_count;
static int buckets[2 * FAR]; /* a queue by estimated length; 0 ends a list */
static int lowest_bucket, highest_bucket;
static bool tried[2][ERAS][CELLS];

static int cell_at(struct point at)
{
	return (at.y + CELL / 2) / CELL * COLUMNS + (at.x + CELL / 2) / CELL;
}

/* A close zone stands in for the orb, which leaves room for what happens within a tick. */
static struct pose body_at(struct point at)
{
	return (struct pose){SPRITE_ZONE, attempt % 3 == 2 ? ZONE_CLOSE_SHRUNK : ZONE_CLOSE, at};
}

static bool is_clear(struct point at)
{
	const struct level *level = &game->level;
	struct point contact;

	return at.x > ORB_RADIUS && at.x < level->width - ORB_RADIUS && at.y > ORB_RADIUS &&
	       at.y < level->height - ORB_RADIUS &&
	       !drift_terrain_touches(&level->terrain, pose_mask(body_at(at), &kit.art.masks),
	                              pose_box(body_at(at)), &contact);
}

static bool is_wanted(const struct prize *prize)
{
	return prize->needed && prize_is_shown(&game->level, prize);
}

static void measure_distances(void)
{
	static int queue[CELLS];
	const int sides[] = {1, -1, COLUMNS, -COLUMNS};
	int queued = 0;

	for (int cell = 0; cell < CELLS; cell++)
		distances[cell] = FAR;
	for (int i = 0; i < game->level.prize_count; i++) {
		if (is_wanted(&game->level.prizes[i])) {
			queue[queued] = cell_at(game->level.prizes[i].at);
			distances[queue[queued++]] = 0;
		}
	}
	for (int done = 0; done < queued; done++) {
		for (int side = 0; side < ARRAY_LEN(sides); side++) {
			int next = queue[done] + sides[side];

			if (distances[next] != FAR)
				continue;
			distances[next] = distances[queue[done]] + 1;
			if (clear[next])
				queue[queued++] = next;
		}
	}
}

static bool takes_prize(struct point at)
{
	for (int i = 0; distances[cell_at(at)] < PRIZE_REACH && i < game->level.prize_count; i++)
		if (is_wanted(&game->level.prizes[i]) &&
		    drift_distance(at, game->level.prizes[i].at) <= PRIZE_REACH)
			return true;
	return false;
}

static bool try_move(struct node *node)
{
	const struct level *level = &game->level;
	struct point contact;

	drift_steer(&node->orb, drift_controls_for(node->orb.heading));
	for (int tick = (node->moves - 1) * MOVE_TICKS + 1; tick <= node->moves * MOVE_TICKS;
	     tick++) {
		drift_thrust(&node->orb, speed_after(level, game->phase_ticks + tick));
		while (drift_spend_step(&node->orb))
			node->orb.at = drift_step_along(node->orb.at, node->orb.heading, 1);
		if (!is_clear(node->orb.at))
			return false;
		for (int i = 0; i < level->hazard_count; i++)
			if (drift_hazard_hits(&level->hazards[i], level->clock + tick,
			                      body_at(node->orb.at), &kit.art.masks, &contact))
				return false;
	}
	if (!node->arrival && takes_prize(node->orb.at))
		node->arrival = node->moves;
	return true;
}

static void queue_moves(int parent)
{
	int stride = game->level.pace.speed * MOVE_TICKS / DRIFT_TICKS_PER_SECOND + 1;

	for (int i = 0; i < DRIFT_HEADINGS && node_count < MAX_NODES; i++) {
		int heading = (i + 3 * attempt) % DRIFT_HEADINGS;
		struct node node = nodes[parent];
		struct point end =
			drift_step_along(node.orb.at, heading, min_int(stride, ORB_RADIUS));
		int bucket = node.arrival
		                     ? SAFE_MOVES - (node.moves - node.arrival)
		                     : SAFE_MOVES + distances[cell_at(end)] +
		                               node.moves * stride * (2 + attempt % 2) / (4 * CELL);

		node.parent = parent;
		node.orb.heading = heading;
		node.moves++;
		node.next = buckets[bucket];
		nodes[node_count] = node;
		buckets[bucket] = node_count++;
		lowest_bucket = min_int(lowest_bucket, bucket);
		highest_bucket = max_int(highest_bucket, bucket);
	}
}

/* Best first. Returns the last node of a way to a prize and safely on, or 0. */
static int search(void)
{
	memset(tried, 0, sizeof(tried));
	memset(buckets, 0, (highest_bucket + 1) * sizeof(buckets[0]));
	nodes[0] = (struct node){.orb = game->orb};
	node_count = 1;
	lowest_bucket = highest_bucket = 0;
	queue_moves(0);
	while (lowest_bucket <= highest_bucket) {
		int index = buckets[lowest_bucket];
		struct node *node = &nodes[index];

		if (index == 0) {
			lowest_bucket++;
			continue;
		}
		buckets[lowest_bucket] = node->next;
		if (node->moves >= ERAS * ERA_MOVES || !try_move(node))
			continue;
		if (node->arrival && node->moves == node->arrival + SAFE_MOVES)
			return index;

		bool *known =
			&tried[node->arrival > 0][node->moves / ERA_MOVES][cell_at(node->orb.at)];
		const struct drift_orb *before = &nodes[node->parent].orb;

		/* At launch it takes several moves to leave a cell. */
		if (!*known || (cell_at(node->orb.at) == cell_at(before->at) &&
		                (node->parent == 0 || node->orb.heading == before->heading)))
			queue_moves(index);
		*known = true;
	}
	return 0;
}

/* As far as the prize, unless a new comet calls for another search. */
static void fly_route(int last)
{
	int headings[ERAS * ERA_MOVES] = {0};
	int comets = seen[EVENT_COMET_WARNING];

	for (int index = last; index > 0; index = nodes[index].parent)
		headings[nodes[index].moves - 1] = nodes[index].orb.heading;
	for (int tick = 0; tick < nodes[last].arrival * MOVE_TICKS && game->phase == PHASE_FLYING &&
	                   seen[EVENT_COMET_WARNING] == comets;
	     tick++)
		rig_run(drift_controls_for(headings[tick / MOVE_TICKS]), 1);
}

static bool try_level(void)
{
	for (int cell = 0; cell < CELLS; cell++)
		clear[cell] =
			is_clear((struct point){cell % COLUMNS * CELL, cell / COLUMNS * CELL});
	while (game->phase == PHASE_FLYING) {
		measure_distances();

		int last = search();

		if (last == 0)
			return false;
		fly_route(last);
	}
	return game->phase == PHASE_CLEARED;
}

/* It is greedy, so a comet can corner it. One run that clears the level is proof enough. */
bool solver_clear_level(void)
{
	static struct drift_arcade start;

	start = *game;
	for (attempt = 0; attempt < ATTEMPTS; attempt++) {
		*game = start;
		if (try_level())
			return true;
	}
	return false;
}
