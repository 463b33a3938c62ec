/* When an entry was made, as a UTC time and as a business day. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "os/timestamp_text.h"

/* "Sun", from a column called day. */
#define SQL_WEEKDAY "substr('SunMonTueWedThuFriSat', 1 + 3 * strftime('%w', day), 3)"

/* The day, counted from 1970, of a column called challenge; 0 for NULL. */
#define SQL_CHALLENGE_DAY "ifnull(unixepoch(challenge) / 86400, 0)"

struct moment {
	int64_t seconds;   /* since 1970, UTC */
	bool clock_synced; /* by a network, a clock chip or a hand */
};

/* Opens files: keep it off the frame thread. */
struct moment timestamp_now(void);

/* "2026-03-01": the local date, on a calendar whose days start at `day_starts_minute`. */
struct timestamp_text timestamp_business_day(int64_t seconds, int day_starts_minute);
