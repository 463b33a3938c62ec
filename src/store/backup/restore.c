#include "restore.h"

#include <unistd.h>

#include "coinop/base/text.h"
#include "store/database/files.h"
#include "store/database/identify.h"
#include "store/database/lock_file.h"
#include "store/database/open.h"
#include "store/records/posting.h"
#include "store/records/record.h"
#include "store/repair/backups.h"
#include "store/repair/recovery.h"
#include "store/repair/replace.h"

#define TIMEOUT_MS 5000

/* A theme may be far larger than the database, and its room is then worth a VACUUM. */
#define MAX_FREE_PAGES 64

struct restore {
	const struct store_options *options;
	const struct store_terms *copy_terms;
	struct restore_report *report;
	struct db db, source;
	struct path salvaged;
};

static bool check_copy(struct db *db, struct db *source)
{
	if (open_for_reading(source) && db_check_integrity(source))
		return true;
	source->remedy = "nothing was changed; name another copy";
	return db_fail_as(db, source);
}

/* Only what is ours, or was, is moved out of the way. */
static bool check_place(struct db *db)
{
	if (path_stat(db->path).st_size == 0 || identify_file(db, &schema_current))
		return true;
	if (db->fault == FAULT_DAMAGED || db->fault == FAULT_NEWER)
		db_clear_error(db);
	return !db->fault;
}

/*
 * Finds the books that the backup is to be merged with: the database, which no command can then
 * change, or what can be salvaged of it. NULL if there are none that this version can read.
 */
static const char *hold_old_books(struct restore *restore)
{
	struct db *db = &restore->db;
	const struct store_terms *terms = &restore->options->terms;

	if (path_is_blank(db->path) && !path_newest(db->path, SUFFIX_BACKUP, INT_MAX) &&
	    path_is_blank(path_append(db->path, "-wal").text))
		return NULL;
	if (open_for_writing(db, &schema_current, terms, TIMEOUT_MS) && db_check_integrity(db) &&
	    open_transaction(db))
		return db->path;

	enum fault fault = db->fault;
	db_close(db);
	if (fault == FAULT_DAMAGED || fault == FAULT_NEWER)
		db_clear_error(db);
	if (fault == FAULT_NEWER)
		text_copy(restore->report->summary, sizeof(restore->report->summary),
		          "Set aside all of the old database, money too: a newer coinop wrote it.");
	unlink(restore->salvaged.text);
	return fault == FAULT_DAMAGED && recovery_build(db, terms, restore->salvaged.text)
	               ? restore->salvaged.text
	               : NULL;
}

/* "Kept 3 coins and 1 collection that the backup lacks." */
static void summarize(struct db *db, char *summary, size_t size)
{
	DB_FOR_EACH (rows, db, "SELECT * FROM outcome WHERE count1 OR count2", NULL) {
		const char *joint = "";

		text_append(summary, size, "%s%s", *summary ? " " : "", db_text(rows, 0));
		for (int column = 1; column <= 3; column += 2) {
			long long count = sqlite3_column_int64(rows, column);

			if (count == 0)
				continue;
			text_append(summary, size, "%s %lld %s%s", joint, count,
			            db_text(rows, column + 1), count == 1 ? "" : "s");
			joint = " and";
		}
		text_append(summary, size, " %s.", db_text(rows, 5));
	}
}

/* `old_path` is the sound and current database that the draft is to replace, or NULL. */
static bool merge_books(struct db *draft, const char *old_path, char *summary, size_t size)
{
	char serial[SERIAL_SIZE];

	record_cabinet_serial("", serial);
	db_run(draft, "CREATE TEMP TABLE machine AS SELECT ?1 AS serial",
	       DB_VALUES(DB_TEXT(serial)));
	db_run(draft, "UPDATE cabinets SET is_restored = serial NOT IN machine, own_coins = 0",
	       NULL);
	if (!old_path)
		return !draft->fault;

	db_run(draft, "ATTACH ?1 AS old", DB_VALUES(DB_TEXT(old_path)));
	db_run(draft, "BEGIN", NULL);
	db_run_script(draft, "sqlite/merge-1-compare.sql");
	db_run_script(draft, "sqlite/merge-2-copy.sql");
	summarize(draft, summary, size);
	posting_recount(draft);
	db_finish(draft);
	return db_run(draft, "DETACH old", NULL);
}

static bool build_draft(struct restore *restore, const char *path)
{
	struct restore_report *report = restore->report;
	const char *old_books = hold_old_books(restore);
	struct db draft;

	if (restore->db.fault || !backup_write(&restore->source, path, restore->db.path))
		return db_fail_as(&restore->db, &restore->source);

	/* The settings that `coinop backup` adds are no part of the database. */
	draft = db_at(path);
	open_draft(&draft, restore->copy_terms);
	db_run(&draft, "DROP TABLE IF EXISTS sqlar", NULL);
	db_run(&draft, "PRAGMA temp_store = FILE", NULL);
	merge_books(&draft, old_books, report->summary, sizeof(report->summary));
	if (db_number(&draft, "PRAGMA freelist_count", NULL) > MAX_FREE_PAGES)
		db_run(&draft, "VACUUM", NULL);
	db_close(&draft);
	return !draft.fault || db_fail_as(&restore->db, &draft);
}

static bool swap_in(struct restore *restore)
{
	struct db *db = &restore->db;
	struct path old = files_next(db->path, SUFFIX_REPLACED);

	if (build_draft(restore, path_append(old.text, SUFFIX_NEW).text) &&
	    replace_commit(db, old.text)) {
		if (path_is_blank(old.text) && !path_exists(path_append(old.text, "-wal").text))
			unlink(old.text);
		else
			text_copy(restore->report->kept, PATH_MAX, old.text);
	}
	db_close(db);
	unlink(restore->salvaged.text);
	return replace_resume(db) && !db->fault;
}

bool store_restore(const struct store_options *options, const char *copy,
                   const struct store_terms *copy_terms, struct restore_report *report,
                   struct error *error)
{
	struct restore restore = {options, copy_terms, .report = report};
	struct db *db = &restore.db;
	int lock_fd = LOCK_FILE_NONE;

	*report = (struct restore_report){0};
	*db = db_at(options->path);
	restore.source = db_at(copy);
	restore.salvaged = path_append(db->path, SUFFIX_DRAFT);
	if (check_copy(db, &restore.source) && check_place(db) && lock_file_take(&lock_fd, db, 0) &&
	    replace_resume(db))
		swap_in(&restore);
	if (db->fault == FAULT_TAKEN)
		db->remedy = "stop it first (`sudo systemctl stop coinop`)";
	db_close(&restore.source);

	/*
	 * Opening it once makes the files that readers need. A recovery from a backup of the old
	 * database would undo the restore; with no room for a new one, the cabinet says so.
	 */
	if (!db->fault && open_for_writing(db, &schema_current, copy_terms, TIMEOUT_MS) &&
	    !backups_add(db))
		db_clear_error(db);
	db_close(db);
	lock_file_release(&lock_fd);
	return db_get_error(db, error);
}
