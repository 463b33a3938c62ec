#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/magic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/vfs.h>
#include <unistd.h>

#include "os/file.h"

struct path files_draft(const char *path)
{
	return path_numbered(path, ".draft-", (int)arc4random_uniform(INT_MAX));
}

struct path files_next(const char *path, const char *suffix)
{
	int number = path_newest(path, suffix, INT_MAX - 1) + 1;

	/* A WAL may have been set aside with no database to go with it. */
	while (path_exists(path_append(path_numbered(path, suffix, number).text, "-wal").text))
		number++;
	return path_numbered(path, suffix, number);
}

static bool create_like(const char *path, const char *model)
{
	struct stat status = path_stat(model);
	int fd = open(path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0644);

	if (fd < 0)
		return false;
	if (status.st_nlink > 0)
		fchmod(fd, status.st_mode & 0666);
	else
		status = path_stat(path_folder(model).text);

	/* Only root may give a file away, and FAT has no owners at all. */
	bool within_quota =
		fchown(fd, geteuid() == 0 ? status.st_uid : (uid_t)-1, status.st_gid) == 0 ||
		errno != EDQUOT;
	close(fd);
	if (!within_quota)
		unlink(path);
	return within_quota;
}

bool files_create(struct db *db, const char *path, const char *model)
{
	return create_like(path, model) || db_fail_errno(db, "create", path);
}

bool files_ensure(struct db *db, const char *path)
{
	if (!file_make_parents(path, ERROR_IGNORED))
		return db_fail(db, FAULT_MISSING, "cannot make its folder: %s", strerror(errno));
	return create_like(path, db->path) || errno == EEXIST || db_fail_errno(db, "create", path);
}

bool files_sync(struct db *db, const char *path)
{
	int fd = open(path, O_RDONLY | O_CLOEXEC);
	bool synced = (fd >= 0 && fsync(fd) == 0) || db_fail_errno(db, "write", path);

	if (fd >= 0)
		close(fd);
	return synced;
}

bool files_sync_folder(struct db *db, const char *path)
{
	return file_sync_parent(path, ERROR_IGNORED) ||
	       db_fail_errno(db, "sync the folder of", path);
}

bool files_rename(struct db *db, const char *from, const char *to)
{
	return rename(from, to) == 0 ? files_sync_folder(db, to) : db_fail_errno(db, "write", to);
}

bool files_publish(struct db *db, const char *draft, const char *path)
{
	if (db->fault || !files_sync(db, draft) || !files_rename(db, draft, path))
		unlink(draft);
	return !db->fault;
}

const char *files_volatile_kind(const char *path)
{
	struct statfs disk;

	if (statfs(path_folder(path).text, &disk) != 0)
		return NULL;
	switch ((uint32_t)disk.f_type) {
	case TMPFS_MAGIC:
		return "tmpfs";
	case RAMFS_MAGIC:
		return "ramfs";
	case OVERLAYFS_SUPER_MAGIC:
		return "an overlay";
	default:
		return NULL;
	}
}
