/*
 * The operator's own backup: a copy of the database, with other files in one more table. That table
 * is an SQLite archive, so `sqlite3 FILE -Ax` also unpacks it. The automatic backups, which have no
 * files, are in backups.h.
 */
#pragma once

#include <limits.h>

#include "store/reports/reader.h"

#define ARCHIVE_MAX_FILE_BYTES ((size_t)64 << 20)

struct db;
typedef void backup_archiver(void *context, struct db *archive);

/*
 * Writes a checked copy, beside a running cabinet or not, with any files that `add_files` gives to
 * archive_add(). It replaces only an older copy. If that has records which the new one lacks,
 * `kept` gets its new name; else "".
 */
bool backup_file_write(const char *path, const char *copy, backup_archiver *add_files,
                       void *context, char kept[PATH_MAX], struct error *error);

/* Fails as file_read() does, and the backup goes on. A failure to write fails the backup. */
bool archive_add(struct db *archive, const char *name, const char *path, struct error *error);

/* Whether a backup was made with its cabinet's files, even if there were none. */
bool archive_exists(struct store_reader *backup);

bool archive_has(struct store_reader *backup, const char *name);

/* A place in a backup's files. Zero it to start, and set `only` for one file alone. */
struct archived_file {
	const char *only;
	const char *name; /* may be anything; it and the bytes last until the next call */
	const void *bytes;
	size_t size;
	bool failed;
};

/* False after the last file, and on a failure. */
bool archive_next(struct store_reader *backup, struct archived_file *file, struct error *error);
