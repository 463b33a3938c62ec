#include "replace.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#include "os/log.h"
#include "store/database/files.h"

static const char *const kept_suffixes[] = {SUFFIX_DAMAGED, SUFFIX_REPLACED};

static bool move_if_there(struct db *db, const char *kept, const char *suffix)
{
	struct path from = path_append(db->path, suffix);

	return rename(from.text, path_append(kept, suffix).text) == 0 || errno == ENOENT ||
	       db_fail_errno(db, "set aside", from.text);
}

/* The syncs keep the renames in order through a power cut. */
static bool finish(struct db *db, const char *kept)
{
	unlink(path_append(db->path, "-shm").text);
	return files_sync_folder(db, kept) && move_if_there(db, kept, "-wal") &&
	       move_if_there(db, kept, "-journal") && files_sync_folder(db, kept) &&
	       files_rename(db, path_append(kept, SUFFIX_NEW).text, db->path);
}

bool replace_commit(struct db *db, const char *kept)
{
	return files_sync(db, path_append(kept, SUFFIX_NEW).text) && files_sync_folder(db, kept) &&
	       (path_exists(db->path) ? move_if_there(db, kept, "")
	                              : files_create(db, kept, db->path)) &&
	       finish(db, kept);
}

static bool find_pending(const char *path, struct path *kept)
{
	for (int i = 0; i < ARRAY_LEN(kept_suffixes) && !path_exists(path); i++) {
		*kept = path_numbered(path, kept_suffixes[i],
		                      path_newest(path, kept_suffixes[i], INT_MAX));
		if (path_exists(path_append(kept->text, SUFFIX_NEW).text))
			return true;
	}
	return false;
}

bool replace_is_pending(const char *path)
{
	struct path kept;

	return find_pending(path, &kept);
}

bool replace_resume(struct db *db)
{
	struct path kept;

	if (find_pending(db->path, &kept)) {
		if (!finish(db, kept.text))
			return false;
		log_warning("%s: an interrupted replacement is finished; the old one is kept as %s",
		            db->path, kept.text);
	}
	for (int i = 0; i < ARRAY_LEN(kept_suffixes); i++) {
		kept = files_next(db->path, kept_suffixes[i]);
		unlink(path_append(kept.text, SUFFIX_NEW).text);
		unlink(path_append(kept.text, SUFFIX_REPORT).text);
	}
	return true;
}
