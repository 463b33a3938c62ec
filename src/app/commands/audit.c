/* coinop audit. */
#include <string.h>
#include <time.h>

#include "app/reports/audit_text.h"
#include "app/reports/books.h"
#include "app/reports/report_output.h"
#include "base/text_lines.h"
#include "coinop/base/text.h"

#define DEFAULT_DAYS 30
#define MOST_DAYS 100000
#define BY_GAME (REPORT_BY_MONTH + 1)

struct date {
	char text[sizeof("2026-03-01")];
};

struct audit {
	enum report_kind kind;
	struct report_filter filter;
	struct date from, to;
};

/* "2026-03-01", or "2026-03" for the first or last day of that month. */
static bool parse_date(const char *typed, bool is_end, struct date *date)
{
	char text[32];
	struct tm given = {.tm_mday = 1};
	bool fits = text_copy(text, sizeof(text), typed);

	text_replace_lookalikes(text);
	for (char *at = text; (at = strpbrk(at, "/."));)
		*at = '-';

	const char *rest = strptime(text, "%Y-%m", &given);
	if (rest && *rest)
		rest = strptime(rest, "-%d", &given);
	else if (is_end)
		given = (struct tm){.tm_year = given.tm_year, .tm_mon = given.tm_mon + 1};

	/* This turns day 0 into the last of the month before, and 30 February into March. */
	struct tm real = given;
	timegm(&real);
	return fits && rest && !*rest && real.tm_year >= 0 &&
	       (given.tm_mday == 0 || real.tm_mday == given.tm_mday) &&
	       strftime(date->text, sizeof(date->text), "%F", &real) > 0;
}

static bool choose_date(const struct invocation *invocation, const char *name, struct date *date,
                        const char **chosen)
{
	const char *typed = invocation_option(invocation, name);

	*chosen = typed ? date->text : NULL;
	if (!typed || parse_date(typed, strcmp(name, "to") == 0, date))
		return true;
	command_misuse(invocation,
	               "--%s %s: expected a date such as 2026-03-31, or a month such as 2026-03",
	               name, typed);
	return false;
}

static bool choose_kind(const struct invocation *invocation, enum report_format format,
                        struct audit *audit)
{
	static const char *const groups[] = {"day", "week", "month", "game", NULL};
	static const struct {
		const char *option;
		enum report_kind kind;
	} lists[] = {
		{"switches", REPORT_SWITCHES},
		{"running", REPORT_RUNNING_TIME},
		{"counters", REPORT_COUNTERS},
		{"collections", REPORT_COLLECTIONS},
	};
	int by = REPORT_BY_DAY;

	if (!invocation_choice(invocation, "by", groups, &by))
		return false;
	if (by == BY_GAME)
		audit->kind = REPORT_BY_GAME;
	else
		audit->kind = format == FORMAT_TABLE ? REPORT_CALENDAR : REPORT_DAILY_AUDIT;
	audit->filter.by = by == BY_GAME ? REPORT_BY_DAY : (enum report_period)by;
	for (int i = 0; i < ARRAY_LEN(lists); i++) {
		if (invocation_option(invocation, lists[i].option))
			audit->kind = lists[i].kind;
	}
	return true;
}

static bool choose_range(const struct invocation *invocation, struct audit *audit)
{
	struct report_filter *filter = &audit->filter;

	if (!invocation_number(invocation, "days", 1, MOST_DAYS, &filter->days) ||
	    !choose_date(invocation, "from", &audit->from, &filter->from) ||
	    !choose_date(invocation, "to", &audit->to, &filter->to))
		return false;
	if (filter->from && filter->days) {
		command_misuse(invocation, "--from and --days both say where to start; give one");
		return false;
	}
	if (filter->from && filter->to && strcmp(filter->from, filter->to) > 0) {
		command_misuse(invocation, "--from %s is after --to %s", filter->from, filter->to);
		return false;
	}
	if (!filter->days && !filter->from && !filter->to && filter->by == REPORT_BY_DAY &&
	    audit->kind != REPORT_COLLECTIONS && audit->kind != REPORT_BY_GAME)
		filter->days = DEFAULT_DAYS;
	return true;
}

static int run(struct invocation *invocation)
{
	struct audit audit = {.filter.day_starts_minute =
	                              invocation_store(invocation).day_starts_minute};
	struct report parts[AUDIT_PART_COUNT];
	enum report_format format;
	struct error error;

	if (!report_choose_format(invocation, &format) ||
	    !choose_kind(invocation, format, &audit) || !choose_range(invocation, &audit))
		return EXIT_USAGE;

	const enum report_kind kinds[AUDIT_PART_COUNT] = {
		[AUDIT_ROWS] = audit.kind,
		[AUDIT_TOTALS] = REPORT_AUDIT_TOTALS,
		[AUDIT_DOUBT] = REPORT_DAYS_IN_DOUBT,
		[AUDIT_COUNTERS] = REPORT_COUNTERS,
		[AUDIT_BONUS] = REPORT_BONUS_COUNTERS,
		[AUDIT_TILLS] = REPORT_TILLS,
		[AUDIT_STATUS] = REPORT_CABINET_STATUS,
	};
	int count = format == FORMAT_TABLE ? AUDIT_PART_COUNT : 1;
	bool read = books_read(invocation, &audit.filter, kinds, parts, count, &error);

	if (read && format == FORMAT_TABLE)
		audit_print(audit.kind, &audit.filter, parts);
	else if (read)
		report_print_data(&parts[AUDIT_ROWS], format);
	books_destroy(parts, count);
	return read ? EXIT_SUCCESS : command_fail(&error);
}

const struct command command_audit = {
	.name = "audit",
	.summary = "Print takings and plays by day, week, month or game",
	.options =
		(const struct command_option[]){
			{"by", "day|week|month|game", "What a row adds up (default: day)"},
			{"from", "DATE", "The first business day: 2026-03-01, or a month"},
			{"to", "DATE", "The last"},
			{"days", "N", "Business days, counting back (default: 30, by day)"},
			{"counters", NULL, "Only the lifetime and resettable counters"},
			{"collections", NULL, "Only the times that the cash box was emptied"},
			{"running", NULL, "Only each start of the cabinet, and how long it ran"},
			{"switches", NULL, "Only how often each switch has closed"},
			FORMAT_OPTION,
			{0},
		},
	.run = run,
};
