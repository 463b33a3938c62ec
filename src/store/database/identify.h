/*
 * Tells our databases from someone else's, from those of a newer version, and from those whose
 * header or schema is damaged. SQLite's integrity check looks at neither of these.
 */
#pragma once

#include "db.h"
#include "store/schema/schema.h"

/* Checks the header of a closed database, in a way that cannot change any file. */
bool identify_file(struct db *db, const struct schema *schema);

/* Whether an open database has all that its version should, word for word. It may have more. */
bool identify_schema(struct db *db, const struct schema *schema);

/* The version of an open database, which fails if `schema` does not know it. */
int identify_version(struct db *db, const struct schema *schema);
