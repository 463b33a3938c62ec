#include "timestamp.h"

#include <string.h>
#include <time.h>

#include "os/wall_clock.h"

struct moment timestamp_now(void)
{
	return (struct moment){time(NULL), wall_clock_source() != CLOCK_FROM_NOWHERE};
}

struct timestamp_text timestamp_utc(int64_t seconds)
{
	time_t time = (time_t)seconds;
	struct timestamp_text result;
	struct tm utc = {0};

	gmtime_r(&time, &utc);
	strftime(result.text, sizeof(result.text), "%Y-%m-%dT%H:%M:%SZ", &utc);
	return result;
}

struct timestamp_text timestamp_business_day(int64_t seconds, int day_starts_minute)
{
	time_t time = (time_t)seconds;
	struct tm local = {0};

	/* Counting back on the wall clock is right even on the nights that it changes. */
	tzset();
	localtime_r(&time, &local);
	struct timestamp_text day =
		timestamp_utc(seconds + local.tm_gmtoff - day_starts_minute * 60);
	day.text[strcspn(day.text, "T")] = '\0';
	return day;
}
