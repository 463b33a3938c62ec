/* The store's part of `coinop doctor`. */
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/statvfs.h>
#include <time.h>
#include <unistd.h>

#include "base/utf8.h"
#include "os/file.h"
#include "os/wall_clock.h"
#include "replace.h"
#include "store/database/files.h"
#include "store/database/open.h"
#include "store/records/timestamp.h"
#include "store/store.h"

#define LOW_SPACE_MB 32
#define INSTALLED_FOLDER "/var/lib/coinop/"
#define SERVICE_USER "coinop"

/* The folder of the database or, until that is made, the nearest above it. */
static struct path nearest_folder(const char *path)
{
	struct path folder = path_copy(path);

	for (char *slash; (slash = strrchr(folder.text, '/'));) {
		slash[slash == folder.text] = '\0';
		if (path_exists(folder.text) || slash == folder.text)
			return folder;
	}
	return path_copy(".");
}

static void check_disk(const char *folder, struct checkup *checkup)
{
	const char *volatile_kind = files_volatile_kind(path_append(folder, "/").text);
	struct statvfs disk;

	if (!S_ISDIR(path_stat(folder).st_mode) || statvfs(folder, &disk) != 0) {
		checkup_fail(checkup, fault_texts[FAULT_MISSING].remedy, "%s is not a folder",
		             folder);
		return;
	}

	long long free_mb = (long long)((uint64_t)disk.f_bavail * disk.f_frsize >> 20);
	if (disk.f_flag & ST_RDONLY)
		checkup_fail(checkup, "mount it for writing; `journalctl -k` says if it has failed",
		             "the disk of %s is read-only", folder);
	else if (free_mb == 0)
		checkup_fail(checkup, fault_texts[FAULT_FULL].remedy, "the disk of %s is full",
		             folder);
	else if (free_mb < LOW_SPACE_MB)
		checkup_warn(checkup, fault_texts[FAULT_FULL].remedy, "only %lld MB are free in %s",
		             free_mb, folder);
	else
		checkup_ok(checkup, "%lld MB are free in %s", free_mb, folder);
	if (volatile_kind)
		checkup_warn(
			checkup,
			"turn off the overlay file system in raspi-config, or keep the database "
			"on a real disk",
			"%s is on %s, so scores may be gone after a restart", folder,
			volatile_kind);
}

static void show_report(const char *damaged_path, struct checkup *checkup)
{
	char *report = file_read_text(path_append(damaged_path, SUFFIX_REPORT).text,
	                              REPORT_MAX_BYTES, ERROR_IGNORED);

	for (char *rest = report; rest && *rest;) {
		char *line = strsep(&rest, "\n");

		text_make_printable(line);
		fprintf(checkup->out, "%19s%s\n", "", line);
	}
	free(report);
}

static void check_backups(const char *path, int64_t plays, struct checkup *checkup)
{
	int backup = path_newest(path, SUFFIX_BACKUP, INT_MAX);
	int damaged = path_newest(path, SUFFIX_DAMAGED, INT_MAX);

	if (backup)
		checkup_ok(checkup, "the newest automatic backup is %s",
		           path_numbered(path, SUFFIX_BACKUP, backup).text);
	else if (plays > 0)
		checkup_warn(checkup, "the cabinet makes one when it starts, if the disk has room",
		             "there is no automatic backup");
	if (!damaged)
		return;

	struct path kept = path_numbered(path, SUFFIX_DAMAGED, damaged);
	checkup_warn(checkup, "the card may be failing; move the file away to clear this",
	             "a damaged database was set aside as %s", kept.text);
	show_report(kept.text, checkup);
}

static void check_database(struct db *db, struct checkup *checkup)
{
	pid_t cabinet = store_find_cabinet(db->path);

	if (path_stat(db->path).st_nlink == 0 && !cabinet) {
		if (replace_is_pending(db->path))
			checkup_fail(checkup, "start the cabinet, which finishes the job",
			             "a restore or recovery of %s was interrupted", db->path);
		else if (path_newest(db->path, SUFFIX_BACKUP, INT_MAX) > 0)
			checkup_fail(checkup, fault_texts[FAULT_DAMAGED].remedy,
			             "%s is missing, but has backups", db->path);
		else
			checkup_ok(checkup, "%s will be made when the cabinet first runs",
			           db->path);
		return;
	}
	open_for_reading(db);
	db_check_integrity(db);
	int64_t plays = db_number(db, "SELECT plays FROM counters WHERE period = 'lifetime'", NULL);
	db_close(db);

	if (db->fault)
		checkup_fail(checkup, db->remedy, "%s", db->cause.text);
	else
		checkup_ok(checkup, "%s is sound (plays: %lld)", db->path, (long long)plays);
	if (cabinet)
		checkup_ok(checkup, "a cabinet is running on it (process %d)", (int)cabinet);
	check_backups(db->path, plays, checkup);
}

/* By the mode alone, since the question is about another user than the one who asks. */
static bool may_write(const struct passwd *user, const struct stat *status)
{
	if (user->pw_uid == 0)
		return true;
	if (status->st_uid == user->pw_uid)
		return status->st_mode & S_IWUSR;
	return status->st_mode & (status->st_gid == user->pw_gid ? S_IWGRP : S_IWOTH);
}

/* The service's user if installed; else the caller, or for root the folder's owner. */
static const struct passwd *cabinet_user(const char *path, const char *folder)
{
	const struct passwd *user = NULL;

	if (strncmp(path, INSTALLED_FOLDER, strlen(INSTALLED_FOLDER)) == 0)
		user = getpwnam(SERVICE_USER);
	return user ? user : getpwuid(geteuid() == 0 ? path_stat(folder).st_uid : geteuid());
}

static void check_permissions(const char *path, const char *folder, struct checkup *checkup)
{
	const struct path names[] = {
		path_copy(folder),
		path_copy(path),
		path_append(path, "-wal"),
		path_append(path, "-shm"),
		path_append(path, SUFFIX_LOCK),
	};
	const struct passwd *user = cabinet_user(path, folder);
	int failures = checkup->failures;

	for (int i = 0; user && i < ARRAY_LEN(names); i++) {
		const char *name = names[i].text;
		struct stat status = path_stat(name);
		char remedy[2 * PATH_MAX];

		if (status.st_nlink == 0 || (user->pw_uid == geteuid() ? access(name, W_OK) == 0
		                                                       : may_write(user, &status)))
			continue;
		text_format(remedy, sizeof(remedy), "sudo chown %s: %s && sudo chmod u+rw %s",
		            user->pw_name, name, name);
		checkup_fail(checkup, remedy, "the user %s cannot write %s", user->pw_name, name);
	}
	if (user && checkup->failures == failures)
		checkup_ok(checkup, "the user %s can write the database", user->pw_name);
}

static void check_clock(struct checkup *checkup)
{
	static const char *const sources[] = {
		[CLOCK_FROM_HAND] = "set by hand, which holds until the power goes",
		[CLOCK_FROM_CHIP] = "kept by a clock chip",
		[CLOCK_FROM_NETWORK] = "synchronised",
	};
	enum clock_source source = wall_clock_source();
	struct timestamp_text now = timestamp_utc(time(NULL));

	if (source != CLOCK_FROM_NOWHERE)
		checkup_ok(checkup, "%s: %s", sources[source], now.text);
	else
		checkup_warn(
			checkup,
			"set it in the service menu, fit a clock chip, or connect a network and "
			"run `sudo timedatectl set-ntp true`",
			"not synchronised (it says %s), so new records are flagged and may "
			"fall on the wrong day",
			now.text);
}

void store_check(const struct store_options *options, struct checkup *checkup)
{
	struct db db = db_at(options->path);

	struct path folder = nearest_folder(db.path);

	checkup->area = "storage";
	check_disk(folder.text, checkup);
	check_database(&db, checkup);
	checkup->area = "permissions";
	check_permissions(db.path, folder.text, checkup);
	checkup->area = "clock";
	check_clock(checkup);
}
