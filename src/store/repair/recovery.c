#include "recovery.h"

#include <string.h>
#include <unistd.h>

#include "backups.h"
#include "coinop/base/text.h"
#include "os/file.h"
#include "os/log.h"
#include "prune.h"
#include "replace.h"
#include "salvage.h"
#include "store/database/files.h"
#include "store/database/open.h"
#include "store/records/timestamp.h"

struct recovery {
	struct db *db;
	const struct store_terms *terms;
	struct path kept, draft;
	int backup; /* the number of the one that the draft starts from, or 0 */
	struct salvage_result salvaged;
};

static struct path backup_name(const struct db *db, int number)
{
	return path_numbered(db->path, SUFFIX_BACKUP, number);
}

static bool copy_newest_good_backup(struct recovery *recovery)
{
	struct db *db = recovery->db;

	recovery->backup = INT_MAX;
	while ((recovery->backup = path_newest(db->path, SUFFIX_BACKUP, recovery->backup))) {
		struct db backup = db_at(backup_name(db, recovery->backup).text);

		bool opened = open_for_reading(&backup);
		backup_write(&backup, recovery->draft.text, db->path);
		db_close(&backup);

		/* A good backup that cannot be copied today is worth waiting for. */
		if (opened ? backup.fault != FAULT_DAMAGED : backup.fault == FAULT_NEWER)
			return !backup.fault || db_fail_as(db, &backup);
	}
	return files_create(db, recovery->draft.text, db->path);
}

/* A backup that was passed over may still have rows that nothing else has. */
static bool salvage_into_draft(struct recovery *recovery)
{
	struct db *db = recovery->db;
	struct db draft = db_at(recovery->draft.text);

	open_draft(&draft, recovery->terms);
	db_run(&draft, "BEGIN", NULL);
	for (int number = INT_MAX;
	     (number = path_newest(db->path, SUFFIX_BACKUP, number)) > recovery->backup;)
		salvage_read(&draft, backup_name(db, number).text);
	salvage_read(&draft, db->path);
	salvage_apply(&draft, &recovery->salvaged);
	db_finish(&draft);
	db_close(&draft);
	return !draft.fault || db_fail_as(db, &draft);
}

static void describe(const struct recovery *recovery, char *text, size_t size)
{
	const struct salvage_result *salvaged = &recovery->salvaged;

	text_append(text, size, "what is left of it is kept as %s\n", recovery->kept.text);
	if (recovery->backup)
		text_append(text, size, "the backup %s has taken its place\n",
		            backup_name(recovery->db, recovery->backup).text);
	else
		text_append(text, size,
		            "with no good backup, a new database has taken its place\n");
	text_append(text, size, "salvaged: plays %lld, coins %lld\n", salvaged->plays,
	            salvaged->coins);
	if (salvaged->missing_plays > 0 || salvaged->missing_events > 0)
		text_append(
			text, size,
			"unreadable, so may be missing: plays %lld, coins and other events %lld\n",
			salvaged->missing_plays, salvaged->missing_events);
	else if (salvaged->end_is_known)
		text_append(text, size, "every play and coin is accounted for\n");
	if (!salvaged->end_is_known)
		text_append(text, size,
		            "its count of records is unreadable, so the latest may be missing\n");
}

static bool write_report(const struct recovery *recovery, const char *text)
{
	struct path name = path_append(recovery->kept.text, SUFFIX_REPORT);
	struct db *db = recovery->db;

	return files_create(db, name.text, db->path) &&
	       (file_write(name.text, text, strlen(text), ERROR_IGNORED) ||
	        db_fail_errno(db, "write", name.text)) &&
	       files_sync(db, name.text);
}

/* A command such as `coinop play` takes no lock file, and may have saved meanwhile. */
static bool check_unchanged(struct db *db, const char *suffix, const struct stat *before)
{
	struct stat now = path_stat(path_append(db->path, suffix).text);

	return stat_is_unchanged(&now, before) ||
	       db_fail(db, FAULT_LOCKED, "changed while it was being salvaged");
}

/* Those that the one in use has made needless give up their room for the next try. */
static void prune_older_backups(const struct recovery *recovery)
{
	struct db in_use = db_at(backup_name(recovery->db, recovery->backup).text);

	open_for_reading(&in_use);
	for (int n = recovery->backup;
	     !in_use.fault && (n = path_newest(recovery->db->path, SUFFIX_BACKUP, n));) {
		if (prune_is_within(backup_name(recovery->db, n).text, &in_use))
			unlink(backup_name(recovery->db, n).text);
	}
	db_close(&in_use);
}

bool recovery_build(struct db *db, const struct store_terms *terms, const char *draft)
{
	struct recovery recovery = {db, terms, .draft = path_copy(draft)};

	return copy_newest_good_backup(&recovery) && salvage_into_draft(&recovery);
}

bool recovery_run(struct db *db, const struct store_terms *terms, const char *cause)
{
	struct recovery recovery = {db, terms, .kept = files_next(db->path, SUFFIX_DAMAGED)};
	struct stat file = path_stat(db->path);
	struct stat wal = path_stat(path_append(db->path, "-wal").text);
	char report[REPORT_MAX_BYTES];

	recovery.draft = path_append(recovery.kept.text, SUFFIX_NEW);
	text_format(report, sizeof(report), "%s %s\n", timestamp_utc(timestamp_now().seconds).text,
	            cause);
	if (copy_newest_good_backup(&recovery) && salvage_into_draft(&recovery))
		describe(&recovery, report, sizeof(report));
	if (db->fault || !write_report(&recovery, report) || !check_unchanged(db, "", &file) ||
	    !check_unchanged(db, "-wal", &wal) || !replace_commit(db, recovery.kept.text)) {
		if (db->fault == FAULT_FULL)
			prune_older_backups(&recovery);
		replace_resume(db);
		return false;
	}

	char *rest = report;
	for (strsep(&rest, "\n"); rest && *rest;)
		log_warning("%s: %s", db->path, strsep(&rest, "\n"));
	return true;
}
