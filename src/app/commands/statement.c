/*
 * coinop statement. All that it prints is stored with the collection and the events before it, so
 * no setting, clock or later record changes it, but for an amendment.
 */
#include <time.h>

#include "app/reports/books.h"
#include "app/reports/sheet.h"
#include "coinop/base/text.h"

enum part {
	SUMMARY,
	COINS,
	SHARES,
	GAMES,
	AMENDMENTS,
	PART_COUNT,
};

struct statement {
	struct sheet sheet;
	struct report parts[PART_COUNT];
	int currency;
};

static const char *fact(const struct statement *statement, const char *name)
{
	return report_text(&statement->parts[SUMMARY], 0, name);
}

static int64_t figure(const struct statement *statement, const char *name)
{
	return report_number(&statement->parts[SUMMARY], 0, name);
}

static struct money_text money(const struct statement *statement, enum part part, int row,
                               const char *name)
{
	return money_text(statement->currency, report_number(&statement->parts[part], row, name));
}

/* "Sunday 8 March 2026" */
static struct text_value spell_day(const char *day, bool clock_synced)
{
	const char *doubt = clock_synced ? "" : " (clock not set)";
	struct tm date = {0};
	char weekday[16], month[32];

	if (strptime(day, "%F", &date) && strftime(weekday, sizeof(weekday), "%A", &date) &&
	    strftime(month, sizeof(month), "%B %Y", &date))
		return text_value("%s %d %s%s", weekday, date.tm_mday, month, doubt);
	return text_value("%s%s", day, doubt);
}

static void print_end_of_period(struct statement *statement, const char *label, const char *id,
                                const char *day, bool clock_synced)
{
	struct text_value words = {"The start of the cabinet's books"};

	if (*id)
		words = text_value("Collection %s, %s", id, spell_day(day, clock_synced).text);
	sheet_row(&statement->sheet, ROW_PLAIN, CELLS(label, words.text));
}

static void print_heading(struct statement *statement)
{
	const char *venue = fact(statement, "venue"), *name = fact(statement, "cabinet_name");

	sheet_begin(&statement->sheet, "Statement of takings", *venue ? venue : name);
	sheet_table(&statement->sheet, NULL);
	sheet_row(&statement->sheet, ROW_PLAIN,
	          CELLS("Cabinet", TEXT_OF("%s, serial %s", name, fact(statement, "serial"))));
	print_end_of_period(statement, "From", fact(statement, "previous_id"),
	                    fact(statement, "previous_day"),
	                    figure(statement, "previous_clock_synced"));
	print_end_of_period(statement, "To", fact(statement, "id"), fact(statement, "day"),
	                    figure(statement, "clock_synced"));
	sheet_row(&statement->sheet, ROW_PLAIN,
	          CELLS("Currency", statement->currency
	                                    ? currency_names[statement->currency]
	                                    : "None was set; amounts are in the smallest unit"));
}

static void print_figure(struct statement *statement, enum row_style style, const char *label,
                         const char *name)
{
	sheet_row(&statement->sheet, style, CELLS(label, money(statement, SUMMARY, 0, name).text));
}

static void print_split(struct statement *statement)
{
	int64_t difference = figure(statement, "difference");
	int percent = (int)figure(statement, "venue_percent");
	const char *about = statement->parts[SHARES].row_count > 1 ? "about " : "";

	sheet_table(&statement->sheet, CELLS("Cash box", "Amount"));
	print_figure(statement, ROW_PLAIN, "Expected", "expected");
	if (*fact(statement, "counted"))
		print_figure(statement, ROW_PLAIN,
		             statement->parts[AMENDMENTS].row_count ? "Counted, as amended"
		                                                    : "Counted",
		             "counted");
	else
		sheet_row(&statement->sheet, ROW_PLAIN, CELLS("Counted", "not counted"));
	if (difference != 0)
		print_figure(statement, ROW_PLAIN,
		             difference < 0 ? "Difference (short)" : "Difference (over)",
		             "difference");
	print_figure(statement, ROW_TOTAL, TEXT_OF("Owner's share, %s%d%%", about, 100 - percent),
	             "owner_share");
	print_figure(statement, ROW_DUE, TEXT_OF("Venue's share, %s%d%%", about, percent),
	             "venue_share");
}

static void print_split_notes(struct statement *statement)
{
	const struct report *shares = &statement->parts[SHARES];
	struct text_value note = {
		"The share changed, and each coin is split as agreed when it came in:"};

	for (int row = 0; row < shares->row_count; row++)
		text_append(note.text, sizeof(note.text), " %s at %s%%%c",
		            money(statement, SHARES, row, "takings").text,
		            report_text(shares, row, "venue_percent"),
		            row + 1 < shares->row_count ? ',' : '.');
	if (shares->row_count > 1)
		sheet_note(&statement->sheet, note.text);

	if (figure(statement, "takings") != figure(statement, "expected"))
		sheet_note(&statement->sheet,
		           "The coins below do not add up to what was expected on the day, since a "
		           "restore or a recovery has changed which of them are on record.");
	if (*fact(statement, "other_currencies")) {
		sheet_note(
			&statement->sheet,
			TEXT_OF("The box also held %s. Each currency has a statement of its own.",
		                fact(statement, "other_currencies")));
	}
}

static void print_amendments(struct statement *statement)
{
	const struct report *amendments = &statement->parts[AMENDMENTS];

	if (amendments->row_count == 0)
		return;
	sheet_table(&statement->sheet, CELLS("Amendments", "Count"));
	sheet_row(&statement->sheet, ROW_PLAIN,
	          CELLS("First count", *fact(statement, "first_counted")
	                                       ? money(statement, SUMMARY, 0, "first_counted").text
	                                       : "not counted"));
	for (int row = 0; row < amendments->row_count; row++) {
		sheet_row(&statement->sheet, ROW_PLAIN,
		          CELLS(TEXT_OF("Amended on %s",
		                        spell_day(report_text(amendments, row, "day"),
		                                  report_number(amendments, row, "clock_synced"))
		                                .text),
		                money(statement, AMENDMENTS, row, "counted").text));
	}
}

static void print_coins(struct statement *statement)
{
	const struct report *coins = &statement->parts[COINS];

	sheet_table(&statement->sheet, CELLS("Coins", "Number", "Amount"));
	for (int row = 0; row < coins->row_count; row++) {
		sheet_row(&statement->sheet, ROW_PLAIN,
		          CELLS(TEXT_OF("%s in slot %s", money(statement, COINS, row, "value").text,
		                        report_text(coins, row, "slot")),
		                report_text(coins, row, "coins"),
		                money(statement, COINS, row, "takings").text));
	}
	sheet_row(&statement->sheet, ROW_TOTAL,
	          CELLS("Takings", fact(statement, "coins"),
	                money(statement, SUMMARY, 0, "takings").text));
}

/* By its stored name, which stays the same when a game is changed or removed. */
static void print_games(struct statement *statement)
{
	const struct report *games = &statement->parts[GAMES];

	if (games->row_count > 0)
		sheet_table(&statement->sheet,
		            CELLS("Plays", "Paid", "Bonus", "Service", "Earnings"));
	for (int row = 0; row < games->row_count; row++) {
		const char *game = report_text(games, row, "game");

		sheet_row(&statement->sheet, ROW_PLAIN,
		          CELLS(*game ? game : "Game not recorded", report_text(games, row, "paid"),
		                report_text(games, row, "bonus"),
		                report_text(games, row, "service"),
		                money(statement, GAMES, row, "earnings").text));
	}
	sheet_note(&statement->sheet,
	           TEXT_OF("Credits given by offers: %s. By the service switch: %s. Credit cleared "
	                   "unplayed: %s. None of these changes the takings, and free play is not "
	                   "listed.",
	                   fact(statement, "bonus_credits"), fact(statement, "service_credits"),
	                   money(statement, SUMMARY, 0, "cleared").text));
}

static void print_statement(struct statement *statement)
{
	statement->currency = currency_of_code(fact(statement, "currency"));
	print_heading(statement);
	print_split(statement);
	print_split_notes(statement);
	print_amendments(statement);
	print_coins(statement);
	print_games(statement);
	sheet_end(&statement->sheet, "For the venue", "For the owner");
}

static int run(struct invocation *invocation)
{
	static const char *const formats[] = {"text", "html", NULL};
	static const enum report_kind kinds[PART_COUNT] = {
		REPORT_STATEMENT,       REPORT_STATEMENT_COINS,      REPORT_STATEMENT_SHARES,
		REPORT_STATEMENT_GAMES, REPORT_STATEMENT_AMENDMENTS,
	};
	struct statement statement = {0};
	struct report_filter filter = {0};
	struct error error;
	int format = 0;

	if (!invocation_number(invocation, "collection", 1, INT64_MAX, &filter.id) ||
	    !invocation_choice(invocation, "format", formats, &format))
		return EXIT_USAGE;
	statement.sheet.is_html = format == 1;

	bool found = books_read(invocation, &filter, kinds, statement.parts, PART_COUNT, &error) &&
	             (statement.parts[SUMMARY].row_count > 0 ||
	              books_no_collection(invocation, filter.id, &error));
	if (found)
		print_statement(&statement);
	books_destroy(statement.parts, PART_COUNT);
	return found ? EXIT_SUCCESS : command_fail(&error);
}

const struct command command_statement = {
	.name = "statement",
	.summary = "Print one page for the venue, from one collection to the next",
	.options =
		(const struct command_option[]){
			{"collection", "ID", "The one that it ends with (default: the latest)"},
			{"format", "text|html", "How to print it (default: text)"},
			{0},
		},
	.run = run,
};
