/* coinop audit: chooses the report and its days. audit_text.c prints the tables. */
#include <string.h>

#include "app/cli/dates.h"
#include "app/reports/audit_text.h"
#include "app/reports/books.h"
#include "app/reports/report_output.h"
#include "coinop/base/text.h"

#define DEFAULT_DAYS 30
#define MOST_DAYS 100000
#define BY_GAME (REPORT_BY_MONTH + 1)

static enum report_kind choose_kind(const struct invocation *invocation, enum report_format format,
                                    int by)
{
	if (invocation_option(invocation, "collections"))
		return REPORT_COLLECTIONS;
	if (invocation_option(invocation, "counters"))
		return REPORT_COUNTERS;
	if (invocation_option(invocation, "running"))
		return REPORT_RUNNING_TIME;
	if (invocation_option(invocation, "switches"))
		return REPORT_SWITCHES;
	if (by == BY_GAME)
		return REPORT_BY_GAME;
	return format == FORMAT_TABLE ? REPORT_CALENDAR : REPORT_DAILY_AUDIT;
}

static int print(const struct invocation *invocation, enum report_kind kind,
                 const struct report_filter *filter, enum report_format format)
{
	const enum report_kind kinds[AUDIT_PART_COUNT] = {
		[AUDIT_ROWS] = kind,
		[AUDIT_TOTALS] = REPORT_AUDIT_TOTALS,
		[AUDIT_DOUBT] = REPORT_DAYS_IN_DOUBT,
		[AUDIT_COUNTERS] = REPORT_COUNTERS_WITH_BONUS,
		[AUDIT_TILLS] = REPORT_TILLS,
		[AUDIT_STATUS] = REPORT_CABINET_STATUS,
	};
	struct report parts[AUDIT_PART_COUNT];
	struct error error;
	int count = format == FORMAT_TABLE ? AUDIT_PART_COUNT : 1;
	bool read = books_read(invocation, filter, kinds, parts, count, &error);

	if (read && format == FORMAT_TABLE)
		audit_print(kind, filter, parts);
	else if (read)
		report_print_data(&parts[AUDIT_ROWS], format);
	books_destroy(parts, count);
	return read ? EXIT_SUCCESS : command_fail(&error);
}

static int run(struct invocation *invocation)
{
	static const char *const groups[] = {"day", "week", "month", "game", NULL};
	struct report_filter filter = {.day_starts_minute =
	                                       invocation_store(invocation).day_starts_minute};
	int format = FORMAT_TABLE;
	int by = REPORT_BY_DAY;

	if (!invocation_choice(invocation, "format", report_formats, &format) ||
	    !invocation_choice(invocation, "by", groups, &by) ||
	    !invocation_number(invocation, "days", 1, MOST_DAYS, &filter.days) ||
	    !invocation_date(invocation, "from", false, filter.from) ||
	    !invocation_date(invocation, "to", true, filter.to))
		return EXIT_USAGE;
	if (*filter.from && filter.days)
		return command_misuse(invocation,
		                      "--from and --days both say where to start; give one");
	if (*filter.to && strcmp(filter.from, filter.to) > 0)
		return command_misuse(invocation, "--from %s is after --to %s", filter.from,
		                      filter.to);

	enum report_kind kind = choose_kind(invocation, format, by);
	filter.by = by == BY_GAME ? REPORT_BY_DAY : (enum report_period)by;
	if (!filter.days && !*filter.from && !*filter.to && filter.by == REPORT_BY_DAY &&
	    kind != REPORT_COLLECTIONS && kind != REPORT_BY_GAME)
		filter.days = DEFAULT_DAYS;
	return print(invocation, kind, &filter, format);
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
