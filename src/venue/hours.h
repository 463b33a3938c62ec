/*
 * Hours of the week, such as "Mon-Fri 17:00-01:00, Sat 12:00-02:00". They go by the wall clock, so
 * they follow daylight saving, and a span that passes midnight belongs to the day that it starts.
 */
#pragma once

#include <stddef.h>

#include "base/error.h"

#define HOURS_MAX_SPANS 14
#define DAYS_PER_WEEK 7
#define MINUTES_PER_DAY (24 * 60)
#define MINUTES_PER_WEEK (DAYS_PER_WEEK * MINUTES_PER_DAY)
#define HOURS_EVERY_DAY ((1 << DAYS_PER_WEEK) - 1)

struct hours_span {
	int days;   /* a bit for each, from Monday */
	int start;  /* minutes after midnight */
	int length; /* to the end of the next day at most */
};

struct hours {
	int count;
	struct hours_span spans[HOURS_MAX_SPANS];
};

/* "Monday" to "Sunday". */
extern const char *const hours_day_names[DAYS_PER_WEEK];

/* Reads ASCII as docs/hours.md describes it; "" has no spans. Bad text changes nothing. */
bool hours_parse(const char *text, struct hours *hours, struct error *error);

/* Whether text is meant as hours, right or wrong, and is not a remark. */
bool hours_looks_like_rule(const char *text);

/* The one standard spelling. Returns whether it fitted. */
bool hours_format(const struct hours *hours, char *out, size_t size);

/* The span's days on which one of the first `count` spans holds all of it. */
int hours_days_covered(const struct hours *hours, int count, struct hours_span span);

/* How long the hours go on from this minute of the week, up to a week; 0 outside them. */
int hours_minutes_left(const struct hours *hours, int week_minute);

/* Gives the span's days that span alone, or none if it has no length. False if there is no room. */
bool hours_replace(struct hours *hours, struct hours_span span);
