#include "salvage.h"

#include <string.h>

#include "coinop/base/text.h"
#include "page_scan.h"
#include "store/records/posting.h"
#include "store/schema/schema.h"

#define SQL_SIZE 4096

#define VALID_COMMON_COLUMNS                                                                       \
	" AND id BETWEEN 1 AND 1e12 AND length(uid) = 32 AND day = date(day, '+0 days') "          \
	"AND at = strftime('%Y-%m-%dT%H:%M:%SZ', at, '+0 days')"

/* The rows of each table that meet `wanted` go to the temporary table found_NAME. */
static const struct table {
	const char *name;
	int min_values; /* its columns when it was first released */
	const char *wanted;
	const char *copy; /* how its rows go in as they are; NULL where there is code below */
	bool without_rowid;
} tables[] = {
	{"cabinets", 3, "true", .copy = "INSERT OR IGNORE"},
	{"masks", 2, "true", .copy = "INSERT OR IGNORE"},
	{"cash_counts", 3, "length(uid) = 32 AND venue_percent BETWEEN 0 AND 100",
         .copy = "INSERT OR IGNORE"},
	{"tournaments", 11, "true" VALID_COMMON_COLUMNS, .copy = "INSERT OR IGNORE"},
	{"ended_tournaments", 2, "length(uid) = 32 AND ifnull(unixepoch(ends_at), ends_at ISNULL)",
         .copy = "INSERT OR IGNORE"},
	{"recordings", 2, "play NOT IN (SELECT play FROM recordings) AND NOT " RECORDING_IS_ZEROED,
         .copy = "INSERT OR IGNORE"},
	{"runs", 12, "true" VALID_COMMON_COLUMNS, .copy = "REPLACE"},
	{"switches", 3, "length(name) < 32 AND ifnull(unixepoch(last_at), last_at ISNULL)",
         .copy = NULL},
	{"events", 9, "id NOT IN (SELECT id FROM events)" VALID_COMMON_COLUMNS,
         .copy = "INSERT OR IGNORE"},
	{"plays", 18,
         "NOT EXISTS (SELECT 1 FROM plays WHERE (id, initials, deleted) = "
         "(found.id, found.initials, found.deleted))" VALID_COMMON_COLUMNS,
         .copy = NULL},

	/* Totals are counted afresh. The old ones only show what the rows leave out. */
	{"state", 5, "true", .copy = NULL},
	{"meters", 8, "period IN ('lifetime', 'since_reset')", .without_rowid = true},
	{"sqlite_sequence", 2, "name IN ('plays', 'events')", .copy = NULL},
};

struct gatherer {
	struct db *db;
	struct shape {
		int column_count;
		unsigned types[SCANNED_MAX_VALUES]; /* allowed, as 1 << SQLITE_TEXT */
		sqlite3_stmt *insert;
	} shapes[ARRAY_LEN(tables)];
};

static unsigned types_of(const char *declared)
{
	if (strcmp(declared, "INTEGER") == 0)
		return 1 << SQLITE_INTEGER;
	if (strcmp(declared, "TEXT") == 0)
		return 1 << SQLITE_TEXT;
	return strcmp(declared, "BLOB") == 0 ? 1 << SQLITE_BLOB : ~0U;
}

/* An INTEGER PRIMARY KEY is stored as NULL, and stands for the rowid. An old row ends early. */
static void describe(struct db *db, const struct table *table, struct shape *shape)
{
	char names[SQL_SIZE] = "rowid", values[SQL_SIZE] = "?1", sql[3 * SQL_SIZE];
	sqlite3_stmt *columns =
		db_query(db,
	                 "SELECT name, type, NOT \"notnull\", ifnull(dflt_value, 'NULL'), "
	                 "pk AND type = 'INTEGER' FROM pragma_table_info(?1, 'main')",
	                 DB_VALUES(DB_TEXT(table->name)));

	for (int i = 0; i < SCANNED_MAX_VALUES && db_step(db, columns); shape->column_count = ++i) {
		bool is_rowid = sqlite3_column_int(columns, 4);

		shape->types[i] = is_rowid ? 0 : types_of(db_text(columns, 1));
		if (is_rowid || sqlite3_column_int(columns, 2))
			shape->types[i] |= 1 << SQLITE_NULL;
		text_append(names, sizeof(names), ", %s", db_text(columns, 0));
		text_append(values, sizeof(values), ", ifnull(?%d, %s) AS %s", i + 2,
		            is_rowid ? "?1" : db_text(columns, 3), db_text(columns, 0));
	}
	sqlite3_finalize(columns);
	text_format(sql, sizeof(sql),
	            "REPLACE INTO found_%s (%s) SELECT * FROM (SELECT %s) found WHERE %s",
	            table->name, names, values, table->wanted);
	shape->insert = db_query(db, sql, NULL);
}

static bool fits(const struct scanned_row *row, const struct table *table,
                 const struct shape *shape)
{
	bool fitting = row->has_rowid != table->without_rowid && row->count >= table->min_values &&
	               row->count <= shape->column_count;

	for (int i = 0; fitting && i < row->count; i++)
		fitting = shape->types[i] & 1U << row->values[1 + i].type;
	return fitting;
}

static void gather(void *context, const struct scanned_row *row)
{
	struct gatherer *gatherer = context;

	for (int i = 0; i < ARRAY_LEN(tables); i++) {
		if (fits(row, &tables[i], &gatherer->shapes[i]))
			db_run_again(gatherer->db, gatherer->shapes[i].insert, row->values);
	}
}

bool salvage_read(struct db *db, const char *damaged_path)
{
	struct gatherer gatherer = {.db = db};

	for (int i = 0; i < ARRAY_LEN(tables); i++) {
		db_run(db,
		       TEXT_OF("CREATE TEMP TABLE IF NOT EXISTS found_%s AS SELECT * FROM main.%s "
		               "LIMIT 0",
		               tables[i].name, tables[i].name),
		       NULL);
		describe(db, &tables[i], &gatherer.shapes[i]);
	}
	if (!db->fault && !page_scan(damaged_path, gather, &gatherer))
		db_fail(db, FAULT_OTHER, "out of memory");
	for (int i = 0; i < ARRAY_LEN(tables); i++)
		sqlite3_finalize(gatherer.shapes[i].insert);
	return !db->fault;
}

/*
 * A play of version 1 does not say which event it followed, and only its side of the last reset,
 * ?1, changes any total. The old meters tell how many plays came before that; failing them, seasons
 * and times do. So this finds the id of the last such play.
 */
static const char last_play_before_reset[] =
	"SELECT ifnull("
	"  (SELECT plays FROM found_meters WHERE period = 'lifetime' ORDER BY rowid DESC) -"
	"  (SELECT plays FROM found_meters WHERE period = 'since_reset' ORDER BY rowid DESC) +"
	"  (SELECT ifnull(max(id), 0) - count(*) FROM plays),"
	"  (SELECT max(id) FROM found_plays WHERE (season, at) <= ("
	"    (SELECT season FROM state) +"
	"    (SELECT count(*) FROM found_events WHERE kind = 'season' AND id < ?1),"
	"    (SELECT at FROM found_events WHERE id = ?1))))";

static const char last_reset[] = "SELECT max(id) FROM (SELECT id, kind FROM found_events "
				 "UNION ALL SELECT id, kind FROM events) WHERE kind = 'reset'";

/* A play that the database has may since have got its initials, or been deleted. */
static const char insert_found_plays[] =
	"INSERT INTO plays SELECT * FROM found_plays WHERE true ORDER BY rowid "
	"ON CONFLICT (uid) DO UPDATE SET deleted = deleted OR excluded.deleted = 1, "
	"initials = iif(initials = '', excluded.initials, initials) ON CONFLICT DO NOTHING";

static void place_old_plays(struct db *db)
{
	int64_t reset = db_number(db, last_reset, NULL);
	int64_t before = db_number(db, last_play_before_reset, DB_VALUES(DB_INT(reset)));

	db_run(db,
	       "UPDATE found_plays SET after_event = iif(id > ?1, ?2, 0) WHERE after_event ISNULL",
	       DB_VALUES(DB_INT(before), DB_INT(reset)));
}

static const char *const corrections[] = {
	insert_found_plays,
	("INSERT INTO switches SELECT * FROM found_switches WHERE true ORDER BY rowid "
         "ON CONFLICT DO UPDATE SET closures = excluded.closures, last_at = excluded.last_at "
         "WHERE excluded.closures > closures"),

	/* A season whose event is lost stands if both the old state and a play were in it. */
	("UPDATE state SET season = max(season, ifnull((SELECT min(season, "
         "  (SELECT max(season) FROM found_plays)) FROM found_state), 0)), "
         "saves = 1 + max(saves, ifnull((SELECT max(saves) FROM found_state), 0))"),
	("UPDATE plays SET season = (SELECT season FROM state) "
         "WHERE id IN (SELECT id FROM found_plays) AND season > (SELECT season FROM state)"),

	/* A tournament that the database has may since have been stopped. */
	("UPDATE tournaments SET stopped = 1, ends_at = found.ends_at FROM found_tournaments found "
         "WHERE found.stopped = 1 AND tournaments.uid = found.uid"),

	"DELETE FROM recordings WHERE ifnull((SELECT deleted FROM plays WHERE id = play), true)",
};

/* How many of a table's ids have no row, up to the highest that is known to have been given out. */
#define GAPS(table, sequences)                                                                     \
	"SELECT ifnull(max(seq), 0) - (SELECT count(*) FROM " table ") "                           \
	"FROM (" sequences ") WHERE name = '" table "'"
#define OWN_SEQUENCE "SELECT * FROM main.sqlite_sequence"
#define ANY_SEQUENCE OWN_SEQUENCE " UNION ALL SELECT * FROM found_sqlite_sequence"
#define LIFETIME(counter) "SELECT " counter " FROM counters WHERE period = 'lifetime'"

bool salvage_apply(struct db *db, struct salvage_result *result)
{
	*result = (struct salvage_result){
		.plays = -db_number(db, LIFETIME("plays"), NULL),
		.coins = -db_number(db, LIFETIME("coins"), NULL),
		.missing_plays = -db_number(db, GAPS("plays", OWN_SEQUENCE), NULL),
		.missing_events = -db_number(db, GAPS("events", OWN_SEQUENCE), NULL),
		.end_is_known = db_number(db, "SELECT 1 FROM found_sqlite_sequence", NULL),
	};
	place_old_plays(db);
	for (int i = 0; i < ARRAY_LEN(tables); i++) {
		if (tables[i].copy)
			db_run(db,
			       TEXT_OF("%s INTO %s SELECT * FROM found_%s ORDER BY rowid",
			               tables[i].copy, tables[i].name, tables[i].name),
			       NULL);
	}
	for (int i = 0; i < ARRAY_LEN(corrections); i++)
		db_run(db, corrections[i], NULL);
	posting_recount(db);

	result->plays += db_number(db, LIFETIME("plays"), NULL);
	result->coins += db_number(db, LIFETIME("coins"), NULL);
	result->missing_plays += db_number(db, GAPS("plays", ANY_SEQUENCE), NULL);
	result->missing_events += db_number(db, GAPS("events", ANY_SEQUENCE), NULL);
	return !db->fault;
}
