#include "files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <linux/magic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/vfs.h>
#include <unistd.h>

#include "base/words.h"
#include "os/file.h"

struct file_name files_name(const char *path, const char *suffix)
{
	struct file_name name;

	/* A name that was cut short might be another file's; an empty one is nobody's. */
	if (!text_format(name.text, sizeof(name.text), "%s%s", path, suffix))
		name.text[0] = '\0';
	return name;
}

struct file_name files_numbered(const char *path, const char *suffix, int number)
{
	char ending[48];

	text_format(ending, sizeof(ending), "%s%d", suffix, number);
	return files_name(path, ending);
}

struct file_name files_folder(const char *path)
{
	struct file_name folder;

	file_sibling(folder.text, path, ".");
	return folder;
}

struct file_name files_draft(const char *path)
{
	return files_numbered(path, ".draft-", (int)arc4random_uniform(INT_MAX));
}

int files_newest(const char *path, const char *suffix, int below)
{
	const char *slash = strrchr(path, '/');
	struct file_name prefix = files_name(slash ? slash + 1 : path, suffix);
	size_t length = strlen(prefix.text);
	DIR *folder = opendir(files_folder(path).text);
	int64_t newest = 0;

	if (!folder)
		return 0;
	for (const struct dirent *entry; (entry = readdir(folder));) {
		if (strncmp(entry->d_name, prefix.text, length) == 0)
			text_to_int(entry->d_name + length, newest, below - 1, &newest);
	}
	closedir(folder);
	return (int)newest;
}

struct file_name files_next(const char *path, const char *suffix)
{
	int number = files_newest(path, suffix, INT_MAX - 1) + 1;

	/* A WAL may have been set aside with no database to go with it. */
	while (files_exists(files_name(files_numbered(path, suffix, number).text, "-wal").text))
		number++;
	return files_numbered(path, suffix, number);
}

struct stat files_status(const char *path)
{
	struct stat status;

	return stat(path, &status) == 0 ? status : (struct stat){0};
}

bool files_exists(const char *path)
{
	return access(path, F_OK) == 0;
}

bool files_are_one(const struct stat *a, const struct stat *b)
{
	return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

bool files_unchanged(const struct stat *a, const struct stat *b)
{
	return files_are_one(a, b) && a->st_size == b->st_size &&
	       a->st_mtim.tv_sec == b->st_mtim.tv_sec && a->st_mtim.tv_nsec == b->st_mtim.tv_nsec;
}

bool files_is_blank(const char *path)
{
	struct stat status = files_status(path);

	return status.st_nlink == 0 || (S_ISREG(status.st_mode) && status.st_size == 0);
}

static bool create_like(const char *path, const char *model)
{
	struct stat status = files_status(model);
	int fd = open(path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0644);

	if (fd < 0)
		return false;
	if (status.st_nlink > 0)
		fchmod(fd, status.st_mode & 0666);
	else
		status = files_status(files_folder(model).text);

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
	struct error ignored;

	if (!file_make_parents(path, &ignored))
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
	struct error ignored;

	return file_sync_parent(path, &ignored) || db_fail_errno(db, "sync the folder of", path);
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

	if (statfs(files_folder(path).text, &disk) != 0)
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
