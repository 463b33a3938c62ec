/*
 * The operator's own backup: a copy of the database, with other files in one more table. That table
 * is an SQLite archive, so `sqlite3 FILE -Ax` also unpacks it.
 */
#include <stdlib.h>
#include <unistd.h>

#include "coinop/base/text.h"
#include "os/file.h"
#include "store/admin.h"
#include "store/database/files.h"
#include "store/database/identify.h"
#include "store/database/open.h"
#include "store/repair/backups.h"
#include "store/repair/prune.h"
#include "store/reports/reader_private.h"

#define HAS_ARCHIVE "SELECT 1 FROM sqlite_schema WHERE name = 'sqlar'"

struct store_archive {
	struct db db;
};

/* A slip of the hand must not cost a file, least of all a live database. */
static bool check_replaceable(const struct db *db, const char *copy, struct error *error)
{
	static const char *const own_suffixes[] = {"", "-wal", "-shm", SUFFIX_LOCK};
	struct stat status = path_stat(copy);
	struct db old;

	if (status.st_nlink == 0)
		return true;
	for (int i = 0; i < ARRAY_LEN(own_suffixes); i++) {
		struct stat own = path_stat(path_append(db->path, own_suffixes[i]).text);

		if (stat_is_same_file(&status, &own))
			return error_set(error, "%s: is the database itself; name another file",
			                 copy);
	}
	if (!S_ISREG(status.st_mode))
		return error_set(error, "%s: is not a plain file; name a file for the copy", copy);
	db_init(&old, copy);
	if (status.st_size > 0 && !identify_file(&old, &schema_current))
		return error_set(error, "%s: exists and is not a backup; name another file", copy);
	if (path_exists(path_append(old.path, "-wal").text) ||
	    path_exists(path_append(old.path, SUFFIX_LOCK).text))
		return error_set(error, "%s: is a cabinet's database; use `coinop restore` on it",
		                 copy);
	return true;
}

bool store_archive_add(struct store_archive *archive, const char *name, const char *path,
                       struct error *error)
{
	size_t size;
	void *bytes = file_read(path, STORE_ARCHIVE_MAX_FILE_BYTES, &size, error);

	if (!bytes)
		return false;
	db_run(&archive->db, "INSERT INTO sqlar VALUES (?1, ?2, unixepoch(), length(?3), ?3)",
	       DB_VALUES(DB_TEXT(name), DB_INT(S_IFREG | 0644), DB_BLOB(bytes, size)));
	free(bytes);
	return true;
}

/* The draft needs no journal: after any failure it is thrown away. */
static void write_archive(struct db *source, const char *draft, store_archiver *add_files,
                          void *context)
{
	struct store_archive archive;
	struct db *db = &archive.db;

	db_init(db, draft);
	db_connect(db, SQLITE_OPEN_READWRITE, "");
	db_run(db, "PRAGMA journal_mode = OFF", NULL);
	db_run(db, "BEGIN", NULL);
	db_run(db, "DROP TABLE IF EXISTS sqlar", NULL);
	db_run(db,
	       "CREATE TABLE sqlar (name TEXT PRIMARY KEY, mode INT, mtime INT, sz INT, data BLOB)",
	       NULL);
	add_files(context, &archive);
	if (!db_finish(db))
		db_fail_as(source, db);
	db_close(db);
}

/* Names are enough: an owner who edits a file means to replace it. */
static bool has_files_of(struct db *copy, const char *path)
{
	struct db old;
	bool has_all = true;

	db_init(&old, path);
	if (open_for_reading(&old) && db_number(&old, HAS_ARCHIVE, NULL)) {
		sqlite3_stmt *names = db_query(&old, "SELECT name FROM sqlar", NULL);

		while (has_all && db_step(&old, names))
			has_all = db_number(copy, "SELECT 1 FROM sqlar WHERE name = ?1",
			                    DB_VALUES(DB_TEXT(db_text(names, 0))));
		sqlite3_finalize(names);
	}
	has_all = has_all && !old.fault;
	db_close(&old);
	return has_all;
}

/* After a change of card, the old file may be the only copy of the old books, or of the theme. */
static void keep_if_needed(struct db *db, const char *draft, const char *old, char kept[PATH_MAX])
{
	struct path name = files_next(old, SUFFIX_REPLACED);
	struct db copy;

	db_init(&copy, draft);
	bool is_needed =
		!path_is_blank(old) && !(open_for_reading(&copy) && prune_is_within(old, &copy) &&
	                                 has_files_of(&copy, old));
	db_close(&copy);

	/* A second name, so that the first always has a whole file. FAT has no such thing. */
	if (is_needed && (link(old, name.text) == 0 ? files_sync_folder(db, old)
	                                            : files_rename(db, old, name.text)))
		text_copy(kept, PATH_MAX, name.text);
}

bool store_backup(const char *path, const char *copy, store_archiver *add_files, void *context,
                  char kept[PATH_MAX], struct error *error)
{
	struct store_reader *reader = store_reader_open(path, error);
	bool done = reader && check_replaceable(&reader->db, copy, error);

	kept[0] = '\0';
	if (done) {
		struct db *db = &reader->db;
		struct db target;

		db_init(&target, copy);
		struct path draft = files_draft(target.path);

		db_finish(db);
		db_check_integrity(db);
		if (backup_write(db, draft.text, db->path) && add_files)
			write_archive(db, draft.text, add_files, context);

		/* A copy of a file that changed under the reader must not replace a good one. */
		if (reader_get_error(reader, error)) {
			keep_if_needed(db, draft.text, target.path, kept);
			files_publish(db, draft.text, target.path);
		} else {
			unlink(draft.text);
		}
		done = reader_get_error(reader, error);
	}
	store_reader_close(reader);
	return done;
}

bool store_has_archive(struct store_reader *reader)
{
	return db_number(&reader->db, HAS_ARCHIVE, NULL);
}

bool store_each_archived_file(struct store_reader *reader, const char *only,
                              store_file_visitor *visit, void *context, struct error *error)
{
	struct db *db = &reader->db;
	const char *sql =
		"SELECT name, data, sz FROM sqlar WHERE ifnull(name = ?1, true) ORDER BY name";
	sqlite3_stmt *query =
		store_has_archive(reader) ? db_query(db, sql, DB_VALUES(DB_TEXT(only))) : NULL;
	bool going = true;

	while (going && query && db_step(db, query)) {
		const char *name = db_text(query, 0);
		const void *bytes = sqlite3_column_blob(query, 1);
		int size = sqlite3_column_bytes(query, 1);

		going = size == sqlite3_column_int64(query, 2)
		                ? visit(context, name, bytes ? bytes : "", (size_t)size, error)
		                : error_set(error,
		                            "%s: its %s was not stored by `coinop backup`; "
		                            "`sqlite3 FILE -Ax` may unpack it",
		                            db->path, name);
	}
	sqlite3_finalize(query);
	return going && reader_get_error(reader, error);
}
