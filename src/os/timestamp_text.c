#include "timestamp_text.h"

#include <string.h>
#include <time.h>

#include "base/time_units.h"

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
