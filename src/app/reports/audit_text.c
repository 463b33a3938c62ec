#include "audit_text.h"

#include <string.h>

#include "books.h"
#include "report_output.h"

#define BAR "####################"
#define BAR_WIDTH ((int)sizeof(BAR) - 1)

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
	if (filter->days == 1 && !*filter->to)
		fputs("Today", stdout);
	else if (filter->days > 0)
		printf("The %s%lld days", *filter->to ? "" : "last ", (long long)filter->days);
	else if (*filter->from)
		printf("From %s", filter->from);
	else
		fputs("From the start", stdout);
	printf("%s%s\n", *filter->to ? " to " : "", filter->to);
}

/* Returns whether there were any rows. */
static bool print_table(const struct report_filter *filter, struct table table, const char *none)
{
	print_range(filter);
	table.row_count = table.report->row_count;
	if (table.row_count > 0)
		table_print(&table);
	else
		printf("  %s\n", none);
	return table.row_count > 0;
}

static void print_totals(const struct report *totals, int row)
{
	int64_t takings = report_number(totals, row, "takings");
	int64_t share = report_number(totals, row, "venue_share");
	int currency = currency_of_code(report_text(totals, row, "currency"));

	if (totals->row_count == 1)
		printf("  In all: coins %s, takings %s, plays %s, play time %s\n",
		       report_text(totals, row, "coins"), money_text(currency, takings).text,
		       report_text(totals, row, "plays"),
		       duration_text(report_number(totals, row, "play_seconds")).text);
	else
		printf("  In %s: coins %s, takings %s\n",
		       currency ? currency_names[currency] : "no currency",
		       report_text(totals, row, "coins"), money_text(currency, takings).text);
	if (share > 0)
		printf("  The venue's share is %s, which leaves %s.\n",
		       money_text(currency, share).text,
		       money_text(currency, takings - share).text);
}

static void print_doubt(const struct report *days)
{
	if (days->row_count > 0)
		puts("  Nothing had set the clock, so records of these days may belong to others:");
	for (int row = 0; row < days->row_count; row++) {
		const char *first = report_text(days, row, "first"),
			   *last = report_text(days, row, "last");

		print_line(strcmp(first, last) == 0 ? TEXT_OF("    %s", first)
		                                    : TEXT_OF("    %s to %s", first, last));
	}
}

static void print_periods(const struct report_filter *filter, const struct report *parts)
{
	static const char *const headings[] = {"Day", "Week of", "Month"};
	const struct report *rows = &parts[AUDIT_ROWS], *totals = &parts[AUDIT_TOTALS];
	struct table_column columns[9] = {
		{headings[filter->by], "date", COLUMN_TEXT},
		{"Coins", "coins", COLUMN_NUMBER},
		{"Takings", "takings", COLUMN_MONEY},
	};
	struct table table = {rows, columns, .print_after = print_bar, .scale = 1};
	int count = 3;

	if (sum_column(rows, "venue_share") > 0)
		columns[count++] = (struct table_column){"Venue", "venue_share", COLUMN_MONEY};
	if (sum_column(rows, "bonus_credits") > 0)
		columns[count++] = (struct table_column){"Bonus", "bonus_credits", COLUMN_NUMBER};
	columns[count++] = (struct table_column){"Service", "service_credits", COLUMN_NUMBER};
	columns[count++] = (struct table_column){"Play time", "play_seconds", COLUMN_DURATION};
	columns[count] = (struct table_column){"Plays", "plays", COLUMN_NUMBER};
	for (int row = 0; row < rows->row_count; row++)
		table.scale = max_i64(table.scale, report_number(rows, row, "plays"));

	if (!print_table(filter, table, "No coins and no plays."))
		return;
	for (int row = 0; row < totals->row_count; row++)
		print_totals(totals, row);
	print_doubt(&parts[AUDIT_DOUBT]);
}

static void print_games(const struct report_filter *filter, const struct report *parts)
{
	static const struct table_column columns[] = {
		{"Game", "game", COLUMN_TEXT},
		{"Earnings", "earnings", COLUMN_MONEY},
		{"Paid credits", "paid_credits", COLUMN_NUMBER},
		{"Play time", "play_seconds", COLUMN_DURATION},
		{"Plays", "plays", COLUMN_NUMBER},
		{0},
	};
	const struct report *rows = &parts[AUDIT_ROWS];
	bool has_unknown = false;

	print_table(filter, (struct table){rows, .columns = columns}, "No plays.");
	for (int row = 0; row < rows->row_count; row++)
		has_unknown |= !*report_text(rows, row, "game");
	if (has_unknown)
		puts("  --- is what was spent before release 3, which first recorded the game.");
	if (filter->days || *filter->from || *filter->to)
		print_doubt(&parts[AUDIT_DOUBT]);
}

static void print_clock_note(const struct table *table, int row)
{
	if (!report_number(table->report, row, "clock_synced"))
		fputs("  (clock not set)", stdout);
}

static void print_collection_notes(const struct table *table, int row)
{
	if (report_number(table->report, row, "amendments") > 0)
		fputs("  (amended)", stdout);
	print_clock_note(table, row);
}

static void print_collections(const struct report_filter *filter, const struct report *rows)
{
	static const struct table_column columns[] = {
		{"Emptied (UTC)", "collected_at", COLUMN_TIME},
		{"Expected", "expected", COLUMN_MONEY},
		{"Counted", "counted", COLUMN_MONEY},
		{"Difference", "difference", COLUMN_MONEY},
		{"Venue", "venue_share", COLUMN_MONEY},
		{"Owner", "owner_share", COLUMN_MONEY},
		{"Id", "id", COLUMN_NUMBER},
		{0},
	};

	print_table(filter, (struct table){rows, columns, .print_after = print_collection_notes},
	            "No collections.");
}

static void print_running_time(const struct report_filter *filter, const struct report *rows)
{
	static const struct table_column columns[] = {
		{"Started (UTC)", "started_at", COLUMN_TIME},
		{"Ran for", "seconds", COLUMN_DURATION},
		{"Stopped cleanly", "stopped_cleanly", COLUMN_YES_NO},
		{0},
	};

	if (print_table(filter, (struct table){rows, columns, .print_after = print_clock_note},
	                "The cabinet was not started."))
		printf("  In all: starts %d, running time %s\n"
		       "  A run that has not stopped cleanly is counted up to its last save.\n",
		       rows->row_count, duration_text(sum_column(rows, "seconds")).text);
}

static void print_switches(const struct report *rows)
{
	static const struct table_column columns[] = {
		{"Switch", "switch", COLUMN_TEXT},
		{"Closures", "closures", COLUMN_NUMBER},
		{"Last closed (UTC)", "last_closed_at", COLUMN_TIME},
		{0},
	};

	print_table(&(struct report_filter){0}, (struct table){rows, .columns = columns},
	            "The cabinet has not run.");
}

static void print_cash(const struct report *status, const struct report *tills)
{
	const char *currency = report_text(status, 0, "currency");

	printf("\nIn the cash box: %s. Credit not yet played: %s.\n",
	       books_money(status, 0, "cash_box").text, books_money(status, 0, "balance").text);
	for (int row = 0; row < tills->row_count; row++) {
		if (strcmp(report_text(tills, row, "currency"), currency) != 0)
			printf("Also taken in %s: %s, of which %s is in the cash box.\n",
			       currency_names[currency_of_code(
				       report_text(tills, row, "currency"))],
			       books_money(tills, row, "takings").text,
			       books_money(tills, row, "cash_box").text);
	}
	if (!*currency)
		puts("Money is in the currency's smallest unit.");
}

static void print_counters(const struct report *parts)
{
	static const struct table_column lines[] = {
		{"Coins in slot 1", "slot1_coins", COLUMN_NUMBER},
		{"Coins in slot 2", "slot2_coins", COLUMN_NUMBER},
		{"Takings", "takings", COLUMN_MONEY},
		{"Paid credits", "paid_credits", COLUMN_NUMBER},
		{"Bonus credits", "bonus_credits", COLUMN_NUMBER},
		{"Service credits", "service_credits", COLUMN_NUMBER},
		{"Plays", "plays", COLUMN_NUMBER},
		{"Play time", "play_seconds", COLUMN_DURATION},
		{"Average game", "average_seconds", COLUMN_DURATION},
	};
	const struct table counters = {&parts[AUDIT_COUNTERS], .columns = lines};

	printf("%-24s %12s %12s\n", "Counters", "Lifetime", "Since reset");
	for (int i = 0; i < ARRAY_LEN(lines); i++) {
		printf("  %-22s", lines[i].heading);
		for (int period = 0; period < counters.report->row_count; period++)
			table_print_cell(&counters, period, i, 11);
		putchar('\n');
	}
	print_cash(&parts[AUDIT_STATUS], &parts[AUDIT_TILLS]);
}

void audit_print(enum report_kind kind, const struct report_filter *filter,
                 const struct report parts[AUDIT_PART_COUNT])
{
	switch (kind) {
	case REPORT_COLLECTIONS:
		print_collections(filter, &parts[AUDIT_ROWS]);
		break;
	case REPORT_BY_GAME:
		print_games(filter, parts);
		break;
	case REPORT_RUNNING_TIME:
		print_running_time(filter, &parts[AUDIT_ROWS]);
		break;
	case REPORT_SWITCHES:
		print_switches(&parts[AUDIT_ROWS]);
		break;
	case REPORT_COUNTERS:
		print_counters(parts);
		break;
	default:
		print_periods(filter, parts);
		putchar('\n');
		print_counters(parts);
	}
}
