/* Sets the system's clock, and the clock chip if there is one. */
#include <errno.h>
#include <fcntl.h>
#include <linux/rtc.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

#include "coinop/base/text.h"
#include "helper.h"
#include "os/wall_clock.h"

/* The chip keeps UTC, which is what the kernel takes it for at boot. Returns an errno, or 0. */
static int set_chip(time_t seconds)
{
	int chip = open("/dev/rtc0", O_RDONLY | O_CLOEXEC);
	struct tm utc;

	if (chip < 0)
		return errno;
	gmtime_r(&seconds, &utc);

	struct rtc_time time = {utc.tm_sec,  utc.tm_min,  utc.tm_hour,
	                        utc.tm_mday, utc.tm_mon,  utc.tm_year,
	                        utc.tm_wday, utc.tm_yday, 0};
	int cause = ioctl(chip, RTC_SET_TIME, &time) == 0 ? 0 : errno;
	close(chip);
	return cause;
}

/* A worker's step, since the note goes in the cabinet's folder. */
static bool note_set_by_hand(struct helper *helper, struct error *error)
{
	(void)helper;
	return wall_clock_note_set_by_hand(error);
}

bool helper_set_clock(struct helper *helper, struct error *error)
{
	char *text = helper->reply.text;
	size_t size = sizeof(helper->reply.text);
	int64_t seconds;

	if (!local_time_to_seconds(helper->request.time, &seconds))
		return error_set(error, "That is no date and time that this clock can hold.");
	if (wall_clock_is_synced())
		return error_set(error, "The network keeps this clock. If the hour is wrong, so is "
		                        "the time zone.");
	if (clock_settime(CLOCK_REALTIME, &(struct timespec){.tv_sec = (time_t)seconds}) != 0)
		return error_set(error, "Cannot set the clock: %s.", strerror(errno));

	int cause = set_chip((time_t)seconds);
	if (!helper_run_worker(helper, note_set_by_hand, error))
		return false;
	if (cause == 0)
		text_copy(text, size, "The clock is set, and so is the clock chip.");
	else if (cause == ENOENT)
		text_copy(text, size,
		          "The clock is set. With no clock chip, it holds until the cabinet is "
		          "switched off.");
	else
		return error_set(
			error,
			"The clock is set until the cabinet is switched off. The clock chip "
			"could not be: %s.",
			strerror(cause));
	return true;
}
