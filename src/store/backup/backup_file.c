#include "backup_file.h"

#include <stdlib.h>
#include <unistd.h>

#include "coinop/base/text.h"
#include "os/file.h"
#include "store/database/files.h"
#include "store/database/identify.h"
#include "store/database/open.h"
#include "store/repair/backups.h"
#include "store/repair/prune.h"
#include "store/reports/reader_private.h"

#define HAS_FILE "SELECT 1 FROM sqlar WHERE name = ?1"
#define HAS_ARCHIVE "SELECT 1 FROM sqlite_schema WHERE name = 'sqlar'"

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
	old = db_at(copy);
	if (status.st_size > 0 && !identify_file(&old, &schema_current))
		return error_set(error, "%s: exists and is not a backup; name another file", copy);
	if (path_exists(path_append(old.path, "-wal").text) ||
	    path_exists(path_append(old.path, SUFFIX_LOCK).text))
		return error_set(error, "%s: is a cabinet's database; use `coinop restore` on it",
		                 copy);
	return true;
}

bool archive_add(struct db *archive, const char *name, const char *path, struct error *error)
{
	size_t size;
	void *bytes = file_read(path, ARCHIVE_MAX_FILE_BYTES, &size, error);

	if (!bytes)
		return false;
	db_run(archive, "INSERT INTO sqlar VALUES (?1, ?2, unixepoch(), length(?3), ?3)",
	       DB_VALUES(DB_TEXT(name), DB_INT(S_IFREG | 0644), DB_BLOB(bytes, size)));
	free(bytes);
	return true;
}

/* The draft needs no journal: after any failure it is thrown away. */
static void write_archive(struct db *source, const char *draft, backup_archiver *add_files,
                          void *context)
{
	struct db archive = db_at(draft);

	db_connect(&archive, SQLITE_OPEN_READWRITE, "");
	db_run(&archive, "PRAGMA journal_mode = OFF", NULL);
	db_run(&archive, "BEGIN", NULL);
	db_run(&archive, "DROP TABLE IF EXISTS sqlar", NULL);
	db_run(&archive,
	       "CREATE TABLE sqlar (name TEXT PRIMARY KEY, mode INT, mtime INT, sz INT, data BLOB)",
	       NULL);
	add_files(context, &archive);
	if (!db_finish(&archive))
		db_fail_as(source, &archive);
	db_close(&archive);
}

/* Names are enough: an owner who edits a file means to replace it. */
static bool has_files_of(struct db *copy, const char *path)
{
	bool has_all = true;
	struct db old = db_at(path);

	if (open_for_reading(&old) && db_number(&old, HAS_ARCHIVE, NULL)) {
		sqlite3_stmt *names = db_query(&old, "SELECT name FROM sqlar", NULL);

		while (has_all && db_step(&old, names))
			has_all = db_number(copy, HAS_FILE, DB_VALUES(DB_TEXT(db_text(names, 0))));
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
	struct db copy = db_at(draft);

	bool is_needed =
		!path_is_blank(old) && !(open_for_reading(&copy) && prune_is_within(old, &copy) &&
	                                 has_files_of(&copy, old));
	db_close(&copy);

	/* A second name, so that the first always has a whole file. FAT has no such thing. */
	if (is_needed && (link(old, name.text) == 0 ? files_sync_folder(db, old)
	                                            : files_rename(db, old, name.text)))
		text_copy(kept, PATH_MAX, name.text);
}

bool backup_file_write(const char *path, const char *copy, backup_archiver *add_files,
                       void *context, char kept[PATH_MAX], struct error *error)
{
	struct store_reader *reader = store_reader_open(path, error);
	struct db target;

	kept[0] = '\0';
	if (!reader || !check_replaceable(&reader->db, copy, error)) {
		store_reader_close(reader);
		return false;
	}
	target = db_at(copy);

	struct db *db = &reader->db;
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

	bool done = reader_get_error(reader, error);
	store_reader_close(reader);
	return done;
}

bool archive_exists(struct store_reader *backup)
{
	return db_number(&backup->db, HAS_ARCHIVE, NULL);
}

bool archive_has(struct store_reader *backup, const char *name)
{
	return db_number(&backup->db, HAS_FILE, DB_VALUES(DB_TEXT(name)));
}

bool archive_next(struct store_reader *backup, struct archived_file *file, struct error *error)
{
	static const char sql[] =
		"SELECT name, data, sz FROM sqlar WHERE ifnull(name = ?1, true) ORDER BY name";
	struct db *db = &backup->db;

	if (!file->name)
		reader_hold(backup, archive_exists(backup)
		                            ? db_query(db, sql, DB_VALUES(DB_TEXT(file->only)))
		                            : NULL);
	if (!backup->held || !db_step(db, backup->held)) {
		file->failed = !reader_get_error(backup, error);
	} else {
		const void *bytes = sqlite3_column_blob(backup->held, 1);

		file->name = db_text(backup->held, 0);
		file->bytes = bytes ? bytes : "";
		file->size = (size_t)sqlite3_column_bytes(backup->held, 1);
		if ((int64_t)file->size == sqlite3_column_int64(backup->held, 2))
			return true;
		file->failed = true;
		error_format(error,
		             "%s: its %s was not stored by `coinop backup`; `sqlite3 FILE -Ax` may "
		             "unpack it",
		             db->path, file->name);
	}
	reader_hold(backup, NULL);
	return false;
}
