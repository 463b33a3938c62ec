/* Deletes copies of a database, but only those whose every record is kept somewhere else. */
#pragma once

#include "store/database/db.h"

/* Whether the open database has every record of the one at `path`. False if that cannot be read. */
bool prune_is_within(const char *path, struct db *db);

/*
 * Goes through the automatic backups but for the newest `count`, and the databases that were
 * replaced but for the last.
 */
void prune_copies(struct db *db, int count);

/* For a disk that is short of room: the copies from before an upgrade. */
void prune_old_versions(struct db *db);
