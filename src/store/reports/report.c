#include "report.h"

#include <stdlib.h>
#include <string.h>

#include "reader_private.h"
#include "store/records/timestamp.h"
#include "store/records/totals.h"
#include "store/records/tournament.h"
#include "store/schema/versions.h"

// clang-format off

/* With no last day, those after today are included: it is the clock that has gone back. */
#define RANGE                                                                                      \
	"WITH RECURSIVE range (first, last) AS (SELECT "                                           \
	"  iif(?2 > 0, date(iif(?4 = '', ?1, ?4), (1 - ?2) || ' days'), ?3), "                     \
	"  iif(?4 = '', '9999-12-31', ?4)) "

#define IN_RANGE "day BETWEEN (SELECT first FROM range) AND (SELECT last FROM range) "

#define WHEN_AND_REPLAY "at AS played_at, id IN (SELECT play FROM recordings) AS has_replay "

/* A period goes by its first day. */
#define PERIOD_OF_DAY                                                                              \
	"CASE ?5 WHEN 'week' THEN date(day, '-6 days', 'weekday 1') "                              \
	"  WHEN 'month' THEN date(day, 'start of month') ELSE day END"

/* The tallies in the range, added up for each `key` and currency. */
#define SUMS(key, tallies)                                                                         \
	"(SELECT key, unit AS currency, " TALLY_SUMS " FROM "                                      \
	TALLIES_BY("key", "(SELECT *, " key " AS key FROM " tallies " WHERE " IN_RANGE ")")        \
	" GROUP BY key, unit) "

#define PERIODS(key, tallies)                                                                      \
	"SELECT key AS day, " COUNTER_FIGURES ", bonus_credits, venue_share, currency, "           \
	"clock_synced FROM " SUMS(key, tallies) "ORDER BY day, currency"

/*
 * ?1 is today. From ?2 on come the filter's days, from, to, by, id, is_one, game, ranks, season
 * and currency.
 */
static const char *const queries[] = {
	[REPORT_HIGH_SCORES] =
	"SELECT * FROM high_scores WHERE ?8 IN ('', game) AND rank <= ?9 ORDER BY game, rank",

	[REPORT_ALL_TIME_RECORDS] =
	"SELECT * FROM all_time_records WHERE ?8 IN ('', game) ORDER BY game",

	[REPORT_CHALLENGE] =
	"SELECT * FROM daily_scores WHERE challenge = iif(?4 = '', ?1, ?4) AND ?8 IN ('', game) "
	"AND rank <= ?9 ORDER BY game, rank",

	[REPORT_STANDINGS] =
	"SELECT * FROM tournament_standings WHERE rank <= ?9 AND tournament_id = ?6 ORDER BY rank",

	[REPORT_DATED_STANDINGS] =
	"SELECT s.*, " WHEN_AND_REPLAY "FROM tournament_standings s JOIN plays USING (id) "
	"WHERE rank <= ?9 AND tournament_id = ?6 ORDER BY rank",

	[REPORT_TODAYS_BEST] =
	"SELECT id, game, initials, score, level, " WHEN_AND_REPLAY
	"FROM games CROSS JOIN plays ON id IN (SELECT id FROM plays "
	"  WHERE day = ?1 AND game = games.name AND NOT deleted AND challenge IS NULL "
	"  ORDER BY score DESC, id LIMIT ?9) "
	"WHERE score > 0 ORDER BY game, score DESC, id",

	[REPORT_PLAY] =
	"SELECT id, game, initials, score, level, ticks, difficulty, ruleset, tournament, "
	"  " SQL_CHALLENGE_DAY " AS challenge_day, " WHEN_AND_REPLAY ", "
	"  (SELECT hex(bytes) FROM masks WHERE ruleset = plays.ruleset "
	"    AND instr(bytes, CAST('" SCRIPT_MAGIC "' AS BLOB)) != 1) AS masks "
	"FROM plays WHERE id = ?6 AND NOT deleted",

	[REPORT_DAILY_AUDIT] = RANGE PERIODS(PERIOD_OF_DAY, "tallies"),
	[REPORT_AUDIT_TOTALS] = RANGE PERIODS("''", "tallies"),

	/* Empty days count back from today, and no further than the cabinet's first day. */
	[REPORT_CALENDAR] = RANGE
	", calendar (day) AS (SELECT min(?1, last) FROM range "
	"  UNION ALL SELECT date(day, '-1 day') FROM calendar, range "
	"  WHERE day > max(first, (SELECT min(day) FROM tallies))), "
	"filled AS (SELECT * FROM tallies "
	"  UNION ALL SELECT day, '', '', 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 FROM calendar) "
	"SELECT iif(?5 = 'month', substr(day, 1, 7), " SQL_WEEKDAY " || ' ' || day) AS date, * "
	"FROM (" PERIODS(PERIOD_OF_DAY, "filled") ") "
	"WHERE EXISTS (SELECT * FROM tallies WHERE " IN_RANGE ") ORDER BY day, currency",

	[REPORT_BY_GAME] = RANGE
	"SELECT nullif(key, '') AS game, plays, paid_credits, earnings, play_seconds, currency "
	"FROM " SUMS("game", "tallies") "WHERE key != '' OR earnings "
	"ORDER BY key = '', earnings DESC, plays DESC, key",

	[REPORT_DAYS_IN_DOUBT] = RANGE
	"SELECT min(day) AS first, max(day) AS last FROM ("
	"  SELECT day, julianday(day) - row_number() OVER (ORDER BY day) AS run "
	"  FROM tallies WHERE unsynced_records AND " IN_RANGE "GROUP BY day) "
	"GROUP BY run ORDER BY 1",

	[REPORT_COLLECTIONS] = RANGE
	"SELECT id, uid, collected_at, day, expected, counted, difference, venue_percent, "
	"  venue_share, ifnull(counted, expected) - venue_share AS owner_share, first_counted, "
	"  amendments, currency, (SELECT clock_synced FROM events WHERE id = c.id) AS clock_synced "
	"FROM collection_counts c "
	"WHERE (id = ?6 OR (id > ?6 AND NOT ?7)) AND " IN_RANGE "ORDER BY id",

	[REPORT_RUNNING_TIME] = RANGE "SELECT * FROM running_time WHERE " IN_RANGE "ORDER BY id",
	[REPORT_COUNTERS] = "SELECT * FROM counters ORDER BY period",

	[REPORT_COUNTERS_WITH_BONUS] =
	"SELECT counters.*, bonus_credits FROM counters JOIN meters USING (period) ORDER BY period",

	[REPORT_TILLS] = "SELECT * FROM takings_by_currency ORDER BY currency",
	[REPORT_CASH_BOX] =
	"SELECT currency, cash_box AS expected FROM " TILLS_IN_BOX("?11", "DESC"),

	[REPORT_SWITCHES] = "SELECT * FROM switch_counts",
	[REPORT_CABINET_STATUS] = "SELECT * FROM cabinet_status",
	[REPORT_STATEMENT] = "SELECT * FROM statement_summary",
	[REPORT_STATEMENT_COINS] = "SELECT * FROM statement_coins",
	[REPORT_STATEMENT_SHARES] = "SELECT * FROM statement_shares",
	[REPORT_STATEMENT_GAMES] = "SELECT * FROM statement_games",
	[REPORT_STATEMENT_AMENDMENTS] = "SELECT * FROM statement_amendments",
};

// clang-format on

/* The columns of high_scores. */
static const char season_scores[] =
	"SELECT id, game, row_number() OVER (PARTITION BY game ORDER BY score DESC, id) AS rank, "
	"  initials, score, level, difficulty, ruleset, at AS played_at, clock_synced, "
	"  id IN (SELECT play FROM recordings) AS has_replay "
	"FROM games CROSS JOIN plays ON id IN (SELECT id FROM plays "
	"  WHERE game = games.name AND season = ?10 AND NOT deleted "
	"  ORDER BY score DESC, id LIMIT min(?9, 100)) "
	"WHERE ?8 IN ('', game) ORDER BY game, rank";

static sqlite3_stmt *start_query(struct db *db, enum report_kind kind,
                                 const struct report_filter *filter, const char *today)
{
	static const char *const period_names[] = {"day", "week", "month"};
	bool is_of_season = kind == REPORT_HIGH_SCORES && filter->season > 0;
	bool is_of_tournament = kind == REPORT_STANDINGS || kind == REPORT_DATED_STANDINGS;
	int64_t id = is_of_tournament ? tournament_read(db).id : filter->id;

	if (kind >= REPORT_STATEMENT) {
		db_run(db, "CREATE TEMP TABLE chosen AS SELECT ?1 AS id", DB_VALUES(DB_INT(id)));
		db_run_script(db, "sqlite/statement.sql");
	}
	return db_query(db, is_of_season ? season_scores : queries[kind],
	                DB_VALUES(DB_TEXT(today), DB_INT(filter->days), DB_TEXT(filter->from),
	                          DB_TEXT(filter->to), DB_TEXT(period_names[filter->by]),
	                          DB_INT(id), DB_INT(filter->is_one),
	                          DB_TEXT(filter->game ? filter->game : ""), DB_INT(filter->ranks),
	                          DB_INT(filter->season), DB_TEXT(filter->currency.text)));
}

static bool add_row(struct report *report, sqlite3_stmt *query, bool names)
{
	size_t width = (size_t)report->column_count;
	size_t rows = names ? 0 : (size_t)report->row_count + 1;
	struct report_cell *cells = reallocarray(report->cells, rows + 1, width * sizeof(*cells));
	bool complete = true;

	if (!cells)
		return false;
	report->cells = cells;
	report->row_count += !names;
	for (int i = 0; i < report->column_count; i++) {
		struct report_cell *cell = &cells[rows * width + i];

		cell->is_number = !names && sqlite3_column_type(query, i) == SQLITE_INTEGER;
		cell->is_null = !names && sqlite3_column_type(query, i) == SQLITE_NULL;
		cell->text = strdup(names ? sqlite3_column_name(query, i) : db_text(query, i));
		complete &= cell->text != NULL;
	}
	return complete;
}

bool store_report(struct store_reader *reader, enum report_kind kind,
                  const struct report_filter *filter, struct report *report, struct error *error)
{
	struct db *db = reader_db(reader);
	struct timestamp_text today =
		timestamp_business_day(timestamp_now().seconds, filter->day_starts_minute);
	sqlite3_stmt *query = start_query(db, kind, filter, today.text);

	*report = (struct report){.column_count = sqlite3_column_count(query)};
	bool fits = db->fault || add_row(report, query, true);
	while (fits && db_step(db, query))
		fits = add_row(report, query, false);
	sqlite3_finalize(query);
	return fits ? reader_get_error(reader, error)
	            : error_set(error, "%s: out of memory", db->path);
}

void report_destroy(struct report *report)
{
	for (int i = 0; report->cells && i < (report->row_count + 1) * report->column_count; i++)
		free(report->cells[i].text);
	free(report->cells);
	*report = (struct report){0};
}

const struct report_cell *report_cell(const struct report *report, int row, int column)
{
	return &report->cells[(row + 1) * report->column_count + column];
}

const char *report_text(const struct report *report, int row, const char *name)
{
	for (int i = 0; i < report->column_count && row < report->row_count; i++) {
		if (strcmp(report_cell(report, -1, i)->text, name) == 0)
			return report_cell(report, row, i)->text;
	}
	return "";
}

int64_t report_number(const struct report *report, int row, const char *name)
{
	return strtoll(report_text(report, row, name), NULL, 10);
}

void report_write_cell(const struct report *report, int row, int column, struct json *json)
{
	const struct report_cell *cell = report_cell(report, row, column);
	const char *name = report_cell(report, -1, column)->text;

	if (cell->is_number)
		json_number(json, name, "%s", cell->text);
	else
		json_string(json, name, cell->is_null ? NULL : cell->text);
}

void report_write_json(const struct report *report, struct json *json, const char *key)
{
	json_begin(json, key, JSON_ROWS);
	for (int row = 0; row < report->row_count; row++) {
		json_begin(json, NULL, JSON_OBJECT);
		for (int column = 0; column < report->column_count; column++)
			report_write_cell(report, row, column, json);
		json_end(json);
	}
	json_end(json);
}
