#include "hours_token.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define DIGITS "0123456789"
#define BLANKS " \t"
#define NOON (12 * 60)

/* Lists for take(). */
#define DASHES "-,to,till,til,until,through,thru"
#define SUN_TIMES "sunrise,sunset,dawn,dusk"
#define CLOSED "closed,off"
#define ALL_DAY "all day,always,24/7,24 hours,24hours,24 hrs,24hrs"

enum clock_kind {
	CLOCK_UNKNOWN,   /* a bare hour from 1 to 12 */
	CLOCK_LIKELY_24, /* the same with minutes */
	CLOCK_PLAIN,     /* 09:00, noon or midnight: clear, but no guide to the other time */
	CLOCK_AM_PM,
	CLOCK_24, /* 17:00, 00:30, 09 or 9h: the other time is on this clock too */
};

struct time {
	int minute;
	enum clock_kind clock;
};

/* What signs and OpenStreetMap can say, and hours of the week cannot. */
static const struct {
	const char *words, *cause;
} unsupported[] = {
	{"PH,SH,easter,christmas,holiday,holidays,bank,public",
         "the cabinet knows no holidays; leave that rule out"},
	{"jan,feb,mar,apr,may,jun,jul,aug,sep,sept,oct,nov,dec,january,february,march,april,june,"
         "july,august,september,october,november,december,summer,winter,week,[",
         "every week has the same hours; leave out months, dates and weeks"},
	{SUN_TIMES, "the cabinet does not know the sun's times; give the clock's"},
	{"+", "there is no open end; give a closing time"},
	{"||", "there are no fallback rules; put ; between rules"},
	{"unknown,\"", "the cabinet is either open or closed; leave out remarks"},
	{"except", "give such days a rule of their own, like daily 10:00-22:00; Mon closed"},
};

static const char *skip_blanks(const char *at)
{
	return at + strspn(at, BLANKS);
}

/*
 * Moves past any blanks and one of the words, if it is next and no letter runs on from it. Commas
 * part the words, and a word may itself be a comma.
 */
static bool take(const char **at, const char *words)
{
	const char *start = skip_blanks(*at);

	for (size_t length; *words; words += length + (words[length] == ',')) {
		length = 1 + strcspn(words + 1, ",");
		if (strncasecmp(start, words, length) == 0 &&
		    !(isalpha((unsigned char)words[length - 1]) &&
		      isalpha((unsigned char)start[length]))) {
			*at = start + length;
			return true;
		}
	}
	return false;
}

static bool is_next(const char *at, const char *words)
{
	return take(&at, words);
}

/* Returns why, or NULL if no such word is next. */
static const char *take_unsupported(const char **at)
{
	for (int i = 0; i < ARRAY_LEN(unsupported); i++) {
		if (take(at, unsupported[i].words))
			return unsupported[i].cause;
	}
	return NULL;
}

bool hours_expected(const char *what, const char *at, struct error *error)
{
	const char *start = skip_blanks(at), *cause = take_unsupported(&at);

	if (cause)
		return error_set(error, "has \"%.*s\", but %s", (int)(at - start), start, cause);
	if (!*start)
		return error_set(error, "ends where %s should be; " HOURS_EXAMPLE, what);
	return error_set(error, "has \"%.20s\" where %s should be; " HOURS_EXAMPLE, start, what);
}

/* Two letters or more of a day's name, or -1. */
static int take_day(const char **at)
{
	const char *start = skip_blanks(*at);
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

/* The days of a word for several, or 0. */
static int take_group(const char **at)
{
	if (take(at, "daily,every day,everyday,all week,7 days a week,7 days"))
		return HOURS_EVERY_DAY;
	if (take(at, "weekdays"))
		return 0x1f;
	return take(at, "weekends,weekend") ? 0x60 : 0;
}

static bool starts_times_or_closed(const char *at)
{
	return isdigit((unsigned char)*skip_blanks(at)) ||
	       is_next(at, "noon,midday,midnight," ALL_DAY "," CLOSED);
}

/* Leaves `days` 0 if none are next. */
static bool take_days(const char **at, int *days, struct error *error)
{
	int first = take_day(at), last = first;
	const char *end = *at;

	if (first >= 0 && take(&end, DASHES) && !starts_times_or_closed(end)) {
		const char *name = end;

		last = take_day(&end);
		if (last < 0 || last == first)
			return hours_expected(last < 0 ? "a day" : "another day", name, error);
		*at = end;
	}
	*days = first < 0 ? take_group(at) : 0;
	for (int i = 0; first >= 0 && i <= wrap_int(last - first, DAYS_PER_WEEK); i++)
		*days |= 1 << (first + i) % DAYS_PER_WEEK;

	/* "Sunday - closed" */
	end = *at;
	if (*days && take(&end, "-") && starts_times_or_closed(end))
		*at = end;
	return true;
}

/* 17:30, 17.30, 17h30, 1730, 17h, 17, 5:30pm, noon or midnight. */
static bool take_time(const char **at, int latest, struct time *time, struct error *error)
{
	const char *start = skip_blanks(*at);
	size_t digits = strspn(start, DIGITS);
	bool is_noon = take(at, "noon,midday,12 noon,12noon");

	*time = (struct time){is_noon ? NOON : MINUTES_PER_DAY, CLOCK_PLAIN};
	if (is_noon || take(at, "midnight,12 midnight"))
		return true;
	if (digits == 0 || digits > 4)
		return hours_expected("a time", start, error);

	int number = (int)strtol(start, NULL, 10);
	int hour = digits > 2 ? number / 100 : number, minute = digits > 2 ? number % 100 : 0;
	*at = start + digits;
	if (digits <= 2 && **at && strchr(":.hH", **at) && strspn(*at + 1, DIGITS) == 2) {
		minute = (int)strtol(*at + 1, NULL, 10);
		*at += 3;
	}

	bool has_minutes = *at - start > 2;
	bool pm = take(at, "pm,p.m.,p.m"), am = take(at, "am,a.m.,a.m");
	if (minute > 59 || hour * 60 + minute > latest ||
	    ((am || pm) && (hour < 1 || hour > 12 || am == pm)))
		return hours_expected("a time", start, error);
	time->minute = (am || pm ? hour % 12 + 12 * pm : hour) * 60 + minute;
	if (am || pm)
		time->clock = CLOCK_AM_PM;
	else if (take(at, "h,hrs") || tolower((unsigned char)start[digits]) == 'h' || hour == 0 ||
	         hour > 12 || (*start == '0' && !has_minutes))
		time->clock = CLOCK_24;
	else if (*start != '0')
		time->clock = has_minutes ? CLOCK_LIKELY_24 : CLOCK_UNKNOWN;
	return true;
}

/* Whether either may be twelve hours later: 5-11, noon-2, 5:00-11pm, 9:00-5:00 or 6:30-11:00. */
static bool is_ambiguous(struct time from, struct time to)
{
	bool to_noon = to.clock == CLOCK_PLAIN && to.minute == NOON && from.minute < NOON;

	if (from.clock == CLOCK_24 || to.clock == CLOCK_24 || to_noon ||
	    from.minute == MINUTES_PER_DAY)
		return false;
	if (from.clock == CLOCK_UNKNOWN || to.clock == CLOCK_UNKNOWN)
		return true;
	if (to.clock == CLOCK_LIKELY_24)
		return from.clock == CLOCK_AM_PM || to.minute < from.minute ||
		       (from.clock == CLOCK_LIKELY_24 && from.minute < 9 * 60);
	return from.clock == CLOCK_LIKELY_24 && (to.clock == CLOCK_AM_PM || from.minute < 10 * 60);
}

static const char *doubt_about(struct time from, struct time to)
{
	if (is_ambiguous(from, to))
		return "could be morning or evening; add am and pm, or write it like 09:00-17:00";
	if (to.clock == CLOCK_AM_PM && to.minute / 60 == 12 && from.minute > to.minute)
		return "ends at noon on the next day; for the night write 12am or midnight";
	if (from.minute == to.minute && from.minute % MINUTES_PER_DAY)
		return "ends as it starts; for a whole day write 00:00-24:00";
	return NULL;
}

static bool take_times(const char **at, struct token *token, struct error *error)
{
	const char *end = *at;
	struct time from, to;

	token->span.length = MINUTES_PER_DAY;
	if (take(&end, ALL_DAY ",24h") && !is_next(end, DASHES)) {
		*at = end;
		return true;
	}
	if (!take_time(at, MINUTES_PER_DAY, &from, error))
		return false;
	if (!take(at, DASHES))
		return hours_expected("a dash and the closing time", *at, error);
	if (!take_time(at, 2 * MINUTES_PER_DAY, &to, error))
		return false;
	if (doubt_about(from, to))
		return error_set(error, "%.*s %s", (int)(*at - token->text), token->text,
		                 doubt_about(from, to));

	int length = to.minute - from.minute;
	token->from_midnight = from.minute == MINUTES_PER_DAY;
	token->span.start = from.minute % MINUTES_PER_DAY;
	token->span.length = length > 0 ? length : wrap_int(length - 1, MINUTES_PER_DAY) + 1;
	return true;
}

/* The strongest of those that come next, among words that add nothing. */
static enum separator take_separators(const char **at)
{
	enum separator separator = SEPARATOR_NONE;

	while (!is_next(*at, "||")) {
		if (take(at, ";"))
			separator = SEPARATOR_SEMICOLON;
		else if (take(at, ",,/,|,."))
			separator = max_int(separator, SEPARATOR_COMMA);
		else if (take(at, "and,&"))
			separator = max_int(separator, SEPARATOR_AND);
		else if (!take(at, ":,(,),open,from,on,only"))
			break;
	}
	*at = skip_blanks(*at);
	return separator;
}

static bool take_token(const char **at, struct token *token, struct error *error)
{
	enum separator separator = take_separators(at);

	*token = (struct token){TOKEN_END, **at ? separator : SEPARATOR_SEMICOLON, .text = *at};
	if (!**at)
		return true;
	if (!take_days(at, &token->span.days, error))
		return false;
	if (token->span.days) {
		token->kind = TOKEN_DAYS;
		return true;
	}
	if (!starts_times_or_closed(*at))
		return hours_expected("a day or a time", *at, error);
	token->kind = take(at, CLOSED) ? TOKEN_CLOSED : TOKEN_TIMES;
	if (token->kind == TOKEN_TIMES)
		return take_times(at, token, error);
	take(at, "all day");
	return true;
}

bool hours_tokenize(const char *text, struct token tokens[HOURS_MAX_TOKENS], struct error *error)
{
	for (int i = 0; i < HOURS_MAX_TOKENS; i++) {
		if (!take_token(&text, &tokens[i], error))
			return false;
		if (tokens[i].kind == TOKEN_END)
			return true;
	}
	return error_set(error, "has too many days and times; give days that share one together");
}

static bool is_year(const char *at)
{
	return strspn(at, DIGITS) == 4 && strncmp(at, "20", 2) == 0 && !is_next(at + 4, DASHES);
}

bool hours_looks_like_rule(const char *text)
{
	struct token tokens[HOURS_MAX_TOKENS];
	const char *at = text;
	bool has_days = false;

	if (hours_tokenize(text, tokens, ERROR_IGNORED)) {
		for (const struct token *token = tokens; token->kind != TOKEN_END; token++) {
			if (token->kind == TOKEN_TIMES ||
			    (token->kind == TOKEN_CLOSED && tokens[1].kind != TOKEN_END))
				return true;
		}
		return false;
	}

	/* A rule with a fault still starts as one. */
	take(&at, CLOSED ",open");
	while (take_day(&at) >= 0 || take_group(&at) || take_unsupported(&at)) {
		has_days = true;
		take(&at, DASHES);
		take_separators(&at);
		if (is_next(at, SUN_TIMES))
			return true;
	}
	if (has_days)
		return starts_times_or_closed(at) && !is_year(at);
	return take_time(&at, MINUTES_PER_DAY, &(struct time){0}, ERROR_IGNORED) &&
	       take(&at, DASHES) && starts_times_or_closed(at);
}
