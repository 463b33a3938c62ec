/* Rows of the operator's views, small enough to hold whole. */
#pragma once

#include "os/json.h"
#include "reader.h"

#define REPORT_DATE_SIZE sizeof("2026-03-01")

struct report_cell {
	char *text; /* as stored, so it may be anything; "" for NULL */
	bool is_number;
	bool is_null;
};

struct report {
	int column_count, row_count;
	struct report_cell *cells; /* the names of the columns, then each row */
};

enum report_kind {
	REPORT_HIGH_SCORES,
	REPORT_ALL_TIME_RECORDS,
	REPORT_CHALLENGE, /* daily_scores, of the day `to` or else today */
	REPORT_DAILY_AUDIT,
	REPORT_CALENDAR, /* the same with weekdays, and with zeros for days when nothing happened */
	REPORT_AUDIT_TOTALS, /* the same for all of the days at once: a row for each currency */
	REPORT_BY_GAME,
	REPORT_DAYS_IN_DOUBT, /* runs of days, as `first` and `last`, that had no clock to trust */
	REPORT_COUNTERS,
	REPORT_COUNTERS_WITH_BONUS,
	REPORT_TILLS,    /* takings_by_currency */
	REPORT_CASH_BOX, /* tills with cash; the first would get a count in `currency` */
	REPORT_CABINET_STATUS,
	REPORT_TODAYS_BEST, /* of each game, on this business day */
	REPORT_COLLECTIONS,
	REPORT_STANDINGS,       /* of the latest tournament */
	REPORT_DATED_STANDINGS, /* the same, with each play's time and whether it has a recording */
	REPORT_PLAY, /* the score with the filter's `id`, and its masks in hex, never a script */
	REPORT_RUNNING_TIME,
	REPORT_SWITCHES,

	/* The parts of one collection's statement. These stay last. */
	REPORT_STATEMENT,
	REPORT_STATEMENT_COINS,
	REPORT_STATEMENT_SHARES,
	REPORT_STATEMENT_GAMES,
	REPORT_STATEMENT_AMENDMENTS,
};

enum report_period {
	REPORT_BY_DAY,
	REPORT_BY_WEEK, /* from Monday */
	REPORT_BY_MONTH,
};

struct report_filter {
	const char *game; /* NULL for all */
	int64_t ranks;    /* of each game */
	int64_t days;     /* business days, up to and including `to` or today; 0 for all */
	int day_starts_minute;
	char from[REPORT_DATE_SIZE], to[REPORT_DATE_SIZE]; /* "" for no limit */
	enum report_period by;
	int64_t season; /* 0 for this one */
	int64_t id; /* of the first collection to list, or 0 for all; a statement's 0 is the last */
	bool is_one; /* list no later collection */
	struct currency_code currency;
};

/* The caller destroys the report, also after a failure. */
bool store_report(struct store_reader *reader, enum report_kind kind,
                  const struct report_filter *filter, struct report *report, struct error *error);

void report_destroy(struct report *report);

/* Row -1 has the names. */
const struct report_cell *report_cell(const struct report *report, int row, int column);

/* By the name of the column; "" and 0 if there is no such column. */
const char *report_text(const struct report *report, int row, const char *name);
int64_t report_number(const struct report *report, int row, const char *name);

/* As a member of an object. */
void report_write_cell(const struct report *report, int row, int column, struct json *json);

/* An array with an object for each row. */
void report_write_json(const struct report *report, struct json *json, const char *key);
