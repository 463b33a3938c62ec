/*
 * The ways into a database. Those for reading and writing first look at the file in a way that
 * cannot change it, and go no further with one that is someone else's or from a newer version.
 * Nor do they with one whose header or schema is damaged.
 */
#pragma once

#include "db.h"
#include "schema.h"

/* Needs only the right to read the files, and never creates a database. */
bool open_for_reading(struct db *db);

/* A reader never migrates, so this makes up, in memory, what an older version lacks. */
bool open_as_current(struct db *db);

/* Creates or migrates the database as needed. Every commit then waits for the disk. */
bool open_for_writing(struct db *db, const struct schema *schema, int timeout_ms);

/* Opens and migrates a file that nobody else has, with no journal and no sync. */
bool open_draft(struct db *db);

/* Starts a transaction that writes, on a database that is still of a known version. */
bool open_transaction(struct db *db);
