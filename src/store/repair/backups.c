#include "backups.h"

#include <glob.h>
#include <string.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "coinop/base/hash.h"
#include "prune.h"
#include "store/database/files.h"
#include "store/database/open.h"

/* A backup never takes the room that the next few thousand plays need. */
#define SPARE_BYTES (INT64_C(8) << 20)

bool backup_write(struct db *db, const char *draft, const char *model)
{
	struct db copy;

	if (db->fault || !files_create(db, draft, model))
		return false;

	/* The path is now absolute, so SQLite cannot take it for a URI. */
	copy = db_at(draft);
	if (db_run(db, "VACUUM INTO ?1", DB_VALUES(DB_TEXT(copy.path))) &&
	    !(open_for_reading(&copy) && db_check_integrity(&copy)) && db_check_integrity(db))
		db_fail(db, FAULT_OTHER, "its copy does not pass the integrity check");
	db_close(&copy);

	/* SQLite does not say which of the two disks it means. */
	if (db->fault == FAULT_FULL)
		error_format(&db->cause, "%.*s: there is no room for a copy of %s",
		             (int)(strrchr(draft, '.') - draft), draft, db->path);
	if (db->fault)
		unlink(draft);
	return !db->fault;
}

bool backup_copy(struct db *db, const char *path)
{
	struct path draft = files_draft(path);

	return backup_write(db, draft.text, db->path) && files_publish(db, draft.text, path);
}

/* The uids tell apart two histories with as many saves, as after a restore. 0 if there are none. */
static uint64_t fingerprint(struct db *db)
{
	uint64_t hash = 0;

	DB_FOR_EACH (query, db,
	             "SELECT format('%d %d %s %s', saves, "
	             "(SELECT * FROM pragma_user_version), "
	             "(SELECT uid FROM plays ORDER BY id DESC), "
	             "(SELECT uid FROM events ORDER BY id DESC)) "
	             "FROM state WHERE saves > 0",
	             NULL)
		hash_text(&hash, db_text(query, 0));
	return hash;
}

static bool is_up_to_date(struct db *db, int number)
{
	struct db backup = db_at(path_numbered(db->path, SUFFIX_BACKUP, number).text);

	open_for_reading(&backup);
	uint64_t backed_up = fingerprint(&backup);
	db_close(&backup);
	return backed_up == fingerprint(db);
}

static bool has_room(const struct db *db)
{
	uint64_t needed = path_stat(db->path).st_size + SPARE_BYTES;
	struct statvfs disk;

	return statvfs(db->path, &disk) != 0 || (uint64_t)disk.f_bavail * disk.f_frsize >= needed;
}

static bool make_room(struct db *db)
{
	if (!has_room(db))
		prune_copies(db, 1);
	if (!has_room(db))
		prune_old_versions(db);
	return has_room(db) || db_fail(db, FAULT_FULL, "there is no room for an automatic backup");
}

/* The caller has the lock file, so these are what a power cut has left. */
static void delete_drafts(const char *path)
{
	glob_t drafts = {0};

	glob(path_append(path, SUFFIX_VERSION "[0-9].draft-*").text, GLOB_NOESCAPE, NULL, &drafts);
	for (size_t i = 0; i < drafts.gl_pathc; i++)
		unlink(drafts.gl_pathv[i]);
	globfree(&drafts);
	unlink(path_append(path, SUFFIX_DRAFT).text);
	unlink(path_append(path, SUFFIX_DRAFT "-journal").text);
}

bool backups_add(struct db *db)
{
	struct path draft = path_append(db->path, SUFFIX_DRAFT);
	int newest = path_newest(db->path, SUFFIX_BACKUP, INT_MAX - 1);

	delete_drafts(db->path);
	if (!is_up_to_date(db, newest) && make_room(db) && backup_write(db, draft.text, db->path) &&
	    files_publish(db, draft.text, path_numbered(db->path, SUFFIX_BACKUP, newest + 1).text))
		prune_copies(db, BACKUPS_KEPT);
	return !db->fault;
}
