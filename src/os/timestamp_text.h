/* Times and dates as ISO 8601 text. */
#pragma once

#include <stdint.h>

struct timestamp_text {
	char text[32];
};

/* "2026-03-01T21:15:00Z" */
struct timestamp_text timestamp_utc(int64_t seconds);

/* "2026-03-01", for a day that is counted from 1970. */
struct timestamp_text timestamp_date(int day);
