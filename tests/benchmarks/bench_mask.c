/*
 * Overlap and shared area against pygame. Half of the queries hit, anywhere. The other half are
 * near misses: the boxes overlap, and a move of two pixels or less would hit.
 */
#include <string.h>

#include "harness.h"
#include "mask/kernels.h"
#include "shapes.h"

#define NEAR 2

/* A pass asks each query several times, in an order too long for a branch predictor to learn. */
#define DISTINCT_QUERIES 8192
#define QUERIES (8 * DISTINCT_QUERIES)

struct query {
	uint8_t a, b;
	int8_t dx, dy;
};

struct contest {
	void (*ours)(void *trial);
	void (*peer)(void *trial);
	const char *peer_name;
};

struct trial {
	const char *name;
	const struct contest *contest;
	const struct shapes *a, *b;
	struct query *queries;
	int64_t sum; /* of the answers of a pass, so that no call can be optimised away */
};

static int peer_area(const struct trial *trial, struct query query, int right, int down)
{
	return pygame.overlap_area(trial->a->peer[query.a], trial->b->peer[query.b],
	                           query.dx + right, query.dy + down);
}

static bool is_near_miss(const struct trial *trial, struct query query)
{
	if (peer_area(trial, query, 0, 0))
		return false;
	for (int down = -NEAR; down <= NEAR; down++)
		for (int right = -NEAR; right <= NEAR; right++)
			if (peer_area(trial, query, right, down))
				return true;
	return false;
}

static struct query random_query(const struct trial *trial, struct rng *rng)
{
	struct query query;

	query.a = (uint8_t)rng_range(rng, 0, trial->a->count - 1);
	query.b = (uint8_t)rng_range(rng, 0, trial->b->count - 1);

	const struct mask *a = trial->a->ours[query.a];
	const struct mask *b = trial->b->ours[query.b];

	query.dx = (int8_t)rng_range(rng, 1 - b->width, a->width - 1);
	query.dy = (int8_t)rng_range(rng, 1 - b->height, a->height - 1);
	return query;
}

static bool is_among(const struct query *queries, int count, struct query query)
{
	for (int i = 0; i < count; i++)
		if (memcmp(&queries[i], &query, sizeof(query)) == 0)
			return true;
	return false;
}

static void choose_queries(struct trial *trial, struct rng *rng)
{
	struct query *queries = trial->queries;

	for (int count = 0, tries = 0; count < DISTINCT_QUERIES; tries++) {
		struct query query = random_query(trial, rng);
		bool wanted =
			count % 2 ? peer_area(trial, query, 0, 0) > 0 : is_near_miss(trial, query);

		if (wanted && !is_among(queries, count, query))
			queries[count++] = query;
		if (tries > 1000 * DISTINCT_QUERIES)
			bench_fail("%s: the shapes give too few distinct queries", trial->name);
	}
	for (int i = DISTINCT_QUERIES; i < QUERIES; i++)
		queries[i] = queries[i % DISTINCT_QUERIES];
	for (int i = QUERIES - 1; i > 0; i--) {
		int other = rng_range(rng, 0, i);
		struct query moved = queries[i];

		queries[i] = queries[other];
		queries[other] = moved;
	}
}

static void check_answers(const struct trial *trial)
{
	for (int i = 0; i < QUERIES; i++) {
		struct query q = trial->queries[i];
		const struct mask *a = trial->a->ours[q.a];
		const struct mask *b = trial->b->ours[q.b];
		bool hit = pygame.overlap(trial->a->peer[q.a], trial->b->peer[q.b], q.dx, q.dy);

		if (mask_overlaps(a, b, q.dx, q.dy) != hit ||
		    mask_shared_area(a, b, q.dx, q.dy) != peer_area(trial, q, 0, 0))
			bench_fail("%s: pygame disagrees on shapes %d and %d at (%d, %d)",
			           trial->name, q.a, q.b, q.dx, q.dy);
	}
}

/* Defines a pass. A macro, so that each contender is called as directly as it can be. */
#define DEFINE_PASS(name, function, side)                                                          \
	static void name(void *context)                                                            \
	{                                                                                          \
		struct trial *trial = context;                                                     \
		const struct shapes *a = trial->a;                                                 \
		const struct query *end = trial->queries + QUERIES;                                \
		const struct shapes *b = trial->b;                                                 \
		int64_t sum = 0;                                                                   \
                                                                                                   \
		for (const struct query *q = trial->queries; q < end; q++)                         \
			sum += function(a->side[q->a], b->side[q->b], q->dx, q->dy);               \
		trial->sum = sum;                                                                  \
	}

DEFINE_PASS(our_overlaps, mask_overlaps, ours)
DEFINE_PASS(our_areas, mask_shared_area, ours)
DEFINE_PASS(peer_overlaps, pygame.overlap, peer)
DEFINE_PASS(peer_areas, pygame.overlap_area, peer)

static const struct contest overlap = {our_overlaps, peer_overlaps, "pygame bitmask_overlap"};
static const struct contest area = {our_areas, peer_areas, "pygame bitmask_overlap_area"};

static struct shapes blobs_16, blobs_36, blobs_64, shields, shots, orbs, rocks;

static struct trial trials[] = {
	{.name = "overlap-16", .contest = &overlap, .a = &blobs_16, .b = &blobs_16},
	{.name = "overlap-shot", .contest = &overlap, .a = &shields, .b = &shots},
	{.name = "overlap-64", .contest = &overlap, .a = &blobs_36, .b = &blobs_64},
	{.name = "overlap-96", .contest = &overlap, .a = &orbs, .b = &rocks},
	{.name = "area-64", .contest = &area, .a = &blobs_36, .b = &blobs_64},
};

static void make_shapes(struct rng *rng)
{
	shapes_add_blobs(&blobs_16, 16, rng);
	shapes_add_blobs(&blobs_36, 36, rng);
	shapes_add_blobs(&blobs_64, 64, rng);
	shapes_add_worn_shields(&shields, rng);
	shapes_add_art(&shots, "invaders/shot.png");
	shapes_add_art(&orbs, "drift/orb-36.png");
	shapes_add_art(&rocks, "drift/gate.png");
	shapes_add_art(&rocks, "drift/hook.png");
	shapes_add_art(&rocks, "drift/ring.png");
}

int main(void)
{
	static struct query queries[ARRAY_LEN(trials)][QUERIES];
	struct bench_task tasks[2 * ARRAY_LEN(trials)];
	struct rng rng = rng_seeded(1, 0);

	mask_use_simd(bench_simd());
	pygame_load();
	make_shapes(&rng);
	for (int i = 0; i < ARRAY_LEN(trials); i++) {
		struct trial *trial = &trials[i];

		trial->queries = queries[i];
		choose_queries(trial, &rng);
		check_answers(trial);
		tasks[2 * i] = (struct bench_task){.run = trial->contest->ours, .context = trial};
		tasks[2 * i + 1] =
			(struct bench_task){.run = trial->contest->peer, .context = trial};
	}

	/* All together, so that a few bad seconds on a shared machine spoil no case's median. */
	bench_time(tasks, ARRAY_LEN(tasks));
	for (int i = 0; i < ARRAY_LEN(trials); i++)
		bench_report(trials[i].name, tasks[2 * i].median_ns / QUERIES,
		             tasks[2 * i + 1].median_ns / QUERIES, "ns",
		             trials[i].contest->peer_name);
	return 0;
}
