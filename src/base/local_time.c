#include "local_time.h"

#include "coinop/base/util.h"

int local_time_days_in_month(struct local_time time)
{
	static const int days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};

	/* No year in range is a century. */
	return days[time.month - 1] + (time.month == 2 && time.year % 4 == 0);
}

struct local_time local_time_clamp(struct local_time time)
{
	time.year = clamp_int(time.year, LOCAL_TIME_FIRST_YEAR, LOCAL_TIME_LAST_YEAR);
	time.month = clamp_int(time.month, 1, 12);
	time.day = clamp_int(time.day, 1, local_time_days_in_month(time));
	time.hour = clamp_int(time.hour, 0, 23);
	time.minute = clamp_int(time.minute, 0, 59);
	return time;
}
