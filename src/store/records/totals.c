#include "totals.h"

#include "event.h"

#define SELECT_METERS "SELECT " COUNTER_NAMES " FROM meters WHERE period = ?1"

/* Those of a query with no row are 0. Finalizes the query. */
static void read_numbers(struct db *db, sqlite3_stmt *query, int64_t *const *fields, int count)
{
	bool found = db_step(db, query);

	for (int i = 0; i < count; i++)
		*fields[i] = found ? sqlite3_column_int64(query, i) : 0;
	sqlite3_finalize(query);
}

struct ledger_counters totals_read_counters(struct db *db, const char *sql,
                                            const struct db_value *values)
{
	struct ledger_counters counters;
	int64_t *const fields[] = {
		&counters.coins[0],     &counters.coins[1],        &counters.takings,
		&counters.paid_credits, &counters.service_credits, &counters.plays,
		&counters.play_seconds, &counters.bonus_credits,
	};

	read_numbers(db, db_query(db, sql, values), fields, ARRAY_LEN(fields));
	return counters;
}

void totals_read_till(struct db *db, struct currency_code currency, struct ledger_totals *totals)
{
	int64_t *const fields[] = {&totals->lifetime.takings, &totals->since_reset.takings,
	                           &totals->cash_box, &totals->venue_due, &totals->unshared};
	sqlite3_stmt *query = db_query(db,
	                               "SELECT takings, takings_since_reset, cash_box, venue_due, "
	                               "unshared FROM tills WHERE currency = ?1",
	                               DB_VALUES(DB_TEXT(currency.text)));

	totals->currency = currency;
	read_numbers(db, query, fields, ARRAY_LEN(fields));
}

struct ledger_totals totals_read(struct db *db)
{
	struct ledger_totals totals = {
		.lifetime = totals_read_counters(db, SELECT_METERS, DB_VALUES(DB_TEXT("lifetime"))),
		.since_reset =
			totals_read_counters(db, SELECT_METERS, DB_VALUES(DB_TEXT("since_reset"))),
	};
	struct ledger_credit *credit = &totals.credit;
	int64_t *const fields[] = {
		&credit->balance,    &credit->service,     &credit->bonus,
		&credit->offer_paid, &credit->offer_bonus, &credit->clears,
	};
	sqlite3_stmt *query = db_query(db, "SELECT currency FROM state", NULL);

	if (db_step(db, query))
		totals_read_till(db, event_read_currency(query, 0), &totals);
	sqlite3_finalize(query);
	query = db_query(db,
	                 "SELECT balance, service_balance, bonus_balance, offer_paid, offer_bonus, "
	                 "clears FROM state",
	                 NULL);
	read_numbers(db, query, fields, ARRAY_LEN(fields));
	return totals;
}

static void write_meters(struct db *db, const char *period, struct ledger_counters counters)
{
	db_run(db,
	       "REPLACE INTO meters (period, " COUNTER_NAMES ") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
	       DB_VALUES(DB_TEXT(period), COUNTER_VALUES(counters)));
}

void totals_write(struct db *db, const struct ledger_totals *totals)
{
	const struct ledger_credit *credit = &totals->credit;

	write_meters(db, "lifetime", totals->lifetime);
	write_meters(db, "since_reset", totals->since_reset);
	db_run(db,
	       "UPDATE state SET (currency, cash_box, balance, service_balance, bonus_balance, "
	       "offer_paid, offer_bonus, clears) = (?, ?, ?, ?, ?, ?, ?, ?)",
	       DB_VALUES(DB_TEXT(totals->currency.text), DB_INT(totals->cash_box),
	                 DB_INT(credit->balance), DB_INT(credit->service), DB_INT(credit->bonus),
	                 DB_INT(credit->offer_paid), DB_INT(credit->offer_bonus),
	                 DB_INT(credit->clears)));

	/* Money with no currency has gone into the first that was named. */
	db_run(db, "DELETE FROM tills WHERE currency = ''", NULL);
	db_run(db, "REPLACE INTO tills VALUES (?, ?, ?, ?, ?, ?)",
	       DB_VALUES(DB_TEXT(totals->currency.text), DB_INT(totals->lifetime.takings),
	                 DB_INT(totals->since_reset.takings), DB_INT(totals->cash_box),
	                 DB_INT(totals->venue_due), DB_INT(totals->unshared)));
}
