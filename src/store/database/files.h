/*
 * The files beside a database. Their names are its name and a suffix, and they share its owner.
 *
 * Nothing here opens a database that SQLite may have open: closing any descriptor of a file drops
 * all of the process's POSIX locks on it.
 */
#pragma once

#include "db.h"
#include "os/path.h"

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

/* A temporary name beside `path`, which no other file or process has. */
struct path files_draft(const char *path);

/* The next free number with this suffix. */
struct path files_next(const char *path, const char *suffix);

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
