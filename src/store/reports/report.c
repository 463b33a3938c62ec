#include "report.h"

#include <stdlib.h>
#include <string.h>

#include "audit.h"
#include "base/words.h"
#include "reader_private.h"
#include "store/records/timestamp.h"
#include "store/records/tournament.h"

/* The columns of high_scores. */
static const char season_scores[] =
	"SELECT id, game, row_number() OVER (PARTITION BY game ORDER BY score DESC, id) AS rank, "
	"  initials, score, level, difficulty, ruleset, at AS played_at, clock_synced, "
	"  id IN (SELECT play FROM recordings) AS has_replay "
	"FROM games CROSS JOIN plays ON id IN (SELECT id FROM plays "
	"  WHERE game = games.name AND season = ?3 AND NOT deleted "
	"  ORDER BY score DESC, id LIMIT min(?2, 100)) "
	"WHERE ?1 IN ('', game) ORDER BY game, rank";

static sqlite3_stmt *statement_query(struct db *db, enum report_kind kind, int64_t collection)
{
	static const char *const parts[] = {
		"SELECT * FROM statement_summary",    "SELECT * FROM statement_coins",
		"SELECT * FROM statement_shares",     "SELECT * FROM statement_games",
		"SELECT * FROM statement_amendments",
	};

	db_run(db, "CREATE TEMP TABLE chosen AS SELECT ?1 AS id", DB_VALUES(DB_INT(collection)));
	db_run_script(db, "sqlite/statement.sql");
	return db_query(db, parts[kind - REPORT_STATEMENT], NULL);
}

static sqlite3_stmt *start_query(struct db *db, enum report_kind kind,
                                 const struct report_filter *filter, const char *today)
{
	const char *game = filter->game ? filter->game : "";

	switch (kind) {
	case REPORT_HIGH_SCORES:
		if (filter->season > 0)
			return db_query(db, season_scores,
			                DB_VALUES(DB_TEXT(game), DB_INT(filter->ranks),
			                          DB_INT(filter->season)));
		return db_query(db,
		                "SELECT * FROM high_scores WHERE ?1 IN ('', game) AND rank <= ?2 "
		                "ORDER BY game, rank",
		                DB_VALUES(DB_TEXT(game), DB_INT(filter->ranks)));
	case REPORT_ALL_TIME_RECORDS:
		return db_query(
			db, "SELECT * FROM all_time_records WHERE ?1 IN ('', game) ORDER BY game",
			DB_VALUES(DB_TEXT(game)));
	case REPORT_STANDINGS:
		return db_query(db,
		                "SELECT * FROM tournament_standings WHERE rank <= ?1 "
		                "AND tournament_id = ?2 ORDER BY rank",
		                DB_VALUES(DB_INT(filter->ranks), DB_INT(tournament_read(db).id)));
	case REPORT_TODAYS_BEST:
		return db_query(db,
		                "SELECT id, game, initials, score, level "
		                "FROM games CROSS JOIN plays ON id = (SELECT id FROM plays "
		                "  WHERE day = ?1 AND game = games.name AND NOT deleted "
		                "  ORDER BY score DESC, id LIMIT 1) WHERE score > 0",
		                DB_VALUES(DB_TEXT(today)));
	case REPORT_BONUS_COUNTERS:
		return db_query(db, "SELECT bonus_credits FROM meters ORDER BY period", NULL);
	case REPORT_COUNTERS:
		return db_query(db, "SELECT * FROM counters ORDER BY period", NULL);
	case REPORT_TILLS:
		return db_query(db, "SELECT * FROM takings_by_currency ORDER BY currency", NULL);
	case REPORT_SWITCHES:
		return db_query(db, "SELECT * FROM switch_counts", NULL);
	case REPORT_CABINET_STATUS:
		return db_query(db, "SELECT * FROM cabinet_status", NULL);
	default:
		return kind >= REPORT_STATEMENT ? statement_query(db, kind, filter->id)
		                                : audit_query(db, kind, filter, today);
	}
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

void report_write_json(const struct report *report, struct json *json, const char *key)
{
	json_begin(json, key, JSON_ROWS);
	for (int row = 0; row < report->row_count; row++) {
		json_begin(json, NULL, JSON_OBJECT);
		for (int column = 0; column < report->column_count; column++) {
			const struct report_cell *cell = report_cell(report, row, column);
			const char *name = report_cell(report, -1, column)->text;

			if (cell->is_number)
				json_number(json, name, "%s", cell->text);
			else
				json_string(json, name, cell->is_null ? NULL : cell->text);
		}
		json_end(json);
	}
	json_end(json);
}

bool report_hide_initials(struct report *report, const char *rude_initials, struct error *error)
{
	for (int i = report->column_count; i < (report->row_count + 1) * report->column_count;
	     i++) {
		struct report_cell *cell = &report->cells[i];

		if (strcmp(report->cells[i % report->column_count].text, "initials") != 0 ||
		    !text_is_listed(cell->text, rude_initials))
			continue;
		free(cell->text);
		*cell = (struct report_cell){.text = strdup("***")};
		if (!cell->text)
			return error_set(error, "out of memory");
	}
	return true;
}
