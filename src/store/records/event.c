#include "event.h"

#include "base/words.h"

const char *const event_kind_names[] = {
	[EVENT_COIN] = "coin",
	[EVENT_OFFER] = "offer",
	[EVENT_BONUS] = "bonus",
	[EVENT_SERVICE] = "service",
	[EVENT_CHARGE] = "charge",
	[EVENT_REFUND] = "refund",
	[EVENT_REFUND_BONUS] = "refund_bonus",
	[EVENT_REFUND_SERVICE] = "refund_service",
	[EVENT_CLEAR] = "clear",
	[EVENT_START] = "start",
	[EVENT_COLLECT] = "collect",
	[EVENT_AMEND] = "amend",
	[EVENT_RESET] = "reset",
	[EVENT_SEASON] = "season",
	NULL,
};

/* The first is stored as NULL. */
const char *const event_funding_names[] = {NULL, "paid", "bonus", "service", NULL};

struct currency_code event_read_currency(sqlite3_stmt *query, int column)
{
	struct currency_code currency = {""};

	text_copy(currency.text, sizeof(currency.text), db_text(query, column));
	return currency;
}

bool event_read(sqlite3_stmt *query, struct ledger_event *event)
{
	int kind = text_find(db_text(query, 0), event_kind_names);

	*event = (struct ledger_event){
		.kind = (enum event_kind)kind,
		.amount = sqlite3_column_int64(query, 1),
		.currency = event_read_currency(query, 2),
		.slot = sqlite3_column_int(query, 3),
		.venue_percent = sqlite3_column_type(query, 4) == SQLITE_NULL
	                                 ? NO_SHARE
	                                 : sqlite3_column_int(query, 4),
		.credits = sqlite3_column_int(query, 5),
		.funding =
			(enum funding)(1 + text_find(db_text(query, 6), event_funding_names + 1)),
		.earnings = sqlite3_column_int64(query, 7),
	};
	return kind >= 0;
}

bool event_is_old(sqlite3_stmt *query)
{
	return sqlite3_column_type(query, 2) == SQLITE_NULL;
}
