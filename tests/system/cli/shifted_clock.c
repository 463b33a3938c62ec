/* Preloaded, it moves the date by SHIFT_SECONDS, and says that the clock is synchronised. */
#include <stdlib.h>
#include <sys/timex.h>
#include <time.h>

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the headers use reserved ones
time_t time(time_t *out)
{
	const char *shift = getenv("SHIFT_SECONDS");
	struct timespec now;

	clock_gettime(CLOCK_REALTIME, &now);
	now.tv_sec += shift ? (time_t)strtoll(shift, NULL, 10) : 0;
	if (out)
		*out = now.tv_sec;
	return now.tv_sec;
}

int adjtimex(struct timex *clock)
{
	*clock = (struct timex){0};
	return TIME_OK;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
