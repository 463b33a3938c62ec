#include "path.h"

#include <dirent.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/words.h"

struct path path_format(const char *format, ...)
{
	struct path path;
	va_list args;

	va_start(args, format);
	/* A name that was cut short might be another file's; an empty one is nobody's. */
	if (vsnprintf(path.text, sizeof(path.text), format, args) >= PATH_MAX)
		path.text[0] = '\0';
	va_end(args);
	return path;
}

struct path path_sibling(const char *path, const char *name)
{
	return path_format("%.*s%s", (int)(basename(path) - path), path, name);
}

struct path path_in_runtime(const char *name)
{
	const char *folder = getenv("RUNTIME_DIRECTORY");

	return path_format("%s/%s", folder ? folder : "/run/coinop", name);
}

struct path path_folder(const char *path)
{
	return path_sibling(path, ".");
}

int path_newest(const char *path, const char *suffix, int below)
{
	struct path prefix = path_append(basename(path), suffix);
	size_t length = strlen(prefix.text);
	DIR *folder = opendir(path_folder(path).text);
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

struct stat path_stat(const char *path)
{
	struct stat status;

	return stat(path, &status) == 0 ? status : (struct stat){0};
}

mode_t path_type(const char *path)
{
	struct stat status;

	return lstat(path, &status) == 0 ? status.st_mode & S_IFMT : 0;
}

bool path_exists(const char *path)
{
	return access(path, F_OK) == 0;
}

bool stat_is_same_file(const struct stat *a, const struct stat *b)
{
	return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

bool stat_is_unchanged(const struct stat *a, const struct stat *b)
{
	return stat_is_same_file(a, b) && a->st_size == b->st_size &&
	       a->st_mtim.tv_sec == b->st_mtim.tv_sec && a->st_mtim.tv_nsec == b->st_mtim.tv_nsec;
}

bool path_is_blank(const char *path)
{
	struct stat status = path_stat(path);

	return status.st_nlink == 0 || (S_ISREG(status.st_mode) && status.st_size == 0);
}

bool path_is_same_file(const char *path, const char *other)
{
	struct stat a = path_stat(path ? path : ""), b = path_stat(other ? other : "");

	return S_ISREG(a.st_mode) && stat_is_same_file(&a, &b);
}

bool path_is_litter(const char *name)
{
	static const char *const left[] = {"Thumbs.db",
	                                   "desktop.ini",
	                                   "__MACOSX",
	                                   "$RECYCLE.BIN",
	                                   "System Volume Information",
	                                   "lost+found",
	                                   NULL};

	return *name == '.' || strstr(name, PATH_SET_ASIDE) || text_find(name, left) >= 0;
}
