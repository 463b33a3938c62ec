/*
 * The ways into a database. Those for reading and writing first look at the file in a way that
 * cannot change it, and go no further with one that is someone else's or from a newer version.
 * Nor do they with one whose header or schema is damaged.
 */
#pragma once

#include "db.h"
#include "store/schema/schema.h"
#include "store/store.h"

/* Needs only the right to read the files, and never creates a database. */
bool open_for_reading(struct db *db);

/*
 * A reader changes nothing. So if the database is of an older version, or its totals are behind,
 * this moves the connection to a temporary copy, and brings that up to date.
 */
bool open_as_current(struct db *db, const struct store_terms *terms);

/* Creates or migrates the database as needed. Every commit then waits for the disk. */
bool open_for_writing(struct db *db, const struct schema *schema, const struct store_terms *terms,
                      int timeout_ms);

/* Opens and migrates a file that nobody else has, with no journal and no sync. */
bool open_draft(struct db *db, const struct store_terms *terms);

/* Starts a transaction that writes, on a database that is still of a known version. */
bool open_transaction(struct db *db);
