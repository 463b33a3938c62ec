/*
 * Rebuilds a database that is damaged or gone: a copy of the newest good automatic backup, with
 * all that can be salvaged, replaces it. The damaged file is kept unchanged, beside a report.
 */
#pragma once

#include "store/database/db.h"
#include "store/store.h"

/* The database is closed, and the caller holds the lock file. `cause` opens the report. */
bool recovery_run(struct db *db, const struct store_terms *terms, const char *cause);

/* Only builds that database, as a new file. */
bool recovery_build(struct db *db, const struct store_terms *terms, const char *draft);
