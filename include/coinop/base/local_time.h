/* A date and time as an operator reads and sets them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define LOCAL_TIME_FIRST_YEAR 2025
#define LOCAL_TIME_LAST_YEAR 2099

struct local_time {
	int year, month, day; /* the month and the day count from 1 */
	int hour, minute;
};

int local_time_days_in_month(struct local_time time);

/* The nearest that the calendar has, within those years. */
struct local_time local_time_clamp(struct local_time time);

/*
 * Since 1970. False for a time that the calendar lacks, that summer time skips, or that time_t
 * cannot hold. It reads the time zone: keep it off the frame thread.
 */
bool local_time_to_seconds(struct local_time time, int64_t *seconds);
