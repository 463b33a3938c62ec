/*
 * Hours as a sign on a door or OpenStreetMap gives them: rules, each of days with their times or
 * "closed", in either order. Whatever could mean two things is refused.
 */
#include <string.h>

#include "hours_token.h"

struct rule {
	const struct token *first;
	int days; /* 0 if it names none */
	const struct token *times;
	int time_count;
	bool closed; /* at those times, or with none all day */
};

struct week {
	struct hours hours;
	int closed_days;
};

static bool continues(const struct token *token, enum token_kind kind)
{
	return token->kind == kind && token->separator != SEPARATOR_SEMICOLON;
}

static bool adjoins(const struct token *token, enum token_kind kind)
{
	return token->kind == kind && token->separator == SEPARATOR_NONE;
}

struct day_list {
	const struct token *end, *last_comma;
	int comma_count;
};

static struct day_list scan_days(const struct token *first)
{
	struct day_list list = {.end = first + 1};

	for (; continues(list.end, TOKEN_DAYS); list.end++) {
		if (list.end->separator == SEPARATOR_COMMA) {
			list.last_comma = list.end;
			list.comma_count++;
		}
	}
	return list;
}

static bool unclear_days(const struct token *days, struct error *error)
{
	return error_set(error,
	                 "has \"%.20s\", where days could go with what is before or after; put "
	                 "days first, and ; between rules",
	                 days->text);
}

static bool take_days(const struct token **at, const struct token *end, struct rule *rule,
                      struct error *error)
{
	for (; *at < end; ++*at) {
		/* "Daily Mon-Sat" is not seven days. */
		if (rule->days & (*at)->span.days)
			return error_set(error, "names a day twice at \"%.20s\"; name each once",
			                 (*at)->text);
		rule->days |= (*at)->span.days;
	}
	return true;
}

/* "10:00-14:00, 17:00-22:00", "closed", "closed 13:00-14:00" or "13:00-14:00 off". */
static void take_times(const struct token **at, struct rule *rule)
{
	rule->closed = (*at)->kind == TOKEN_CLOSED;
	*at += rule->closed;
	rule->times = *at;
	if (rule->closed && !adjoins(*at, TOKEN_TIMES))
		return;
	do
		rule->time_count++;
	while (continues(++*at, TOKEN_TIMES));

	/* With days or times straight after it, "closed" starts the next rule. */
	if (adjoins(*at, TOKEN_CLOSED) && (*at)[1].separator != SEPARATOR_NONE) {
		rule->closed = true;
		++*at;
	}
}

static bool take_days_first(const struct token **at, struct rule *rule, struct error *error)
{
	if (!take_days(at, scan_days(*at).end, rule, error))
		return false;
	if ((*at)->separator == SEPARATOR_SEMICOLON)
		return hours_expected("the times of its last days", (*at)->text, error);
	take_times(at, rule);
	return true;
}

/* In "10:00-22:00 Mon-Fri, Sun closed", the days of two rules meet at a comma. */
static bool take_times_first(const struct token **at, struct rule *rule, struct error *error)
{
	take_times(at, rule);
	if (!adjoins(*at, TOKEN_DAYS))
		return true;

	struct day_list list = scan_days(*at);
	bool is_shared = list.end->separator == SEPARATOR_NONE && list.comma_count > 0;
	if (is_shared && list.comma_count > 1)
		return unclear_days(*at, error);
	return take_days(at, is_shared ? list.last_comma : list.end, rule, error);
}

/* Whether a list of days that starts the next rule may begin with this rule's. */
static bool may_own_next_days(const struct rule *rule, const struct token *next)
{
	if (!continues(next, TOKEN_DAYS) || scan_days(next).comma_count == 0)
		return false;
	return !rule->days ||
	       (next->separator == SEPARATOR_NONE &&
	        (next[-1].separator != SEPARATOR_NONE || rule->first->separator != SEPARATOR_NONE));
}

static bool take_rule(const struct token **at, struct rule *rule, struct error *error)
{
	if (!((*at)->kind == TOKEN_DAYS ? take_days_first : take_times_first)(at, rule, error))
		return false;
	return !may_own_next_days(rule, *at) || unclear_days(*at, error);
}

static int days_later(int days, int count)
{
	days <<= wrap_int(count, DAYS_PER_WEEK);
	return (days | days >> DAYS_PER_WEEK) & HOURS_EVERY_DAY;
}

/* Leaves out what is empty, or there already. */
static bool add_span(struct hours *hours, int days, int start, int end, struct error *error)
{
	struct hours_span span = {days_later(days, start / MINUTES_PER_DAY),
	                          start % MINUTES_PER_DAY, end - start};

	span.days &= ~hours_days_covered(hours, hours->count, span);
	if (!span.days || span.length <= 0)
		return true;
	if (hours->count == HOURS_MAX_SPANS)
		return error_set(error, "has more than %d spans", HOURS_MAX_SPANS);
	hours->spans[hours->count++] = span;
	return true;
}

/* Takes `gap` out of the spans that start `day` days before it. */
static bool cut_spans(struct hours *hours, struct hours_span gap, int day, struct error *error)
{
	int from = gap.start + day * MINUTES_PER_DAY, to = from + gap.length;
	struct hours old = *hours;

	*hours = (struct hours){0};
	for (const struct hours_span *span = old.spans; span < old.spans + old.count; span++) {
		int start = span->start, end = start + span->length;
		int cut = from < end && to > start ? span->days & days_later(gap.days, -day) : 0;

		if (!add_span(hours, span->days & ~cut, start, end, error) ||
		    !add_span(hours, cut, start, from, error) ||
		    !add_span(hours, cut, max_int(to, 0), end, error))
			return false;
	}
	return true;
}

/* "Mon-Fri 09:00-17:00, Wed 09:00-13:00" is early closing on a sign, and adds nothing here. */
static bool is_within_longer_span(const struct hours *hours, struct hours_span span)
{
	struct hours_span earlier = {span.days, span.start - 1, span.length + 1};
	struct hours_span later = {span.days, span.start, span.length + 1};

	return hours_days_covered(hours, hours->count, earlier) ||
	       hours_days_covered(hours, hours->count, later);
}

static bool apply_times(struct hours *hours, const struct token *times, int days, bool closed,
                        struct error *error)
{
	struct hours_span span = {days, times->span.start, times->span.length};

	if (times->from_midnight && days != HOURS_EVERY_DAY)
		return error_set(error,
		                 "has \"%.20s\", which could be either night; write 00:00, on the "
		                 "day that it begins",
		                 times->text);
	if (closed && hours->count == 0)
		return error_set(error, "closes for \"%.20s\" before it opens; put that rule last",
		                 times->text);
	if (closed)
		return cut_spans(hours, span, -1, error) && cut_spans(hours, span, 0, error) &&
		       cut_spans(hours, span, 1, error);
	if (is_within_longer_span(hours, span))
		return error_set(
			error,
			"has \"%.20s\" within earlier hours, so it adds nothing; to replace "
			"them on its days, put ; before its rule",
			times->text);
	return add_span(hours, days, span.start, span.start + span.length, error);
}

/* Nobody writes a rule so that the next may undo all of it. */
static bool undoes_a_rule(const struct week *week, int days)
{
	for (int i = 0; i < week->hours.count; i++) {
		if (week->hours.spans[i].days == days || days == HOURS_EVERY_DAY)
			return true;
	}
	return week->closed_days && days == HOURS_EVERY_DAY;
}

static bool apply(struct week *week, const struct rule *rule, struct error *error)
{
	bool replaces = rule->first->separator == SEPARATOR_SEMICOLON && !rule->closed;
	int days = rule->days ? rule->days : HOURS_EVERY_DAY;

	/* After other rules, only a break is surely meant for every day. */
	if (!rule->days && week->hours.count > 0 && !(rule->closed && rule->time_count > 0))
		return error_set(
			error,
			"names no days for \"%.20s\"; put them first, or join times with a comma",
			rule->first->text);
	if (replaces && undoes_a_rule(week, days))
		return error_set(
			error,
			"has \"%.20s\" after a ; and so replaces all of an earlier rule; to "
			"keep both, put a comma between them",
			rule->first->text);
	if (replaces || rule->time_count == 0)
		hours_replace(&week->hours, (struct hours_span){.days = days});

	/* "Mon closed, daily 10:00-22:00" leaves Monday closed. */
	if (rule->time_count == 0)
		week->closed_days |= days;
	else if (replaces || !(days & ~week->closed_days))
		week->closed_days &= ~days;
	for (int i = 0; i < rule->time_count; i++) {
		if (!apply_times(&week->hours, &rule->times[i], days & ~week->closed_days,
		                 rule->closed, error))
			return false;
	}
	return true;
}

bool hours_parse(const char *text, struct hours *hours, struct error *error)
{
	struct token tokens[HOURS_MAX_TOKENS];
	struct week week = {0};

	if (!hours_tokenize(text, tokens, error))
		return false;
	for (const struct token *at = tokens; at->kind != TOKEN_END;) {
		struct rule rule = {.first = at};

		if (!take_rule(&at, &rule, error) || !apply(&week, &rule, error))
			return false;
	}
	if (week.hours.count == 0 && text[strspn(text, " \t")])
		return error_set(error, "names no hours%s; " HOURS_EXAMPLE ", or leave it empty",
		                 week.closed_days ? ", only closed days" : "");
	*hours = week.hours;
	return true;
}
