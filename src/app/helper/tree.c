#include "tree.h"

#include <errno.h>
#include <fcntl.h>
#include <fts.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/sendfile.h>
#include <unistd.h>

#include "coinop/base/file.h"
#include "coinop/base/text.h"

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
	bool copied = (target >= 0 && copy_bytes(source, target)) ||
	              error_set(error, "Cannot copy %s to %s: %s.", from, to, strerror(errno));
	if (target >= 0)
		close(target);
	close(source);
	return copied && file_sync_parent(to, error);
}

static FTS *open_walk(const char *folder)
{
	char root[PATH_MAX];

	text_copy(root, sizeof(root), folder);
	return fts_open((char *[]){root, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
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

void tree_remove(const char *folder)
{
	FTS *walk = open_walk(folder);

	if (!walk)
		return;
	for (FTSENT *entry; (entry = fts_read(walk));) {
		if (entry->fts_info != FTS_D)
			remove(entry->fts_path);
	}
	fts_close(walk);
}
