#include "timestamp.h"

#include <time.h>

#include "os/wall_clock.h"

struct moment timestamp_now(void)
{
	return (struct moment){time(NULL), wall_clock_source() != CLOCK_FROM_NOWHERE};
}

struct timestamp_text timestamp_business_day(int64_t seconds, int day_starts_minute)
{
	return timestamp_date(wall_clock_business_day(seconds, day_starts_minute));
}
