/* Paths as values, numbered copies of a file, and what stat(2) says of one. */
#pragma once

#include <limits.h>
#include <sys/stat.h>

#include "coinop/base/util.h"

/* In the name of what a restore has replaced, before a number. */
#define PATH_SET_ASIDE ".replaced-"

/* Returned by value, so that one can be made within an expression. */
struct path {
	char text[PATH_MAX];
};

struct path path_format(const char *format, ...) PRINTF_LIKE(1, 2);
#define path_copy(path) path_format("%s", path)
#define path_append(path, suffix) path_format("%s%s", path, suffix)
#define path_numbered(path, suffix, number) path_format("%s%s%d", path, suffix, number)
struct path path_sibling(const char *path, const char *name);
struct path path_folder(const char *path);

/* In the cabinet's part of /run, which is in memory and so lasts until the power goes. */
struct path path_in_runtime(const char *name);

/* The highest number under `below` that a file with this suffix has, or 0. */
int path_newest(const char *path, const char *suffix, int below);

/* All zeros if there is no such file. */
struct stat path_stat(const char *path);
bool path_exists(const char *path);

/* S_IFREG and so on, with a link as a link; 0 if there is nothing there. */
mode_t path_type(const char *path);

/* Whether there is no such file, or it is empty. */
bool path_is_blank(const char *path);

bool stat_is_same_file(const struct stat *a, const struct stat *b);
bool stat_is_unchanged(const struct stat *a, const struct stat *b);

/* Whether both lead to one regular file. Either may be NULL. */
bool path_is_same_file(const char *path, const char *other);

/* Whether a file or folder of this name is hidden, was left by a desktop, or was set aside. */
bool path_is_litter(const char *name);
