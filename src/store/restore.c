/* Puts a backup in the database's place, for `coinop restore`. */
#include <unistd.h>

#include "backups.h"
#include "coinop/base/text.h"
#include "coinop/store/admin.h"
#include "files.h"
#include "identify.h"
#include "lock_file.h"
#include "open.h"
#include "replace.h"

#define TIMEOUT_MS 5000

/* A theme may be far larger than the database, and its room is then worth a VACUUM. */
#define MAX_FREE_PAGES 64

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
	if (files_status(db->path).st_size == 0 || identify_file(db, &schema_current))
		return true;
	if (db->fault == FAULT_DAMAGED || db->fault == FAULT_NEWER)
		db_clear_error(db);
	return !db->fault;
}

static bool swap_in(struct db *db, struct db *source, char kept[PATH_MAX])
{
	struct file_name old = files_next(db->path, SUFFIX_REPLACED);
	struct file_name name = files_name(old.text, SUFFIX_NEW);
	struct db draft;

	if (!backup_write(source, name.text, db->path))
		return db_fail_as(db, source);

	/* The settings that `coinop backup` adds are no part of the database. */
	db_init(&draft, name.text);
	open_draft(&draft);
	db_run(&draft, "DROP TABLE IF EXISTS sqlar", NULL);
	db_run(&draft, "PRAGMA temp_store = FILE", NULL);
	if (db_number(&draft, "PRAGMA freelist_count", NULL) > MAX_FREE_PAGES)
		db_run(&draft, "VACUUM", NULL);
	db_close(&draft);
	if (draft.fault ? db_fail_as(db, &draft) : replace_commit(db, old.text)) {
		if (files_is_blank(old.text) && !files_exists(files_name(old.text, "-wal").text))
			unlink(old.text);
		else
			text_copy(kept, PATH_MAX, old.text);
	}
	return replace_resume(db) && !db->fault;
}

bool store_restore(const char *path, const char *copy, char kept[PATH_MAX], struct error *error)
{
	struct db db, source;
	int lock_fd = LOCK_FILE_NONE;

	kept[0] = '\0';
	db_init(&db, path);
	db_init(&source, copy);
	if (check_copy(&db, &source) && check_place(&db) && lock_file_take(&lock_fd, &db, 0) &&
	    replace_resume(&db))
		swap_in(&db, &source, kept);
	if (db.fault == FAULT_TAKEN)
		db.remedy = "stop it first (`sudo systemctl stop coinop`)";
	db_close(&source);

	/*
	 * Opening it once makes the files that readers need. A recovery from a backup of the old
	 * database would undo the restore; with no room for a new one, the cabinet says so.
	 */
	if (!db.fault && open_for_writing(&db, &schema_current, TIMEOUT_MS) && !backups_add(&db))
		db_clear_error(&db);
	db_close(&db);
	lock_file_release(&lock_fd);
	return db_get_error(&db, error);
}
