/*
 * One mask against many bodies. The peer is a C loop over the same arrays, which tests each box
 * and calls pygame only for those that meet.
 */
#include <string.h>

#include "coinop/mask/bodies.h"
#include "harness.h"
#include "mask/kernels.h"
#include "shapes.h"

#define MOST_BODIES 1000

/* A pass asks about each of several crowds, too many for a branch predictor to learn. */
#define CROWDS 64
#define QUERIES 512

struct crowd {
	int16_t x[MOST_BODIES], y[MOST_BODIES];
	uint8_t frame[MOST_BODIES];
};

struct query {
	const struct mask *ours;
	const bitmask_t *peer;
	struct point at;
	struct bodies bodies;
};

struct trial {
	const char *name;
	const struct shapes *masks, *frames;
	struct point field;
	int count;
};

struct contest {
	const struct trial *trial;
	struct mask frames[MAX_SHAPES];
	struct crowd crowds[CROWDS];
	struct query queries[QUERIES];
	uint16_t hits[MOST_BODIES];
};

/* Each axis takes one comparison, and all that is the same for every body is outside the loop. */
static int peer_hits(const struct query *query, bitmask_t *const *frames, uint16_t *hits)
{
	const bitmask_t *mask = query->peer;
	const int16_t *x = query->bodies.x, *y = query->bodies.y;
	const uint8_t *frame = query->bodies.frame;
	struct point at = query->at;
	int left = at.x - frames[0]->w + 1, top = at.y - frames[0]->h + 1;
	unsigned width = mask->w + frames[0]->w - 1, height = mask->h + frames[0]->h - 1;
	int count = query->bodies.count, found = 0;

	for (int i = 0; i < count; i++)
		if ((unsigned)(x[i] - left) < width && (unsigned)(y[i] - top) < height &&
		    pygame.overlap(mask, frames[frame[i]], x[i] - at.x, y[i] - at.y))
			hits[found++] = (uint16_t)i;
	return found;
}

static int our_hits(const struct query *query, uint16_t *hits)
{
	return mask_overlaps_many(query->ours, query->at, &query->bodies, hits);
}

static void our_pass(void *context)
{
	struct contest *contest = context;

	for (int i = 0; i < QUERIES; i++)
		our_hits(&contest->queries[i], contest->hits);
}

static void peer_pass(void *context)
{
	struct contest *contest = context;

	for (int i = 0; i < QUERIES; i++)
		peer_hits(&contest->queries[i], contest->trial->frames->peer, contest->hits);
}

static struct point random_place(struct point field, const struct mask *mask, struct rng *rng)
{
	int x = rng_range(rng, 0, field.x - mask->width);

	return (struct point){x, rng_range(rng, 0, field.y - mask->height)};
}

static void scatter(struct crowd *crowd, const struct trial *trial, struct rng *rng)
{
	for (int i = 0; i < trial->count; i++) {
		struct point at = random_place(trial->field, trial->frames->ours[0], rng);

		crowd->x[i] = (int16_t)at.x;
		crowd->y[i] = (int16_t)at.y;
		crowd->frame[i] = (uint8_t)rng_range(rng, 0, trial->frames->count - 1);
	}
}

static void prepare(struct contest *contest, const struct trial *trial, struct rng *rng)
{
	contest->trial = trial;
	for (int i = 0; i < trial->frames->count; i++)
		contest->frames[i] = *trial->frames->ours[i];
	for (int i = 0; i < CROWDS; i++)
		scatter(&contest->crowds[i], trial, rng);
	for (int i = 0; i < QUERIES; i++) {
		const struct crowd *crowd = &contest->crowds[i % CROWDS];
		int shape = rng_range(rng, 0, trial->masks->count - 1);

		contest->queries[i] = (struct query){
			.ours = trial->masks->ours[shape],
			.peer = trial->masks->peer[shape],
			.at = random_place(trial->field, trial->masks->ours[shape], rng),
			.bodies = {contest->frames, crowd->x, crowd->y, crowd->frame, trial->count},
		};
	}
}

static void check_hits(struct contest *contest)
{
	const struct trial *trial = contest->trial;
	uint16_t expected[MOST_BODIES];
	int total = 0;

	for (int i = 0; i < QUERIES; i++) {
		int count = peer_hits(&contest->queries[i], trial->frames->peer, expected);

		if (our_hits(&contest->queries[i], contest->hits) != count ||
		    memcmp(contest->hits, expected, count * sizeof(*expected)) != 0)
			bench_fail("%s: pygame disagrees on query %d", trial->name, i);
		total += count;
	}
	if (total < QUERIES)
		bench_fail("%s: %d hits are too few to compare", trial->name, total);
}

static struct shapes blobs, bullets, terrains;

static const struct trial trials[] = {
	{"overlap-many", &blobs, &blobs, {320, 240}, 1000},
	{"overlap-terrain", &terrains, &bullets, {400, 300}, 300},
};

int main(void)
{
	static struct contest contests[ARRAY_LEN(trials)];
	struct bench_task tasks[ARRAY_LEN(trials)][2];
	struct rng rng = rng_seeded(1, 0);

	mask_use_simd(bench_simd());
	pygame_load();
	shapes_add_blobs(&blobs, 16, &rng);
	shapes_add_blobs(&bullets, 4, &rng);
	shapes_add_hills(&terrains, 400, 300, &rng);
	for (int i = 0; i < ARRAY_LEN(trials); i++) {
		prepare(&contests[i], &trials[i], &rng);
		check_hits(&contests[i]);
		tasks[i][0] = (struct bench_task){.run = our_pass, .context = &contests[i]};
		tasks[i][1] = (struct bench_task){.run = peer_pass, .context = &contests[i]};
	}
	for (int i = 0; i < ARRAY_LEN(trials); i++) {
		bench_time(tasks[i], ARRAY_LEN(tasks[i]));
		bench_report(trials[i].name, tasks[i][0].median_ns / QUERIES,
		             tasks[i][1].median_ns / QUERIES, "ns",
		             "boxes in C, then pygame bitmask_overlap");
	}
	return 0;
}
