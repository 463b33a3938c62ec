/*
 * The time of day, and whether it can be believed. A Pi has no clock chip unless one is added, and
 * until a time service answers it carries on from the moment that it was switched off.
 */
#pragma once

#include "base/error.h"
#include "base/local_time.h"

/* A time service has set it. Touches no disk, so the frame thread may call it. */
bool wall_clock_is_synced(void);

/* Since the power came on, with any time asleep. Setting the clock does not move it. */
int64_t wall_clock_uptime_ms(void);

/* These open files, and some ask the clock chip: keep them off the frame thread. */
bool wall_clock_note_set_by_hand(struct error *error);
enum clock_source wall_clock_source(void);
int wall_clock_week_minute(int64_t seconds_since_1970);
struct wall_clock wall_clock_read(int day_starts_minute, struct clock_details *details);

/* The local day, counted from 1970, on a calendar whose days start at that minute. */
int wall_clock_business_day(int64_t seconds_since_1970, int day_starts_minute);
int64_t wall_clock_day_start(int business_day, int day_starts_minute);

/*
 * Since 1970. False for a time that the calendar lacks, that summer time skips, or that time_t
 * cannot hold. It reads the time zone: keep it off the frame thread.
 */
bool local_time_to_seconds(struct local_time time, int64_t *seconds);
