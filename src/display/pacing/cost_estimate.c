#include "cost_estimate.h"

#include "coinop/base/util.h"

/* Five of the 32 peaks are passed over: the 99.5th percentile of frames, if stalls come singly. */
#define BATCHES_PER_OUTLIER 6

/* The highest value that more than `outliers` of the values reach. */
static int64_t highest_but(int outliers, const int64_t *values, int count)
{
	int64_t highest = 0;

	for (int i = 0; i < count; i++) {
		int reaching = 0;

		for (int j = 0; j < count; j++)
			reaching += values[j] >= values[i];
		if (reaching > outliers)
			highest = max_i64(highest, values[i]);
	}
	return highest;
}

static void end_batch(struct cost_estimate *estimate)
{
	int64_t batches = estimate->frames / COST_BATCH_FRAMES;
	int count = (int)min_i64(batches, COST_BATCHES);

	estimate->peaks_ns[(batches - 1) % COST_BATCHES] = estimate->filling_peak_ns;
	estimate->filling_peak_ns = 0;
	estimate->common_peak_ns =
		highest_but(count / BATCHES_PER_OUTLIER, estimate->peaks_ns, count);
}

void cost_estimate_add(struct cost_estimate *estimate, int64_t cost_ns)
{
	estimate->latest_ns[estimate->frames % COST_LATEST_FRAMES] = cost_ns;
	estimate->filling_peak_ns = max_i64(estimate->filling_peak_ns, cost_ns);
	if (++estimate->frames % COST_BATCH_FRAMES == 0)
		end_batch(estimate);
}

int64_t cost_estimate_ns(const struct cost_estimate *estimate)
{
	return max_i64(estimate->common_peak_ns,
	               highest_but(0, estimate->latest_ns, COST_LATEST_FRAMES));
}
