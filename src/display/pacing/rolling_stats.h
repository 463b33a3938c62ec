/* The mean and the highest of recent samples: between one and two batches of them. */
#pragma once

#include "coinop/base/util.h"

struct rolling_stats {
	struct batch {
		int64_t sum, highest;
		int count;
	} filling, full;
};

static inline void rolling_stats_add(struct rolling_stats *stats, int64_t sample, int batch_size)
{
	if (stats->filling.count >= batch_size)
		*stats = (struct rolling_stats){.full = stats->filling};
	stats->filling.sum += sample;
	stats->filling.highest = max_i64(stats->filling.highest, sample);
	stats->filling.count++;
}

/* Both are 0 before the first sample. */
static inline int64_t rolling_stats_mean(const struct rolling_stats *stats)
{
	return (stats->filling.sum + stats->full.sum) /
	       max_int(1, stats->filling.count + stats->full.count);
}

static inline int64_t rolling_stats_highest(const struct rolling_stats *stats)
{
	return max_i64(stats->filling.highest, stats->full.highest);
}
