/*
 * The files beside a database. Their names are its name and a suffix, and they share its owner.
 *
 * Nothing here opens a database that SQLite may have open: closing any descriptor of a file drops
 * all of the process's POSIX locks on it.
 */
#pragma once

#include <sys/stat.h>

#include "db.h"

#define SUFFIX_BACKUP ".backup-"
#define SUFFIX_DAMAGED ".damaged-"
#define SUFFIX_DRAFT ".backup.draft" /* for whoever has the lock file */
#define SUFFIX_LOCK ".lock"
#define SUFFIX_REPLACED ".replaced-"
#define SUFFIX_VERSION ".version-"

/* These follow the name of a damaged or replaced database. */
#define SUFFIX_NEW ".new"
#define SUFFIX_REPORT ".txt"
#define REPORT_MAX_BYTES 4096

/* Returned by value, so that one can be made within an expression. */
struct file_name {
	char text[PATH_MAX];
};

struct file_name files_name(const char *path, const char *suffix);
struct file_name files_numbered(const char *path, const char *suffix, int number);
struct file_name files_folder(const char *path);

/* A temporary name beside `path`, which no other file or process has. */
struct file_name files_draft(const char *path);

/* The highest number under `below` that a file with this suffix has, or 0. */
int files_newest(const char *path, const char *suffix, int below);
struct file_name files_next(const char *path, const char *suffix);

/* All zeros if there is no such file. */
struct stat files_status(const char *path);
bool files_exists(const char *path);
bool files_are_one(const struct stat *a, const struct stat *b);
bool files_unchanged(const struct stat *a, const struct stat *b);

/* Whether there is no such file, or it is empty. */
bool files_is_blank(const char *path);

/*
 * Makes a new, empty file with the owner and mode of the database at `model`, or failing that the
 * owner of its folder, as far as the caller has the right.
 */
bool files_create(struct db *db, const char *path, const char *model);

/* The same with its folder, for the database or its lock file, unless the file exists. */
bool files_ensure(struct db *db, const char *path);

bool files_sync(struct db *db, const char *path);
bool files_sync_folder(struct db *db, const char *path);

/* Renames, and syncs the folder. */
bool files_rename(struct db *db, const char *from, const char *to);

/* Syncs a draft and renames it. If that or anything before it has failed, deletes it. */
bool files_publish(struct db *db, const char *draft, const char *path);

/* What the database is on if that is lost at the next boot ("tmpfs"), else NULL. */
const char *files_volatile_kind(const char *path);
