/*
 * Adds to a restored backup what no restore can undo: the money that came in or was collected, the
 * cabinet's runs, and the end of a tournament. Records are matched by their uids.
 */
#pragma once

#include "store/database/db.h"

/*
 * `draft` is the open backup, and `old_path` the sound and current database that it is to replace,
 * or NULL. Appends sentences on the outcome to `summary`.
 */
bool merge_books(struct db *draft, const char *old_path, char *summary, size_t size);
