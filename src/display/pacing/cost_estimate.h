/*
 * What the next frame should be allowed to cost. A slow frame counts at once, since the next is
 * likely to be slow too, but only for a moment. It counts for longer only if such frames are
 * common: leading by a rare stall would delay every frame to save one.
 */
#pragma once

#include <stdint.h>

#define COST_LATEST_FRAMES 8
#define COST_BATCH_FRAMES 32
#define COST_BATCHES 32

struct cost_estimate {
	int64_t frames;
	int64_t latest_ns[COST_LATEST_FRAMES];
	int64_t peaks_ns[COST_BATCHES]; /* of each full batch, so that a burst counts only once */
	int64_t filling_peak_ns;
	int64_t common_peak_ns;
};

void cost_estimate_add(struct cost_estimate *estimate, int64_t cost_ns);
int64_t cost_estimate_ns(const struct cost_estimate *estimate);
