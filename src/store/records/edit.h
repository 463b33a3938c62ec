/*
 * Single entries, written by a command whether or not a cabinet is running. Each call waits for the
 * disk. Only a play and the start of a tournament create a database where there is none.
 */
#pragma once

#include "store/store.h"

/* Fails to start a tournament while one is running, and to stop one while none is. */
bool store_write(const struct store_options *options, struct ledger_entry entry,
                 struct error *error);

/* Takes a play off the tables, and drops its recording. `play` gets what it was. */
bool store_delete_score(const struct store_options *options, int64_t id, struct play_result *play,
                        struct error *error);

/* Starts fresh tables. `season` gets their number. */
bool store_new_season(const struct store_options *options, int *season, struct error *error);

struct cash_count {
	struct currency_code currency;
	int64_t amount;
};

/*
 * Records the cash box as emptied: a collection for each currency in it, from `first_id` on. The
 * last has the count, unless that is NULL.
 */
bool store_collect(const struct store_options *options, const struct cash_count *count,
                   int64_t *first_id, struct error *error);

/* Takes away the credit that has not been played. `amount` gets what it was. */
bool store_clear_credit(const struct store_options *options, int64_t *amount, struct error *error);
