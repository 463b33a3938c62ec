/*
 * One start of the cabinet, as a row of `runs`, and the switches that it has counted. Both go to
 * the disk with other saves, so an idle cabinet writes nothing for them.
 *
 * The uptime says how long ago each of a run's records was made. So when the clock is set, they all
 * move with it, until a network has set it.
 */
#pragma once

#include "os/wall_clock.h"
#include "store/records/record.h"

/* By both clocks, since the time of day may be set before a record is written. */
struct instant {
	int64_t seconds, uptime_ms;
};

struct switch_count {
	int64_t closures;
	int64_t uptime_ms; /* of the last */
};

struct run {
	struct store_run start;
	int64_t started; /* since 1970, by the clock as it is now */
	enum clock_source source;
	int64_t saved_closures[SWITCH_COUNT];
};

/* Waits for randomness, unless `start` has been filled in. It may be NULL. */
void run_init(struct run *run, struct store_run *start);

/* Looks at the clock. Returns whether the run's records must be dated again. */
bool run_watch_clock(struct run *run);

/* When that was, by the clock as it is now. */
struct moment run_moment(const struct run *run, struct instant instant);

/* For the start of each save. Returns whether any record was dated again. */
bool run_write(struct db *db, const struct run *run, const struct author *author, bool is_over);

bool run_write_switches(struct db *db, const struct run *run,
                        const struct switch_count counts[SWITCH_COUNT]);
