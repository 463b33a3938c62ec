/* The time of day as plain data: as the cabinet is told it, and as an operator sets it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "time_units.h"

#define LOCAL_TIME_FIRST_YEAR 2025
#define LOCAL_TIME_LAST_YEAR 2099

struct local_time {
	int year, month, day; /* the month and the day count from 1 */
	int hour, minute;
};

struct wall_clock {
	bool trusted;     /* it has a source */
	int week_minute;  /* local, from Monday's midnight */
	int64_t seconds;  /* since 1970 */
	int business_day; /* since 1970 */
};

/* From the least trusted. The database stores these numbers. */
enum clock_source {
	CLOCK_FROM_NOWHERE,
	CLOCK_FROM_HAND, /* since the power came on */
	CLOCK_FROM_CHIP,
	CLOCK_FROM_NETWORK,
};

/* What the service menu shows of it. */
struct clock_details {
	enum clock_source source;
	struct local_time time;
	char zone[8]; /* "CET" */
};

/* Counting back on the wall clock is right even on the nights that it changes. */
static inline int business_day_of(int64_t local_seconds, int day_starts_minute)
{
	return (int)((local_seconds - day_starts_minute * 60) / SECONDS_PER_DAY);
}

int local_time_days_in_month(struct local_time time);

/* The nearest that the calendar has, within those years. */
struct local_time local_time_clamp(struct local_time time);
