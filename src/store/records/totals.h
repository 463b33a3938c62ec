/*
 * The running totals as they are stored. `tills` has the money of every currency, and `state` and
 * `meters` have the rest, with a copy of the money of the currency in use.
 */
#pragma once

#include "model/ledger.h"
#include "store/database/db.h"

/* In the order of struct ledger_counters. */
#define COUNTER_NAMES                                                                              \
	"slot1_coins, slot2_coins, takings, paid_credits, service_credits, plays, play_seconds, "  \
	"bonus_credits"
#define COUNTER_VALUES(counters)                                                                   \
	DB_INT((counters).coins[0]), DB_INT((counters).coins[1]), DB_INT((counters).takings),      \
		DB_INT((counters).paid_credits), DB_INT((counters).service_credits),               \
		DB_INT((counters).plays), DB_INT((counters).play_seconds),                         \
		DB_INT((counters).bonus_credits)

/*
 * The tills that hold cash. A collection's count goes to that of the `wanted` currency, or failing
 * that to the fullest: the last in the direction "ASC", and the first in "DESC".
 */
#define TILLS_IN_BOX(wanted, direction)                                                            \
	"tills WHERE cash_box > 0 ORDER BY currency = " wanted " " direction                       \
	", cash_box " direction ", currency"

/* The first row of a query for COUNTER_NAMES. */
struct ledger_counters totals_read_counters(struct db *db, const char *sql,
                                            const struct db_value *values);

struct ledger_totals totals_read(struct db *db);
void totals_write(struct db *db, const struct ledger_totals *totals);

/* Gives the totals the money of another currency, in place of their own. */
void totals_read_till(struct db *db, struct currency_code currency, struct ledger_totals *totals);
