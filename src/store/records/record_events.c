#include "record_events.h"

#include "event.h"
#include "posting.h"
#include "terms.h"
#include "totals.h"

static void insert_count(struct db *db, const char *uid, const struct ledger_totals *totals,
                         const struct ledger_entry *entry)
{
	db_run(db,
	       "INSERT OR REPLACE INTO cash_counts (uid, counted, venue_percent, venue_ppm, venue) "
	       "VALUES (?1, iif(?2, ?3, NULL), (?4 + 5000) / 10000, ?4, ?5)",
	       DB_VALUES(DB_TEXT(uid), DB_INT(entry->is_counted), DB_INT(entry->amount),
	                 DB_INT(ledger_venue_ppm(totals, entry->venue_percent)),
	                 DB_TEXT(entry->venue)));
}

/* The first event takes the uid. The transaction keeps the rest with it. */
static void insert_events(struct db *db, const struct stamp *stamp, struct record record,
                          const struct ledger_totals *totals)
{
	struct ledger_event events[LEDGER_MAX_EVENTS];
	int count = ledger_events(totals, &record.entry, events);

	if (record.entry.kind == LEDGER_COLLECT)
		insert_count(db, record.uid, totals, &record.entry);
	for (int i = 0; i < count; i++) {
		db_run(db,
		       "INSERT INTO events (" COMMON_NAMES ", " EVENT_NAMES ", game) "
		       "VALUES (" COMMON_PLACES ", " EVENT_PLACES ", nullif(?, ''))",
		       DB_VALUES(STAMP_VALUES(record.uid, stamp), EVENT_VALUES(&events[i]),
		                 DB_TEXT(record.entry.play.game)));
		record_make_uid(record.uid);
	}
}

/* Each currency in the box gets a collection of its own. The last has the count. */
static void collect(struct db *db, const struct stamp *stamp, const struct record *record,
                    struct ledger_totals totals)
{
	sqlite3_stmt *tills = db_query(db, "SELECT currency FROM " TILLS_IN_BOX("?1", "ASC"),
	                               DB_VALUES(DB_TEXT(record->entry.currency.text)));
	struct record uncounted = *record;

	terms_share_out(db, record->entry.venue_percent);
	uncounted.entry.is_counted = false;
	for (bool has_more = db_step(db, tills); has_more;) {
		totals_read_till(db, event_read_currency(tills, 0), &totals);
		has_more = db_step(db, tills);
		if (has_more) {
			record_make_uid(uncounted.uid);
			insert_events(db, stamp, uncounted, &totals);
		}
	}
	sqlite3_finalize(tills);
	insert_events(db, stamp, *record, &totals);
}

static void link_amendment(struct db *db, const struct record *record)
{
	db_run(db,
	       "UPDATE events SET (amends, currency) = (SELECT uid, ifnull(currency, '') "
	       "  FROM collections WHERE ?2 IN (0, id) ORDER BY id DESC) WHERE uid = ?1",
	       DB_VALUES(DB_TEXT(record->uid), DB_INT(record->entry.collection_id)));
}

bool record_events(struct db *db, const struct stamp *stamp, const struct record *record)
{
	struct ledger_totals totals = totals_read(db);

	if (db_number(db, "SELECT 1 FROM events WHERE uid = ?1", DB_VALUES(DB_TEXT(record->uid))))
		return true;
	if (record->entry.kind == LEDGER_COLLECT)
		collect(db, stamp, record, totals);
	else
		insert_events(db, stamp, *record, &totals);
	if (record->entry.kind == LEDGER_AMEND)
		link_amendment(db, record);
	return posting_catch_up(db);
}
