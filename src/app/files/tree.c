#include "tree.h"

#include <errno.h>
#include <fcntl.h>
#include <fts.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <unistd.h>

#include "base/words.h"
#include "coinop/base/text.h"
#include "os/file.h"
#include "os/log.h"
#include "os/path.h"

#define CHUNK_BYTES (1 << 20)

static bool copy_bytes(int source, int target)
{
	ssize_t count;

	do
		count = sendfile(target, source, NULL, CHUNK_BYTES);
	while (count > 0);
	return count == 0 && fsync(target) == 0;
}

bool tree_copy_file(const char *from, const char *to, struct error *error)
{
	int source = open(from, O_RDONLY | O_NOFOLLOW | O_CLOEXEC);

	if (source < 0)
		return file_fail(from, "open", error);

	int target = open(to, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0644);
	bool copied = target >= 0 && copy_bytes(source, target);
	if (!copied && errno == ENOSPC)
		error_format(error, "There is no room on the card for a copy of %s.", from);
	else if (!copied)
		error_format(error, "Cannot copy %s to %s: %s.", from, to, strerror(errno));
	if (target >= 0)
		close(target);
	close(source);
	return copied && file_sync_parent(to, error);
}

static FTS *open_walk(const char *folder)
{
	struct path root = path_copy(folder);

	return fts_open((char *[]){root.text, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
}

bool tree_copy(const char *from, const char *to, tree_filter *filter, struct error *error)
{
	FTS *walk = open_walk(from);
	bool copied = walk || file_fail(from, "read", error);
	char path[PATH_MAX];

	for (FTSENT *entry; copied && (entry = fts_read(walk));) {
		const char *name = entry->fts_path + strlen(from) + (entry->fts_level > 0);

		if (entry->fts_errno) {
			errno = entry->fts_errno;
			copied = file_fail(entry->fts_path, "read", error);
		} else if (entry->fts_info == FTS_F && (!filter || filter(name))) {
			text_format(path, sizeof(path), "%s/%s", to, name);
			copied = file_make_parents(path, error) &&
			         tree_copy_file(entry->fts_path, path, error);
		}
	}

	int cause = errno;
	if (walk)
		fts_close(walk);
	errno = cause;
	return copied;
}

static bool are_the_same(const char *path, const char *other_path)
{
	int file = open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
	int other = open(other_path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
	char bytes[BUFSIZ], other_bytes[BUFSIZ];
	bool same = file >= 0 && other >= 0;

	for (ssize_t count = 1; same && count > 0;) {
		count = read(file, bytes, sizeof(bytes));
		same = count >= 0 && read(other, other_bytes, sizeof(other_bytes)) == count &&
		       memcmp(bytes, other_bytes, (size_t)count) == 0;
	}
	if (file >= 0)
		close(file);
	if (other >= 0)
		close(other);
	return same;
}

bool tree_contains(const char *whole, const char *part, tree_filter *filter)
{
	FTS *walk = open_walk(part);
	bool contained = walk != NULL;

	for (FTSENT *entry; contained && (entry = fts_read(walk));) {
		const char *rest = entry->fts_path + strlen(part);
		struct path twin = path_append(whole, rest);

		if (filter && *rest && !filter(rest + 1))
			continue;
		contained = entry->fts_info == FTS_D || entry->fts_info == FTS_DP ||
		            (entry->fts_info == FTS_F && are_the_same(entry->fts_path, twin.text));
	}
	if (walk)
		fts_close(walk);
	return contained;
}

bool tree_file_holds(const char *path, const void *bytes, size_t size)
{
	size_t old_size;
	void *old = file_read(path, size, &old_size, ERROR_IGNORED);
	bool same = old && old_size == size && memcmp(old, bytes, size) == 0;

	free(old);
	return same;
}

void tree_give_to_folders_owner(const char *path)
{
	struct stat status;

	if (geteuid() == 0 && stat(path_folder(path).text, &status) == 0 &&
	    lchown(path, status.st_uid, status.st_gid) != 0)
		log_warning("%s: cannot be given to its folder's owner: %s", path, strerror(errno));
}

void tree_remove(const char *path)
{
	FTS *walk = open_walk(path);

	if (!walk)
		return;
	for (FTSENT *entry; (entry = fts_read(walk));) {
		/* The helper's root cannot write in a worker's folder until it has taken it. */
		if (entry->fts_info != FTS_D)
			remove(entry->fts_path);
		else if (entry->fts_statp->st_uid != geteuid() &&
		         lchown(entry->fts_path, geteuid(), (gid_t)-1) != 0)
			fts_set(walk, entry, FTS_SKIP);
	}
	fts_close(walk);
}
