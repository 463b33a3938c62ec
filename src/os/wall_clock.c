#include "wall_clock.h"

#include <stdlib.h>
#include <string.h>
#include <sys/timex.h>
#include <time.h>

#include "coinop/base/text.h"
#include "file.h"
#include "path.h"

/* The kernel's bound on the clock's error stays at this until a time service takes charge. */
#define UNSYNCED_ERROR_US 16000000
#define CHIP_TOLERANCE_SECONDS 300
#define SET_BY_HAND_FILE "clock-set"

bool wall_clock_is_synced(void)
{
	struct timex clock = {0};

	if (adjtimex(&clock) >= 0)
		return clock.maxerror < UNSYNCED_ERROR_US;

	/* systemd's ProtectClock refuses even the question. /run is in memory. */
	return path_exists("/run/systemd/timesync/synchronized");
}

/* A chip with no battery, as on a bare Pi 5, starts again from 1970 and so does not agree. */
static bool chip_agrees(time_t now)
{
	char *text = file_read_text("/sys/class/rtc/rtc0/since_epoch", 32, ERROR_IGNORED);
	bool agrees = text && llabs(strtoll(text, NULL, 10) - now) <= CHIP_TOLERANCE_SECONDS;

	free(text);
	return agrees;
}

int wall_clock_week_minute(int64_t seconds)
{
	struct tm local = {0};

	tzset();
	localtime_r(&(time_t){(time_t)seconds}, &local);
	return ((local.tm_wday + 6) % 7 * 24 + local.tm_hour) * 60 + local.tm_min;
}

int wall_clock_business_day(int64_t seconds, int day_starts_minute)
{
	struct tm local = {0};

	tzset();
	localtime_r(&(time_t){(time_t)seconds}, &local);
	return business_day_of(seconds + local.tm_gmtoff, day_starts_minute);
}

int64_t wall_clock_day_start(int business_day, int day_starts_minute)
{
	return mktime(&(struct tm){.tm_year = 70,
	                           .tm_mday = 1 + business_day,
	                           .tm_min = day_starts_minute,
	                           .tm_isdst = -1});
}

int64_t wall_clock_uptime_ms(void)
{
	struct timespec now;

	clock_gettime(CLOCK_BOOTTIME, &now);
	return now.tv_sec * INT64_C(1000) + now.tv_nsec / 1000000;
}

bool wall_clock_note_set_by_hand(struct error *error)
{
	return file_write(path_in_runtime(SET_BY_HAND_FILE).text, "", 0, error);
}

enum clock_source wall_clock_source(void)
{
	if (wall_clock_is_synced())
		return CLOCK_FROM_NETWORK;
	if (chip_agrees(time(NULL)))
		return CLOCK_FROM_CHIP;
	return path_exists(path_in_runtime(SET_BY_HAND_FILE).text) ? CLOCK_FROM_HAND
	                                                           : CLOCK_FROM_NOWHERE;
}

struct wall_clock wall_clock_read(int day_starts_minute, struct clock_details *details)
{
	time_t now = time(NULL);
	int week_minute = wall_clock_week_minute(now);
	struct tm local = {.tm_zone = ""};

	localtime_r(&now, &local);
	details->source = wall_clock_source();
	details->time = (struct local_time){local.tm_year + 1900, local.tm_mon + 1, local.tm_mday,
	                                    local.tm_hour, local.tm_min};
	text_copy(details->zone, sizeof(details->zone), local.tm_zone);
	return (struct wall_clock){details->source != CLOCK_FROM_NOWHERE, week_minute, now,
	                           wall_clock_business_day(now, day_starts_minute)};
}

bool local_time_to_seconds(struct local_time time, int64_t *seconds)
{
	struct local_time valid = local_time_clamp(time);
	struct tm fields = {.tm_year = valid.year - 1900,
	                    .tm_mon = valid.month - 1,
	                    .tm_mday = valid.day,
	                    .tm_hour = valid.hour,
	                    .tm_min = valid.minute,
	                    .tm_isdst = -1};

	*seconds = mktime(&fields);
	return memcmp(&time, &valid, sizeof(time)) == 0 && *seconds != -1 &&
	       fields.tm_hour == time.hour && fields.tm_min == time.minute;
}
