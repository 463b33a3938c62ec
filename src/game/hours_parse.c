/*
 * Hours as a sign on a door gives them: days, then one span of time or more, or "closed". Times
 * with no days before them are daily. Whatever could mean two things is refused.
 */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "coinop/game/hours.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define DIGITS "0123456789"
#define EXAMPLE "write it like Mon-Fri 17:00-01:00, Sat 12:00-02:00"
#define NOON (12 * 60)

enum clock_kind {
	CLOCK_UNKNOWN,   /* a bare hour from 1 to 12 */
	CLOCK_LIKELY_24, /* the same with minutes */
	CLOCK_PLAIN,     /* there is no doubt about it */
	CLOCK_AM_PM,
};

struct time {
	int minute;
	enum clock_kind clock;
};

static bool expected(const char *what, const char *at, struct error *error)
{
	at += strspn(at, " \t");
	if (!*at)
		return error_set(error, "ends where %s should be; " EXAMPLE, what);
	return error_set(error, "has \"%.20s\" where %s should be; " EXAMPLE, at, what);
}

/* Moves past any blanks and the word, if it is next and no letter runs on from it. */
static bool take(const char **at, const char *word)
{
	const char *start = *at + strspn(*at, " \t");
	size_t length = strlen(word);

	if (strncasecmp(start, word, length) != 0 ||
	    (isalpha((unsigned char)word[length - 1]) && isalpha((unsigned char)start[length])))
		return false;
	*at = start + length;
	return true;
}

static bool take_dash(const char **at)
{
	return take(at, "-") || take(at, "to") || take(at, "till") || take(at, "until");
}

/* Two letters or more of a day's name, or -1. */
static int take_day(const char **at)
{
	const char *start = *at + strspn(*at, " \t");
	size_t length = strspn(start, LETTERS);
	size_t singular = length - (length > 3 && tolower((unsigned char)start[length - 1]) == 's');

	for (int day = 0; length >= 2 && day < DAYS_PER_WEEK; day++) {
		if (strncasecmp(start, hours_day_names[day], singular) == 0) {
			*at = start + length + (start[length] == '.');
			return day;
		}
	}
	return -1;
}

/* Adds a day, a range of days or a word for several to `days`, if one is next. */
static bool take_days(const char **at, int *days, struct error *error)
{
	static const struct {
		const char *word;
		int days;
	} groups[] = {{"daily", HOURS_EVERY_DAY},
	              {"every day", HOURS_EVERY_DAY},
	              {"weekdays", 0x1f},
	              {"weekends", 0x60},
	              {"weekend", 0x60}};
	int first = take_day(at), last = first;

	for (int i = 0; first < 0 && i < ARRAY_LEN(groups); i++)
		*days |= take(at, groups[i].word) ? groups[i].days : 0;
	if (first < 0)
		return true;
	if (take_dash(at))
		last = take_day(at);
	if (last < 0)
		return expected("a day", *at, error);
	for (int i = 0; i <= wrap_int(last - first, DAYS_PER_WEEK); i++)
		*days |= 1 << (first + i) % DAYS_PER_WEEK;
	return true;
}

/* 17:30, 17.30, 17h30, 1730, 17h, 17, 5:30pm, noon or midnight. */
static bool take_time(const char **at, struct time *time, struct error *error)
{
	const char *start = *at + strspn(*at, " \t");
	size_t digits = strspn(start, DIGITS);
	bool is_noon = take(at, "noon");

	*time = (struct time){is_noon ? NOON : 0, CLOCK_PLAIN};
	if (is_noon || take(at, "midnight"))
		return true;
	if (digits == 0 || digits > 4)
		return expected("a time", start, error);

	int number = (int)strtol(start, NULL, 10);
	int hour = digits > 2 ? number / 100 : number, minute = digits > 2 ? number % 100 : 0;
	*at = start + digits;
	if (digits <= 2 && **at && strchr(":.hH", **at) && strspn(*at + 1, DIGITS) == 2) {
		minute = (int)strtol(*at + 1, NULL, 10);
		*at += 3;
	}

	bool has_minutes = *at - start > 2;
	bool pm = take(at, "pm") || take(at, "p.m."), am = take(at, "am") || take(at, "a.m.");
	if (minute > 59 || hour * 60 + minute > MINUTES_PER_DAY ||
	    ((am || pm) && (hour < 1 || hour > 12 || am == pm)))
		return expected("a time", start, error);
	time->minute = (am || pm ? hour % 12 + 12 * pm : hour) * 60 + minute;
	if (am || pm)
		time->clock = CLOCK_AM_PM;
	else if (!take(at, "h") && *start != '0' && hour <= 12)
		time->clock = has_minutes ? CLOCK_LIKELY_24 : CLOCK_UNKNOWN;
	return true;
}

/* 5-11 may be the morning or the evening, and so may either 5:00 of 5:00-11pm and 9:00-5:00. */
static bool is_ambiguous(struct time a, struct time b)
{
	return (a.clock == CLOCK_UNKNOWN && b.clock != CLOCK_PLAIN) ||
	       (a.clock == CLOCK_LIKELY_24 && b.clock == CLOCK_AM_PM);
}

static bool take_span(const char **at, struct hours_span *span, struct error *error)
{
	const char *text = *at + strspn(*at, " \t");
	struct time from, to = {MINUTES_PER_DAY, CLOCK_PLAIN};

	if (take(at, "all day")) {
		*span = (struct hours_span){span->days, 0, MINUTES_PER_DAY};
		return true;
	}
	if (!take_time(at, &from, error))
		return false;
	if (!take_dash(at))
		return expected("a dash and the closing time", *at, error);
	if (!take_time(at, &to, error))
		return false;

	bool runs_backward = from.clock == CLOCK_LIKELY_24 && to.clock == CLOCK_LIKELY_24 &&
	                     to.minute < from.minute;
	if (is_ambiguous(from, to) || is_ambiguous(to, from) || runs_backward)
		return error_set(error,
		                 "%.*s could be morning or evening; use the 24-hour clock, "
		                 "like 17:00-23:00",
		                 (int)(*at - text), text);
	if (from.minute == to.minute)
		return error_set(error, "%.*s ends as it starts; for a whole day write 00:00-24:00",
		                 (int)(*at - text), text);
	span->start = from.minute % MINUTES_PER_DAY;
	span->length = wrap_int(to.minute - from.minute - 1, MINUTES_PER_DAY) + 1;
	return true;
}

static const char *skip_separators(const char *at)
{
	while (take(&at, "and") || take(&at, "from") || take(&at, ",") || take(&at, ";") ||
	       take(&at, "&") || take(&at, ":") || take(&at, "/"))
		continue;
	return at + strspn(at, " \t");
}

bool hours_parse(const char *text, struct hours *hours, struct error *error)
{
	struct hours parsed = {0};
	struct hours_span span = {.days = HOURS_EVERY_DAY};
	int named = 0, closed = 0;

	for (const char *at = text; *(at = skip_separators(at));) {
		const char *before = at;

		if (!take_days(&at, &named, error))
			return false;
		if (at != before)
			continue;
		span.days = named ? named : span.days;
		named = 0;
		if (take(&at, "closed")) {
			closed |= span.days;
			continue;
		}
		if (isalpha((unsigned char)*at) && !strchr("anmANM", *at))
			return expected("a day or a time", at, error);
		if (!take_span(&at, &span, error))
			return false;
		if (parsed.count == HOURS_MAX_SPANS)
			return error_set(error, "has more than %d spans", HOURS_MAX_SPANS);
		parsed.spans[parsed.count++] = span;
	}
	if (named)
		return expected("the times of its last days", "", error);
	hours_replace(&parsed, (struct hours_span){.days = closed});
	if (closed && parsed.count == 0)
		return error_set(error, "names no hours, only closed days; " EXAMPLE);
	*hours = parsed;
	return true;
}
