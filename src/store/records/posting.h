/*
 * Counts rows of the ledger into the totals, by the ledger's rules. It is the one way in which they
 * change: after a save, a migration, a salvage or a restore, and for rows that were added by hand.
 * The caller has a transaction open.
 */
#pragma once

#include "store/database/db.h"

/* Whether there are rows that the totals lack. */
bool posting_is_behind(struct db *db);

bool posting_catch_up(struct db *db);

/* Counts every row afresh. */
bool posting_recount(struct db *db);

/* Takes the rows after these ids out of their days (-1), or puts them back (1). */
bool posting_tally(struct db *db, int64_t after_event, int64_t after_play, int sign);
