#include "snapshot.h"

#include <stdlib.h>
#include <string.h>

#include "coinop/base/text.h"
#include "store/database/identify.h"
#include "store/records/event.h"
#include "store/records/timestamp.h"
#include "store/records/totals.h"
#include "store/records/tournament.h"
#include "store/schema/versions.h"

#define ROW_COLUMNS "id, iif(run = ?2, serial, 0), initials, score, level"

/* Without memory the score stays and its recording goes. */
static void set_recording(struct snapshot *snapshot, int game, const void *bytes, size_t size)
{
	struct score_table *table = &snapshot->view.tables[game];
	uint8_t *copy = size > 0 && size <= RECORDING_MAX_BYTES ? malloc(size) : NULL;

	snapshot->recordings[game] = copy ? memcpy(copy, bytes, size) : NULL;
	table->best_recording = copy;
	table->best_recording_size = copy ? size : 0;
}

void snapshot_destroy(struct snapshot *snapshot)
{
	for (int i = 0; snapshot && i < snapshot->view.table_count; i++)
		free(snapshot->recordings[i]);
	free(snapshot);
}

static int read_rows(struct db *db, const char *sql, const struct db_value *values,
                     struct score_row *rows, int limit)
{
	sqlite3_stmt *query = db_query(db, sql, values);
	int count = 0;

	for (; count < limit && db_step(db, query); count++) {
		struct score_row *row = &rows[count];

		row->id = sqlite3_column_int64(query, 0);
		row->serial = (uint64_t)sqlite3_column_int64(query, 1);
		text_copy(row->initials, sizeof(row->initials), db_text(query, 2));
		row->score = sqlite3_column_int64(query, 3);
		row->level = sqlite3_column_int(query, 4);
	}
	sqlite3_finalize(query);
	return count;
}

static void read_table(struct snapshot *snapshot, int game, struct db *db, int64_t run)
{
	struct score_table *table = &snapshot->view.tables[game];
	const struct db_value *values = DB_VALUES(DB_TEXT(table->game), DB_INT(run));

	table->row_count = read_rows(db,
	                             "SELECT " ROW_COLUMNS " FROM plays WHERE game = ?1 "
	                             "AND season = (SELECT season FROM state) AND NOT deleted "
	                             "ORDER BY score DESC, id",
	                             values, table->rows, LEDGER_TABLE_ROWS);
	read_rows(db,
	          "SELECT " ROW_COLUMNS " FROM plays "
	          "WHERE id = (SELECT id FROM all_time_records WHERE game = ?1)",
	          values, &table->all_time, 1);

	DB_FOR_EACH (query, db,
	             "SELECT (SELECT bytes FROM recordings WHERE play = ?2), "
	             "(SELECT ruleset FROM games JOIN plays ON id = last_play "
	             "WHERE name = ?1 AND season = (SELECT season FROM state))",
	             DB_VALUES(DB_TEXT(table->game), DB_INT(table->rows[0].id))) {
		const void *bytes = sqlite3_column_blob(query, 0);

		set_recording(snapshot, game, bytes, (size_t)sqlite3_column_bytes(query, 0));
		text_copy(table->latest_ruleset, sizeof(table->latest_ruleset), db_text(query, 1));
	}
}

/* Yesterday's too, for a game that began before the day's end. */
static void read_challenges(struct snapshot *snapshot, struct db *db, int64_t run,
                            const char *today)
{
	struct ledger_view *view = &snapshot->view;

	DB_FOR_EACH (query, db,
	             "SELECT game, challenge, " SQL_CHALLENGE_DAY ", "
	             "  (SELECT bytes FROM recordings WHERE play = id) FROM daily_scores "
	             "WHERE challenge BETWEEN date(?1, '-1 day') AND ?1 AND rank = 1 LIMIT ?2",
	             DB_VALUES(DB_TEXT(today), DB_INT(LEDGER_MAX_TABLES - view->table_count))) {
		struct score_table *table = &view->tables[view->table_count];
		const void *bytes = sqlite3_column_blob(query, 3);

		*table = (struct score_table){.challenge = sqlite3_column_int(query, 2)};
		text_copy(table->game, sizeof(table->game), db_text(query, 0));
		set_recording(snapshot, view->table_count++, bytes,
		              (size_t)sqlite3_column_bytes(query, 3));
		table->row_count = read_rows(
			db,
			"SELECT " ROW_COLUMNS " FROM plays WHERE game = ?1 AND challenge = ?3 "
			"AND NOT deleted ORDER BY score DESC, id",
			DB_VALUES(DB_TEXT(table->game), DB_INT(run), DB_TEXT(db_text(query, 1))),
			table->rows, LEDGER_TABLE_ROWS);
	}
}

/* The takings are those in the currency of the totals. */
static void read_day(struct ledger_day *day, struct db *db, const char *today, int days_back)
{
	DB_FOR_EACH (query, db,
	             "SELECT day, " SQL_WEEKDAY " || ' ' || substr(day, 9), "
	             "  (SELECT sum(unsynced_records) FROM tallies WHERE day = d.day) "
	             "FROM (SELECT date(?1, -?2 || ' days') AS day) d",
	             DB_VALUES(DB_TEXT(today), DB_INT(days_back))) {
		text_copy(day->name, sizeof(day->name), db_text(query, 1));
		day->is_in_doubt = sqlite3_column_int(query, 2);
		day->counters = totals_read_counters(
			db,
			"SELECT " COUNTER_NAMES " FROM (SELECT " TALLY_SUMS " FROM tallies "
			"WHERE day = ?1 AND currency IN ('', (SELECT currency FROM state)))",
			DB_VALUES(DB_TEXT(db_text(query, 0))));
	}
}

static void read_other_till(struct ledger_totals *till, struct db *db)
{
	*till = (struct ledger_totals){0};
	DB_FOR_EACH (query, db,
	             "SELECT currency FROM tills WHERE cash_box > 0 "
	             "AND currency != (SELECT currency FROM state) ORDER BY cash_box DESC LIMIT 1",
	             NULL)
		totals_read_till(db, event_read_currency(query, 0), till);
}

static void read_last_collection(struct ledger_collection *collection, struct db *db)
{
	DB_FOR_EACH (query, db,
	             "SELECT currency, expected, ifnull(counted, expected) "
	             "FROM collection_counts ORDER BY id DESC LIMIT 1",
	             NULL)
		*collection = (struct ledger_collection){true, event_read_currency(query, 0),
		                                         sqlite3_column_int64(query, 1),
		                                         sqlite3_column_int64(query, 2)};
}

struct snapshot *snapshot_read(struct db *db, const struct ledger_view *blank, int64_t run,
                               const char *today)
{
	struct snapshot *snapshot = calloc(1, sizeof(*snapshot));

	if (!snapshot) {
		db_fail(db, FAULT_OTHER, "out of memory");
		return NULL;
	}

	struct ledger_view *view = &snapshot->view;
	*view = *blank;
	db_run(db, "BEGIN", NULL);
	identify_version(db, &schema_current);
	view->totals = totals_read(db);
	if (!view->loaded)
		view->opening_balance = view->totals.credit.balance;
	view->loaded = true;
	view->season = (int)db_number(db, "SELECT season FROM state", NULL);
	read_other_till(&view->other_till, db);
	read_last_collection(&view->last_collection, db);
	for (int i = 0; i < LEDGER_RECENT_DAYS; i++)
		read_day(&view->days[i], db, today, i);
	view->tournament = tournament_read(db);
	view->standing_count = read_rows(db,
	                                 "SELECT id, (SELECT serial FROM plays WHERE id = s.id AND "
	                                 "run = ?2), initials, score, 0 "
	                                 "FROM tournament_standings s "
	                                 "WHERE tournament_id = ?1 AND score > 0 ORDER BY rank",
	                                 DB_VALUES(DB_INT(view->tournament.id), DB_INT(run)),
	                                 view->standings, LEDGER_TABLE_ROWS);
	read_rows(db, "SELECT " ROW_COLUMNS " FROM plays WHERE NOT continued ORDER BY id DESC",
	          DB_VALUES(DB_INT(0), DB_INT(run)), view->latest_plays, SEAT_COUNT);
	for (int i = 0; i < view->table_count; i++)
		read_table(snapshot, i, db, run);
	read_challenges(snapshot, db, run, today);
	if (db_finish(db))
		return snapshot;
	snapshot_destroy(snapshot);
	return NULL;
}
