#include "prune.h"

#include <string.h>
#include <unistd.h>

#include "base/words.h"
#include "store/database/files.h"
#include "store/database/open.h"

#define TABLES "SELECT name FROM sqlite_schema WHERE type = 'table' "

/* A record that is lacking is most likely the newest, so that is looked for first. */
static bool has_rows_of(struct db *db, struct db *copy, const char *table)
{
	char sql[192];

	text_format(sql, sizeof(sql),
	            "SELECT uid FROM %s WHERE id = (SELECT max(id) FROM %s) UNION ALL SELECT uid "
	            "FROM %s",
	            table, table, table);
	sqlite3_stmt *each = db_query(copy, sql, NULL);
	text_format(sql, sizeof(sql), "SELECT 1 FROM %s WHERE uid = ?1", table);
	sqlite3_stmt *find = NULL;
	bool has_all = sqlite3_prepare_v2(db->handle, sql, -1, &find, NULL) == SQLITE_OK;

	while (has_all && db_step(copy, each)) {
		sqlite3_bind_value(find, 1, sqlite3_column_value(each, 0));
		has_all = sqlite3_step(find) == SQLITE_ROW;
		sqlite3_reset(find);
	}
	sqlite3_finalize(each);
	sqlite3_finalize(find);
	return has_all;
}

/* An owner may have added tables. `days` and `sqlar` are ours, and hold no records. */
static bool has_tables_of(struct db *db, struct db *copy)
{
	static const char *const with_records[] = {"events", "plays", "tournaments", NULL};
	sqlite3_stmt *tables = db_query(
		copy, TABLES "AND name NOT IN ('days', 'sqlar') AND name NOT LIKE 'sqlite%'", NULL);
	bool has_all = true;

	while (has_all && db_step(copy, tables)) {
		const char *name = db_text(tables, 0);

		has_all = db_number(db, "SELECT EXISTS (" TABLES "AND name = ?1)",
		                    DB_VALUES(DB_TEXT(name))) &&
		          (text_find(name, with_records) < 0 || has_rows_of(db, copy, name));
	}
	sqlite3_finalize(tables);
	return has_all;
}

bool prune_is_within(const char *path, struct db *db)
{
	struct db copy = db_at(path);

	bool is_within = open_for_reading(&copy) && has_tables_of(db, &copy) && !copy.fault;
	db_close(&copy);
	return is_within;
}

/* Among the copies with this suffix, other than itself. */
static bool is_within_another(const char *path, const struct db *db, const char *suffix)
{
	bool is_within = false;

	for (int n = INT_MAX; !is_within && (n = path_newest(db->path, suffix, n));) {
		struct path name = path_numbered(db->path, suffix, n);
		struct db other = db_at(name.text);

		is_within = strcmp(name.text, path) != 0 && open_for_reading(&other) &&
		            prune_is_within(path, &other);
		db_close(&other);
	}
	return is_within;
}

static void prune(struct db *db, const char *suffix, int count)
{
	for (int n = INT_MAX; (n = path_newest(db->path, suffix, n));) {
		struct path copy = path_numbered(db->path, suffix, n);

		if (count-- > 0 || !(prune_is_within(copy.text, db) ||
		                     is_within_another(copy.text, db, SUFFIX_REPLACED) ||
		                     is_within_another(copy.text, db, suffix)))
			continue;
		unlink(copy.text);
		unlink(path_append(copy.text, "-wal").text);
		unlink(path_append(copy.text, "-shm").text);
	}
}

void prune_copies(struct db *db, int count)
{
	prune(db, SUFFIX_BACKUP, count);
	prune(db, SUFFIX_REPLACED, 1);
}

void prune_old_versions(struct db *db)
{
	prune(db, SUFFIX_VERSION, 0);
}
