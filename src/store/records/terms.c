#include "terms.h"

#include "posting.h"

#define AWAITS_TERMS "SELECT awaits_terms FROM state"

#define UNSHARED_IN_BOX                                                                            \
	"kind = 'coin' AND venue_percent ISNULL "                                                  \
	"AND id > ifnull((SELECT id FROM events WHERE kind = 'collect' ORDER BY id DESC), 0)"

/* As in the totals, money with no currency is of the first that is named. */
static const char give_currency[] =
	"UPDATE events SET currency = "
	"  ifnull((SELECT currency FROM events WHERE currency != '' ORDER BY id), ?1) "
	"WHERE currency = ''";

/* A coin collected since the migration has had its split. Older collections have no venue_ppm. */
static const char give_share[] =
	"WITH visits AS (SELECT id, venue_ppm FROM events JOIN cash_counts USING (uid)) "
	"UPDATE events SET venue_percent = nullif(?1, -1) "
	"WHERE kind = 'coin' AND venue_percent ISNULL AND currency NOTNULL "
	"  AND id NOT BETWEEN (SELECT ifnull(max(id), 0) FROM visits WHERE venue_ppm ISNULL) "
	"  AND (SELECT ifnull(max(id), 0) FROM visits WHERE venue_ppm NOTNULL)";

bool terms_start(struct db *db, const struct store_terms *terms)
{
	db_run(db,
	       "UPDATE state SET currency = ?1, venue_percent = nullif(?2, -1), awaits_terms = ?3",
	       DB_VALUES(DB_TEXT(terms->currency.text), DB_INT(terms->venue_percent),
	                 DB_INT(terms->are_unreadable)));
	db_run(db, "UPDATE cash_counts SET venue = ?1 WHERE ifnull(venue, '') = ''",
	       DB_VALUES(DB_TEXT(terms->venue)));
	return posting_recount(db);
}

bool terms_take_awaited(struct db *db, const struct store_terms *terms)
{
	if (terms->are_unreadable || !db_number(db, AWAITS_TERMS, NULL))
		return !db->fault;

	/* Another process may have done the work while this one waited for the lock. */
	db_run(db, "BEGIN IMMEDIATE", NULL);
	if (db_number(db, AWAITS_TERMS, NULL)) {
		db_run(db, give_currency, DB_VALUES(DB_TEXT(terms->currency.text)));
		db_run(db, give_share, DB_VALUES(DB_INT(terms->venue_percent)));
		terms_start(db, terms);
	}
	return db_finish(db);
}

bool terms_share_out(struct db *db, int percent)
{
	if (percent == NO_SHARE || !db_number(db, "SELECT 1 FROM tills WHERE unshared", NULL))
		return !db->fault;
	db_run(db,
	       "UPDATE tallies SET venue_due = venue_due + amount * ?1 "
	       "FROM (SELECT day, currency, sum(amount) AS amount FROM events "
	       "  WHERE " UNSHARED_IN_BOX " GROUP BY 1, 2) c "
	       "WHERE (tallies.day, tallies.currency, game) = (c.day, c.currency, '')",
	       DB_VALUES(DB_INT(percent)));
	return db_run(db, "UPDATE events SET venue_percent = ?1 WHERE " UNSHARED_IN_BOX,
	              DB_VALUES(DB_INT(percent)));
}
