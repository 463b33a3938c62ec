/* Gives a currency, a share and a venue to the rows that were recorded without them. */
#pragma once

#include "store/database/db.h"
#include "store/store.h"

/*
 * The first count of a database that is new or just migrated, whose old rows take these terms. If
 * they are unreadable it awaits others. The caller has a transaction open.
 */
bool terms_start(struct db *db, const struct store_terms *terms);

/* If it awaits terms and these can be read, takes them in a transaction of its own. */
bool terms_take_awaited(struct db *db, const struct store_terms *terms);

/* Just before a collection, gives its share to the coins in the box that came in with none. */
bool terms_share_out(struct db *db, int percent);
