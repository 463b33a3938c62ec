/* Reads the time of day for the cabinet each second, through a background job. */
#pragma once

#include "os/job.h"
#include "os/wall_clock.h"

#define CLOCK_UNTRUSTED                                                                            \
	"the clock has not been set since the power came on, so the hours are not kept"

struct clock_reader {
	struct wall_clock now;
	struct clock_details details;

	int day_starts_minute;
	int64_t next_ns;
	struct job job;
	struct wall_clock read; /* the job's, as is the next */
	struct clock_details read_details;
};

/* The struct starts zeroed. The first reading is made at once. */
bool clock_reader_init(struct clock_reader *reader, int day_starts_minute, struct error *error);

/* Accepts a zeroed reader. */
void clock_reader_finish(struct clock_reader *reader);

/* For every frame. */
void clock_reader_update(struct clock_reader *reader);
