/*
 * Copies of a database. Each is one self-contained file, which gets its name only once it has been
 * checked and is on the disk. The automatic ones lie beside the database, numbered upward.
 */
#pragma once

#include "store/database/db.h"

#define BACKUPS_KEPT 3

/*
 * Copies an open database as of one moment to a new file, with the owner and mode of the database
 * at `model`, and checks the copy. It is not yet synced. A failure leaves no file.
 * Messages name the draft without its last extension.
 */
bool backup_write(struct db *db, const char *draft, const char *model);

/* The same through a draft of its own, and then synced and named. */
bool backup_copy(struct db *db, const char *path);

/* Makes an automatic backup, unless the newest is up to date, and prunes the older copies. */
bool backups_add(struct db *db);
