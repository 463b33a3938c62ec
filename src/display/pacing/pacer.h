/*
 * Decides when each frame starts and how many ticks it advances by. It reads no clock and waits
 * for nothing. For each frame: pacer_start_ns(), pacer_begin(), pacer_submit(), pacer_shown().
 */
#pragma once

#include <stdbool.h>

#include "cost_estimate.h"

/* After a stall the game drops the rest of the time, rather than run on unseen. */
#define PACER_MAX_TICKS 12

/* A screen's timing as its mode claims it; all 0 where there is no vertical blank. */
struct refresh {
	int64_t period_ns;
	int64_t blanking_ns;  /* a flip is latched this long before the time that it reports */
	bool may_skip_fields; /* interlaced, and not yet seen to flip on both of its fields */
};

struct pacer {
	struct refresh refresh;
	int off_grid; /* grows with each flip that is not on a vertical blank */
	int fields_skipped;
	int64_t flip_ns; /* the last one; 0 before the first */

	int64_t game_ns;   /* the time that the game has been advanced to */
	int64_t remainder; /* what rounding left over, in billionths of a tick */

	bool planned;
	int64_t start_ns, due_ns, submit_ns; /* of the frame in hand */
	struct cost_estimate cost;
	int64_t backoff_ns;
	int miss_bucket;
	int64_t counted_ns; /* misses have been counted up to here */
};

/* Starts afresh, for a new screen or for none. */
void pacer_reset(struct pacer *pacer, struct refresh refresh, int64_t now_ns);

/* Whether the deadlines are vertical blanks, and not a timer's. */
bool pacer_follows_flips(const struct pacer *pacer);

/* When the next frame should begin. Ask once the last one is shown. */
int64_t pacer_start_ns(struct pacer *pacer, int64_t now_ns);

/* Returns the ticks for the frame, at least one. */
int pacer_begin(struct pacer *pacer, int64_t now_ns);

/* The frame is drawn and handed to the screen. */
void pacer_submit(struct pacer *pacer, int64_t now_ns);

/* Returns the number of flips that the frame was late by. */
int64_t pacer_shown(struct pacer *pacer, int64_t flip_ns);
