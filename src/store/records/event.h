/* A row of `events`, to and from what the ledger's rules know of it. */
#pragma once

#include "ledger/rules.h"
#include "store/database/db.h"

#define EVENT_NAMES "kind, amount, currency, slot, venue_percent, credits, funding, earnings"
#define EVENT_PLACES "?, ?, ?, ?, nullif(?, -1), ?, ?, ?"

/* For DB_VALUES(), in the order of EVENT_NAMES. */
#define EVENT_VALUES(event)                                                                        \
	DB_TEXT(event_kind_names[(event)->kind]), DB_INT((event)->amount),                         \
		DB_TEXT((event)->currency.text), DB_INT((event)->slot),                            \
		DB_INT((event)->venue_percent), DB_INT((event)->credits),                          \
		DB_TEXT(event_funding_names[(event)->funding]), DB_INT((event)->earnings)

extern const char *const event_kind_names[], *const event_funding_names[];

/* From a query that starts with EVENT_NAMES. False if the kind is not one of ours. */
bool event_read(sqlite3_stmt *query, struct ledger_event *event);

/* Whether that row is from before version 3, and has yet to be posted. */
bool event_is_old(sqlite3_stmt *query);

struct currency_code event_read_currency(sqlite3_stmt *query, int column);
