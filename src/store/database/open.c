#include "open.h"

#include <unistd.h>

#include "files.h"
#include "identify.h"
#include "os/log.h"
#include "store/records/posting.h"
#include "store/records/terms.h"
#include "store/repair/backups.h"
#include "store/repair/replace.h"

#define READER_TIMEOUT_MS 5000

static bool connect_unlocked(struct db *db)
{
	db->is_unlocked = true;
	if (path_is_blank(path_append(db->path, "-wal").text))
		return db_connect(db, SQLITE_OPEN_READONLY, "immutable=1");

	/* In this mode SQLite builds the WAL's index in memory. */
	return db_connect(db, SQLITE_OPEN_READONLY, "vfs=unix-none") &&
	       db_run(db, "PRAGMA locking_mode = EXCLUSIVE", NULL);
}

/* False if the WAL's index is of no use, as on a disk that has no room to rebuild it. */
static bool connect_locked(struct db *db)
{
	if (db_connect(db, SQLITE_OPEN_READONLY, ""))
		sqlite3_busy_timeout(db->handle, READER_TIMEOUT_MS);
	db_number(db, "PRAGMA user_version", NULL);
	if (db->fault != FAULT_FULL && db->fault != FAULT_READ_ONLY)
		return true;
	db_close(db);
	db_clear_error(db);
	return false;
}

/*
 * A reader needs the WAL and its index to exist, or the right to make them; and any that it made
 * would be its own, which the cabinet could not write. But a cabinet that is saving has both. So
 * where one is missing there is nobody to share locks with, and the files are read as they lie.
 */
bool open_for_reading(struct db *db)
{
	if (!identify_file(db, &schema_current))
		return false;
	if (!path_exists(path_append(db->path, "-wal").text) ||
	    !path_exists(path_append(db->path, "-shm").text) || !connect_locked(db))
		connect_unlocked(db);
	identify_schema(db, &schema_current);
	db_run(db, "PRAGMA cache_size = -512", NULL);
	if (!db_run(db, "PRAGMA temp_store = MEMORY", NULL))
		db_close(db);
	return !db->fault;
}

/* All steps are one transaction: a power cut leaves the old version or the new. */
static bool upgrade(struct db *db, const struct schema *schema, const struct store_terms *terms)
{
	/* Another process may have done the work while this one waited for the lock. */
	db_run(db, "BEGIN IMMEDIATE", NULL);
	for (int version = identify_version(db, schema); version < schema->version; version++) {
		for (const char *const *sql = schema->steps[version]; *sql; sql++)
			db_run(db, *sql, NULL);
		if (version + 1 == SCHEMA_FIRST_POSTED)
			terms_start(db, terms);
	}
	db_run(db, TEXT_OF("PRAGMA application_id = %d", SCHEMA_APPLICATION_ID), NULL);
	db_run(db, TEXT_OF("PRAGMA user_version = %d", schema->version), NULL);
	return db_finish(db);
}

bool open_as_current(struct db *db, const struct store_terms *terms)
{
	if (identify_version(db, &schema_current) == schema_current.version &&
	    !posting_is_behind(db))
		return !db->fault;
	db_move_to_copy(db);
	upgrade(db, &schema_current, terms);
	db_run(db, "BEGIN", NULL);
	return posting_catch_up(db);
}

static bool migrate(struct db *db, const struct schema *schema, const struct store_terms *terms)
{
	int version = identify_version(db, schema);
	struct path backup = path_numbered(db->path, SUFFIX_VERSION, version);

	if (db->fault || version == schema->version)
		return !db->fault;

	/* It is of the old version, and would stop saving. */
	pid_t cabinet = store_find_cabinet(db->path);
	if (version > 0 && cabinet && cabinet != getpid())
		return db_fail(db, FAULT_TAKEN,
		               "cannot be upgraded while an older cabinet runs on it");
	if (version > 0 && backup_copy(db, backup.text))
		log_info("%s: upgrading; the old version is kept as %s", db->path, backup.text);
	return upgrade(db, schema, terms);
}

bool open_draft(struct db *db, const struct store_terms *terms)
{
	db_connect(db, SQLITE_OPEN_READWRITE, "");
	db_run(db, "PRAGMA journal_mode = OFF", NULL);
	db_run(db, "PRAGMA synchronous = OFF", NULL);
	return upgrade(db, &schema_current, terms);
}

/* A new, empty database must not hide the loss of the old one. */
static bool create_empty(struct db *db)
{
	if (path_newest(db->path, SUFFIX_BACKUP, INT_MAX) > 0 || replace_is_pending(db->path) ||
	    !path_is_blank(path_append(db->path, "-wal").text))
		return db_fail(db, FAULT_DAMAGED, "is missing or empty, but has backups or a WAL");
	return files_ensure(db, db->path);
}

/* SQLite falls back on reading without a word, and would then make files that it cannot write. */
static bool check_writable(struct db *db)
{
	return sqlite3_db_readonly(db->handle, "main") == 0 ||
	       db_fail(db, FAULT_READ_ONLY, "cannot be written");
}

bool open_for_writing(struct db *db, const struct schema *schema, const struct store_terms *terms,
                      int timeout_ms)
{
	if (!(path_is_blank(db->path) ? create_empty(db) : identify_file(db, schema)) ||
	    !db_connect(db, SQLITE_OPEN_READWRITE, ""))
		return false;
	sqlite3_busy_timeout(db->handle, timeout_ms);
	if (check_writable(db))
		identify_schema(db, schema);
	db_run(db, "PRAGMA synchronous = EXTRA", NULL);
	db_run(db, "PRAGMA temp_store = MEMORY", NULL);
	db_run(db, "PRAGMA cache_size = -512", NULL);

	/* In this order, a new file has our id in its own header and not only in its WAL. */
	migrate(db, schema, terms);
	db_run(db, "PRAGMA journal_mode = WAL", NULL);

	/* The first read makes the WAL and its index, which readers need. */
	if (identify_version(db, schema) >= SCHEMA_FIRST_POSTED)
		terms_take_awaited(db, terms);
	if (db->fault)
		db_close(db);
	return !db->fault;
}

/*
 * A writer that is killed after it has written the header of an empty WAL, and before the first
 * frame, leaves a WAL on which SQLite fails every reader who may not write ("locking protocol").
 * It is only a WAL of exactly that size that does so, and zeros after the header are harmless.
 */
static void pad_empty_wal(struct db *db)
{
	sqlite3_file *wal = NULL;
	sqlite3_int64 size;

	sqlite3_file_control(db->handle, "main", SQLITE_FCNTL_JOURNAL_POINTER, (void *)&wal);
	if (wal && wal->pMethods && wal->pMethods->xFileSize(wal, &size) == SQLITE_OK &&
	    size <= WAL_HEADER_BYTES)
		wal->pMethods->xTruncate(wal, WAL_HEADER_BYTES + 1);
}

bool open_transaction(struct db *db)
{
	db_run(db, "BEGIN IMMEDIATE", NULL);
	identify_version(db, &schema_current);
	if (!db->fault)
		pad_empty_wal(db);
	return !db->fault;
}
