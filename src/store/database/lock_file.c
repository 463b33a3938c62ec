#include "lock_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "files.h"
#include "store/store.h"

static pid_t read_pid(int fd)
{
	char text[16] = "";

	return pread(fd, text, sizeof(text) - 1, 0) > 0 ? (pid_t)strtol(text, NULL, 10) : 0;
}

pid_t lock_file_find_cabinet(const char *path, enum fault *warning)
{
	struct flock lock = {.l_type = F_RDLCK};
	pid_t cabinet = 0;
	struct db db = db_at(path);

	int fd = open(path_append(db.path, SUFFIX_LOCK).text, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
	if (fd < 0)
		return 0;

	/* Release 1 writes nothing, and locks as many bytes as its process id. */
	if (fcntl(fd, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK)
		cabinet = lock.l_len > 0 ? (pid_t)lock.l_len : read_pid(fd);
	if (cabinet && lock.l_start < FAULT_COUNT)
		*warning = (enum fault)lock.l_start;
	close(fd);
	return cabinet;
}

pid_t store_find_cabinet(const char *path)
{
	return lock_file_find_cabinet(path, &(enum fault){FAULT_NONE});
}

void lock_file_set_warning(int fd, enum fault warning)
{
	if (fd == LOCK_FILE_NONE)
		return;
	fcntl(fd, F_OFD_SETLK, &(struct flock){.l_type = F_WRLCK, .l_start = warning});
	if (warning != FAULT_NONE)
		fcntl(fd, F_OFD_SETLK, &(struct flock){.l_type = F_UNLCK, .l_len = warning});
}

static bool lock(int *fd, struct db *db, const char *path)
{
	struct flock whole_file = {.l_type = F_WRLCK};

	lock_file_release(fd);
	if (!files_ensure(db, path))
		return false;
	*fd = open(path, O_RDWR | O_NOFOLLOW | O_CLOEXEC);
	if (*fd >= 0 && fcntl(*fd, F_OFD_SETLK, &whole_file) == 0)
		return true;

	int cause = errno;
	pid_t cabinet = store_find_cabinet(db->path);
	lock_file_release(fd);
	if (cabinet)
		return db_fail(db, FAULT_TAKEN, "is in use by another cabinet (process %d)",
		               (int)cabinet);
	errno = cause;
	return cause == EAGAIN ? db_fail(db, FAULT_TAKEN, "is being restored")
	                       : db_fail_errno(db, "lock", path);
}

bool lock_file_take(int *fd, struct db *db, pid_t cabinet)
{
	struct path name = path_append(db->path, SUFFIX_LOCK);
	struct stat at_path = path_stat(name.text);
	struct stat ours;

	if ((fstat(*fd, &ours) != 0 || !stat_is_same_file(&ours, &at_path)) &&
	    !lock(fd, db, name.text))
		return false;

	/* Overwritten in place, which needs no room on a full disk. */
	if (read_pid(*fd) != cabinet && lseek(*fd, 0, SEEK_SET) == 0)
		dprintf(*fd, "%10d\n", (int)cabinet);
	return true;
}

void lock_file_release(int *fd)
{
	if (*fd != LOCK_FILE_NONE)
		close(*fd);
	*fd = LOCK_FILE_NONE;
}
