#include "timestamp.h"

#include <string.h>
#include <time.h>

#include "base/time_units.h"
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

struct timestamp_text timestamp_date(int day)
{
	struct timestamp_text date = timestamp_utc((int64_t)day * SECONDS_PER_DAY);

	date.text[strcspn(date.text, "T")] = '\0';
	return date;
}

struct timestamp_text timestamp_business_day(int64_t seconds, int day_starts_minute)
{
	return timestamp_date(wall_clock_business_day(seconds, day_starts_minute));
}
