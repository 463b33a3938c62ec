#include "set_aside.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/words.h"
#include "os/file.h"
#include "os/log.h"
#include "tree.h"

#define SUFFIX ".replaced-"

struct copy {
	char path[PATH_MAX + 32];
};

static struct copy copy_of(const char *path, int number)
{
	struct copy copy;

	text_format(copy.path, sizeof(copy.path), "%s" SUFFIX "%d", path, number);
	return copy;
}

/* The highest number under `below` that a copy has, or 0. */
static int latest_copy(const char *path, int below)
{
	char folder[PATH_MAX], prefix[PATH_MAX];
	int64_t latest = 0, number;

	file_sibling(folder, path, ".");
	text_format(prefix, sizeof(prefix), "%s" SUFFIX, basename(path));

	DIR *listing = opendir(folder);
	if (!listing)
		return 0;
	for (struct dirent *entry; (entry = readdir(listing));) {
		if (strncmp(entry->d_name, prefix, strlen(prefix)) == 0 &&
		    text_to_int(entry->d_name + strlen(prefix), latest + 1, below - 1, &number))
			latest = number;
	}
	closedir(listing);
	return (int)latest;
}

/* 0 if there is nothing at the path. */
static mode_t type_of(const char *path)
{
	struct stat status;

	return lstat(path, &status) == 0 ? status.st_mode & S_IFMT : 0;
}

static void prune(const char *path, mode_t type)
{
	for (int later = INT_MAX; (later = latest_copy(path, later));) {
		for (int older = later; (older = latest_copy(path, older));) {
			struct copy copy = copy_of(path, older);

			if (type_of(copy.path) == type &&
			    tree_contains(copy_of(path, later).path, copy.path))
				tree_remove(copy.path);
		}
	}
}

/* Where it can, by a second name, so that the first has a whole file until the next is there. */
static bool keep(const char *path, struct error *error)
{
	struct copy copy = copy_of(path, latest_copy(path, INT_MAX) + 1);

	if (!type_of(path))
		return true;
	/* A folder has no hard links, and nor has FAT. */
	if (link(path, copy.path) != 0 && (errno == EEXIST || rename(path, copy.path) != 0))
		return file_fail(path, "set it aside", error);
	log_info("the old %s is kept as %s", path, copy.path);
	return file_sync_parent(path, error);
}

static bool keep_file(const char *path, struct error *error)
{
	mode_t type = type_of(path);

	if (type && type != S_IFREG && type != S_IFLNK)
		return error_set(error, "%s: is not a plain file; move it, or name another", path);
	return keep(path, error);
}

bool set_aside_file(const char *path, struct error *error)
{
	if (!keep_file(path, error))
		return false;
	if (unlink(path) != 0 && errno != ENOENT)
		return file_fail(path, "set it aside", error);
	prune(path, S_IFREG);
	return true;
}

bool set_aside_folder(const char *path, struct error *error)
{
	if (type_of(path) != S_IFDIR)
		return set_aside_file(path, error);
	if (rmdir(path) != 0 && !keep(path, error))
		return false;
	prune(path, S_IFDIR);
	return true;
}

bool set_aside_and_write(const char *path, const void *bytes, size_t size, struct error *error)
{
	if (tree_file_holds(path, bytes, size))
		return true;
	if (!file_make_parents(path, error) || !keep_file(path, error) ||
	    !file_replace(path, bytes, size, error))
		return false;
	tree_give_to_folders_owner(path);
	prune(path, S_IFREG);
	log_info("%s is restored", path);
	return true;
}
