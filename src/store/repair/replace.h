/*
 * Replaces a database atomically, for recovery and restore. The caller holds the lock file.
 *
 * The new database is built as KEPT.new, where KEPT is the name that the old one will be kept
 * under. Renaming the old one to KEPT is the commit: until then the new one counts for nothing,
 * and from then on whoever takes the lock next finishes the job. One rename over the old file
 * would not do, because its WAL must leave with it.
 */
#pragma once

#include "store/database/db.h"

/* The database is closed, and KEPT.new is complete. If there is no database, KEPT is empty. */
bool replace_commit(struct db *db, const char *kept);

/* Whether a replacement has been committed, and not finished. */
bool replace_is_pending(const char *path);

/* Finishes such a one, and deletes what is left of any that was never committed. */
bool replace_resume(struct db *db);
