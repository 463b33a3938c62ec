/* coinop audit. */
#include <string.h>
#include <time.h>

#include "coinop/base/text.h"
#include "coinop/base/text_lines.h"
#include "invocation.h"
#include "report_output.h"

#define DEFAULT_DAYS 30
#define MOST_DAYS 100000

#define BAR "####################"
#define BAR_WIDTH ((int)sizeof(BAR) - 1)

struct date {
	char text[sizeof("2026-03-01")];
};

struct audit {
	const struct house_rules *rules;
	struct report_filter filter;
	struct date from, to;
	struct report rows, counters, bonus, status;
};

static int64_t sum_column(const struct report *report, const char *name)
{
	int64_t sum = 0;

	for (int row = 0; row < report->row_count; row++)
		sum += report_number(report, row, name);
	return sum;
}

/* Plays, since a cabinet on free play has no takings to draw. Any play at all shows. */
static void print_bar(const struct table *table, int row)
{
	int64_t plays = report_number(table->report, row, "plays");

	if (plays > 0)
		printf("  %.*s", (int)max_i64(1, plays * BAR_WIDTH / table->scale), BAR);
}

static void print_range(const struct report_filter *filter)
{
	if (filter->days == 1 && !filter->to)
		fputs("Today", stdout);
	else if (filter->days > 0)
		printf("The %s%lld days", filter->to ? "" : "last ", (long long)filter->days);
	else if (filter->from)
		printf("From %s", filter->from);
	else
		fputs("From the start", stdout);
	printf("%s%s\n", filter->to ? " to " : "", filter->to ? filter->to : "");
}

static struct money_text money_of(const struct audit *audit, int64_t amount)
{
	return money_text(audit->rules->currency, amount);
}

static void print_periods(const struct audit *audit)
{
	static const char *const headings[] = {"Day", "Week of", "Month"};
	const struct report *rows = &audit->rows;
	int64_t takings = sum_column(rows, "takings");
	int percent = audit->filter.venue_percent, count = 3;
	struct table_column columns[9] = {
		{headings[audit->filter.by], "date", COLUMN_TEXT},
		{"Coins", "coins", COLUMN_NUMBER},
		{"Takings", "takings", COLUMN_MONEY},
	};
	struct table table = {
		rows, columns, 0, rows->row_count, print_bar, 1, audit->rules->currency};

	if (percent > 0)
		columns[count++] = (struct table_column){"Venue", "venue_share", COLUMN_MONEY};
	if (audit->rules->offers.count > 0 || sum_column(rows, "bonus_credits") > 0)
		columns[count++] = (struct table_column){"Bonus", "bonus_credits", COLUMN_NUMBER};
	columns[count++] = (struct table_column){"Service", "service_credits", COLUMN_NUMBER};
	columns[count++] = (struct table_column){"Play time", "play_seconds", COLUMN_DURATION};
	columns[count] = (struct table_column){"Plays", "plays", COLUMN_NUMBER};

	print_range(&audit->filter);
	if (rows->row_count == 0) {
		puts("  No coins and no plays.");
		return;
	}
	for (int row = 0; row < rows->row_count; row++)
		table.scale = max_i64(table.scale, report_number(rows, row, "plays"));
	table_print(&table);
	printf("  In all: coins %lld, takings %s, plays %lld, play time %s\n",
	       (long long)sum_column(rows, "coins"), money_of(audit, takings).text,
	       (long long)sum_column(rows, "plays"),
	       duration_text(sum_column(rows, "play_seconds")).text);
	if (percent > 0)
		printf("  The venue's %d%% is %s, which leaves %s.\n", percent,
		       money_of(audit, money_share(takings, percent)).text,
		       money_of(audit, takings - money_share(takings, percent)).text);
}

static void print_collections(const struct audit *audit)
{
	static const struct table_column columns[] = {
		{"Emptied (UTC)", "collected_at", COLUMN_TIME},
		{"Expected", "expected", COLUMN_MONEY},
		{"Counted", "counted", COLUMN_MONEY},
		{"Difference", "difference", COLUMN_MONEY},
		{"Venue", "venue_share", COLUMN_MONEY},
		{"Owner", "owner_share", COLUMN_MONEY},
		{0},
	};

	print_range(&audit->filter);
	if (audit->rows.row_count == 0)
		puts("  No collections.");
	else
		table_print(&(struct table){&audit->rows, columns, 0, audit->rows.row_count,
		                            .currency = audit->rules->currency});
}

static void print_counters(const struct audit *audit)
{
	const struct report *counters = &audit->counters;
	const struct {
		struct table_column about;
		const struct report *report;
	} lines[] = {
		{{"Coins in slot 1", "slot1_coins", COLUMN_NUMBER}, counters},
		{{"Coins in slot 2", "slot2_coins", COLUMN_NUMBER}, counters},
		{{"Takings", "takings", COLUMN_MONEY}, counters},
		{{"Paid credits", "paid_credits", COLUMN_NUMBER}, counters},
		{{"Bonus credits", "bonus_credits", COLUMN_NUMBER}, &audit->bonus},
		{{"Service credits", "service_credits", COLUMN_NUMBER}, counters},
		{{"Plays", "plays", COLUMN_NUMBER}, counters},
		{{"Play time", "play_seconds", COLUMN_DURATION}, counters},
		{{"Average game", "average_seconds", COLUMN_DURATION}, counters},
	};

	printf("%-24s %12s %12s\n", "Counters", "Lifetime", "Since reset");
	for (int i = 0; i < ARRAY_LEN(lines); i++) {
		printf("  %-22s", lines[i].about.heading);
		for (int period = 0; period < counters->row_count; period++)
			table_print_cell(&(struct table){lines[i].report, &lines[i].about,
			                                 .currency = audit->rules->currency},
			                 period, 0, 11);
		putchar('\n');
	}
	printf("\nIn the cash box: %s. Credit not yet played: %s.\n",
	       money_of(audit, report_number(&audit->status, 0, "cash_box")).text,
	       money_of(audit, report_number(&audit->status, 0, "balance")).text);
	if (audit->rules->currency == CURRENCY_NONE)
		puts("Money is in the currency's smallest unit.");
}

static void print_audit(const struct audit *audit, enum report_kind kind, enum report_format format)
{
	if (format != FORMAT_TABLE) {
		report_print_data(&audit->rows, format);
	} else if (kind == REPORT_COLLECTIONS) {
		print_collections(audit);
	} else {
		if (kind != REPORT_COUNTERS) {
			print_periods(audit);
			putchar('\n');
		}
		print_counters(audit);
	}
}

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

static bool choose_range(const struct invocation *invocation, struct audit *audit)
{
	static const char *const periods[] = {"day", "week", "month", NULL};
	struct report_filter *filter = &audit->filter;
	int by = REPORT_BY_DAY;

	if (!invocation_number(invocation, "days", 1, MOST_DAYS, &filter->days) ||
	    !invocation_choice(invocation, "by", periods, &by) ||
	    !choose_date(invocation, "from", &audit->from, &filter->from) ||
	    !choose_date(invocation, "to", &audit->to, &filter->to))
		return false;
	filter->by = (enum report_period)by;
	if (filter->from && filter->days) {
		command_misuse(invocation, "--from and --days both say where to start; give one");
		return false;
	}
	if (filter->from && filter->to && strcmp(filter->from, filter->to) > 0) {
		command_misuse(invocation, "--from %s is after --to %s", filter->from, filter->to);
		return false;
	}
	if (!filter->days && !filter->from && !filter->to && by == REPORT_BY_DAY &&
	    !invocation_option(invocation, "collections"))
		filter->days = DEFAULT_DAYS;
	return true;
}

static enum report_kind choose_kind(const struct invocation *invocation, enum report_format format)
{
	if (invocation_option(invocation, "collections"))
		return REPORT_COLLECTIONS;
	if (invocation_option(invocation, "counters"))
		return REPORT_COUNTERS;
	return format == FORMAT_TABLE ? REPORT_CALENDAR : REPORT_DAILY_AUDIT;
}

static int run(struct invocation *invocation)
{
	struct store_options store = invocation_store(invocation);
	struct audit audit = {.rules = &config_settings(invocation->config)->rules};
	const struct report_filter *filter = &audit.filter;
	enum report_format format;
	struct error error;

	audit.filter.day_starts_minute = store.day_starts_minute;
	audit.filter.venue_percent = audit.rules->venue_percent;
	if (!choose_range(invocation, &audit) || !report_choose_format(invocation, &format))
		return EXIT_USAGE;

	enum report_kind kind = choose_kind(invocation, format);
	struct store_reader *reader = store_reader_open(store.path, &error);
	bool read = reader && store_report(reader, kind, filter, &audit.rows, &error) &&
	            store_report(reader, REPORT_COUNTERS, filter, &audit.counters, &error) &&
	            store_report(reader, REPORT_BONUS_COUNTERS, filter, &audit.bonus, &error) &&
	            store_report(reader, REPORT_CABINET_STATUS, filter, &audit.status, &error);
	store_reader_close(reader);

	if (read)
		print_audit(&audit, kind, format);
	report_destroy(&audit.rows);
	report_destroy(&audit.counters);
	report_destroy(&audit.bonus);
	report_destroy(&audit.status);
	return read ? EXIT_SUCCESS : command_fail(&error);
}

const struct command command_audit = {
	.name = "audit",
	.summary = "Print takings and plays by day, week or month",
	.options =
		(const struct command_option[]){
			{"by", "day|week|month", "What a row adds up (default: day)"},
			{"from", "DATE", "The first business day: 2026-03-01, or a month"},
			{"to", "DATE", "The last"},
			{"days", "N", "Business days, counting back (default: 30, by day)"},
			{"counters", NULL, "Only the lifetime and resettable counters"},
			{"collections", NULL, "Only the times that the cash box was emptied"},
			FORMAT_OPTION,
			{0},
		},
	.run = run,
};
