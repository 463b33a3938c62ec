#include "clock_reader.h"

#include "os/clock.h"

static void read_clock(void *context)
{
	struct clock_reader *reader = context;

	reader->read = wall_clock_read(reader->day_starts_minute, &reader->read_details);
}

bool clock_reader_init(struct clock_reader *reader, int day_starts_minute, struct error *error)
{
	reader->day_starts_minute = day_starts_minute;
	reader->now = wall_clock_read(day_starts_minute, &reader->details);
	return job_init(&reader->job, read_clock, reader, error);
}

void clock_reader_finish(struct clock_reader *reader)
{
	job_finish(&reader->job);
}

void clock_reader_update(struct clock_reader *reader)
{
	if (job_poll(&reader->job)) {
		reader->now = reader->read;
		reader->details = reader->read_details;
	}
	if (!job_is_busy(&reader->job) && clock_now_ns() >= reader->next_ns) {
		reader->next_ns = clock_now_ns() + NS_PER_SECOND;
		job_start(&reader->job);
	}
}
