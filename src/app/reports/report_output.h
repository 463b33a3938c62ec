/*
 * Reports on standard output. Their text comes from players and settings files, and whatever it
 * holds stays plain text: no terminal obeys it, and no spreadsheet calculates it.
 */
#pragma once

#include "app/cli/command.h"
#include "coinop/base/text.h"
#include "store/reports/report.h"

enum report_format {
	FORMAT_TABLE,
	FORMAT_CSV,
	FORMAT_JSON,
};

#define FORMAT_OPTION                                                                              \
	{                                                                                          \
		"format", "table|csv|json", "How to print it (default: table)"                     \
	}

extern const char *const report_formats[];

/* Every column, as CSV or as a JSON array of objects. */
void report_print_data(const struct report *report, enum report_format format);

enum column_kind {
	COLUMN_TEXT, /* "---" where there is none */
	COLUMN_NUMBER,
	COLUMN_MONEY, /* in the row's `currency`; "---" where there is none */
	COLUMN_YES_NO,
	COLUMN_DURATION, /* of seconds */
	COLUMN_TIME,     /* of ISO 8601, shown to the minute */
};

struct table_column {
	const char *heading;
	const char *name; /* of the report's column; NULL ends a list */
	enum column_kind kind;
};

struct table {
	const struct report *report;
	const struct table_column *columns;
	int first_row, row_count;
	void (*print_after)(const struct table *table, int row); /* adds to a line; or NULL */
	int64_t scale;                                           /* for print_after() */
};

void table_print(const struct table *table);

/* One cell, after two spaces. Line -1 has the headings. */
void table_print_cell(const struct table *table, int line, int column, int width);

/* "27:05:09" */
struct text_value duration_text(int64_t seconds);

/* Of UTF-8. */
int count_characters(const char *text);

/* With '?' for whatever is not printable. The other two print that, one with a newline. */
struct text_value make_plain(const char *text);
void print_plain(const char *text);
void print_line(const char *text);
