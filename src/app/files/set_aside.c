#include "set_aside.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#include "os/file.h"
#include "os/log.h"
#include "os/path.h"

#define SUFFIX PATH_SET_ASIDE

static void prune(const char *path, mode_t type)
{
	for (int later = INT_MAX; (later = path_newest(path, SUFFIX, later));) {
		for (int older = later; (older = path_newest(path, SUFFIX, older));) {
			struct path copy = path_numbered(path, SUFFIX, older);

			if (path_type(copy.text) == type &&
			    tree_contains(path_numbered(path, SUFFIX, later).text, copy.text, NULL))
				tree_remove(copy.text);
		}
	}
}

/* Where it can, by a second name, so that the first has a whole file until the next is there. */
static bool keep(const char *path, struct error *error)
{
	struct path copy = path_numbered(path, SUFFIX, path_newest(path, SUFFIX, INT_MAX) + 1);

	if (!path_type(path))
		return true;
	/* A folder has no hard links, and nor has FAT. */
	if (link(path, copy.text) != 0 && (errno == EEXIST || rename(path, copy.text) != 0))
		return file_fail(path, "set it aside", error);
	log_info("the old %s is kept as %s", path, copy.text);
	return file_sync_parent(path, error);
}

static bool keep_file(const char *path, struct error *error)
{
	mode_t type = path_type(path);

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
	if (path_type(path) != S_IFDIR)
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

bool set_aside_and_move(const char *path, const char *draft, tree_filter *filter,
                        struct error *error)
{
	if (tree_contains(path, draft, NULL) && tree_contains(draft, path, filter))
		return true;
	if (!set_aside_folder(path, error))
		return false;
	if (rename(draft, path) != 0)
		return file_fail(path, "replace", error);
	log_info("%s is restored", path);
	return file_sync_parent(path, error);
}
