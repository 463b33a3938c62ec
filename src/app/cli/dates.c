#include "dates.h"

#include <string.h>
#include <time.h>

#include "base/text_lines.h"
#include "base/time_units.h"
#include "invocation.h"
#include "os/wall_clock.h"

/* A month alone leaves `date->tm_mday` as it is. */
static bool parse(const char *typed, struct tm *date)
{
	char text[32];
	bool fits = text_copy(text, sizeof(text), typed);

	text_replace_lookalikes(text);
	for (char *at = text; (at = strpbrk(at, "/."));)
		*at = '-';

	const char *rest = strptime(text, "%Y-%m", date);
	if (rest && *rest)
		rest = strptime(rest, "-%d", date);

	/* This turns 30 February into March. */
	struct tm real = *date;
	timegm(&real);
	return fits && rest && !*rest && date->tm_year >= 0 &&
	       (date->tm_mday == 0 || real.tm_mday == date->tm_mday);
}

bool invocation_date(const struct invocation *invocation, const char *name, bool is_end,
                     char date[REPORT_DATE_SIZE])
{
	const char *typed = invocation_option(invocation, name);
	struct tm given = {.tm_mday = !is_end};

	if (!typed)
		return true;
	if (!parse(typed, &given)) {
		command_misuse(
			invocation,
			"--%s %s: expected a date such as 2026-03-31, or a month such as 2026-03",
			name, typed);
		return false;
	}
	/* Day 0 of the next month is the last of this one. */
	given.tm_mon += given.tm_mday == 0;
	timegm(&given);
	return strftime(date, REPORT_DATE_SIZE, "%F", &given) > 0;
}

int invocation_today(const struct invocation *invocation)
{
	return wall_clock_business_day(time(NULL),
	                               config_settings(invocation->config)->day_starts_minute);
}

bool invocation_daily(const struct invocation *invocation, int *day)
{
	const char *typed = invocation_option(invocation, "daily");
	struct tm given = {0};

	*day = typed ? invocation_today(invocation) : 0;
	if (!typed || !*typed)
		return true;
	*day = parse(typed, &given) && given.tm_mday ? (int)(timegm(&given) / SECONDS_PER_DAY) : 0;
	if (*day <= 0)
		command_misuse(invocation, "--daily %s: expected a date such as 2026-03-31", typed);
	return *day > 0;
}

bool invocation_challenge(const struct invocation *invocation, const struct game **game)
{
	const struct game *challenge = game_seats(*game) == 1 ? game_challenge(*game) : NULL;

	if (challenge)
		*game = challenge;
	else
		command_misuse(invocation, "%s has no daily challenge; leave out --daily",
		               (*game)->name);
	return challenge;
}
