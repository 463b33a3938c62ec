/*
 * Adds to a sound database the rows that it lacks and that damaged files still hold. They are
 * gathered in temporary tables and inserted, and the totals are then counted afresh. The damaged
 * files are only read.
 *
 * A row is known by the types of its values, which come from the schema. So a new column (added
 * last) or kind of event needs nothing here, and a new table needs one entry in `tables`.
 */
#pragma once

#include "store/database/db.h"

struct salvage_result {
	long long plays, coins;                  /* that were added */
	long long missing_plays, missing_events; /* ids that were given out, and not found */
	bool end_is_known; /* else more may be missing, after the last row that was found */
};

/* In one transaction: read one file or more, the newest last, and then apply. */
bool salvage_read(struct db *db, const char *damaged_path);
bool salvage_apply(struct db *db, struct salvage_result *result);
