#include "posting.h"

#include "event.h"
#include "totals.h"

enum {
	EVENT_ID = 8, /* after EVENT_NAMES */
	EVENT_DAY,
};

/* Each has the columns that tally() reads: the day, the game, and whether the day is in doubt. */
static const char later_events[] =
	"SELECT " EVENT_NAMES
	", id, day, game, NOT clock_synced FROM events WHERE id > ?1 ORDER BY id";
static const char later_plays[] = "SELECT ticks, ifnull(after_event >= posted_reset, true), "
				  "day, game, NOT clock_synced FROM state, plays WHERE id > ?1";

static const char add_to_tally[] =
	"INSERT INTO tallies (day, currency, game, records, unsynced_records, earnings, "
	"venue_due, " COUNTER_NAMES
	") VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15) "
	"ON CONFLICT DO UPDATE SET records = records + ?4, "
	"unsynced_records = unsynced_records + ?4 * ?5, earnings = earnings + ?4 * ?6, "
	"venue_due = venue_due + ?4 * ?7, slot1_coins = slot1_coins + ?4 * ?8, "
	"slot2_coins = slot2_coins + ?4 * ?9, takings = takings + ?4 * ?10, "
	"paid_credits = paid_credits + ?4 * ?11, service_credits = service_credits + ?4 * ?12, "
	"plays = plays + ?4 * ?13, play_seconds = play_seconds + ?4 * ?14, "
	"bonus_credits = bonus_credits + ?4 * ?15";

/* A play has an empty event. */
static void tally(struct db *db, sqlite3_stmt *add, int sign, sqlite3_stmt *row, int day_column,
                  const struct ledger_event *event, struct ledger_counters counts)
{
	db_run_again(db, add,
	             DB_VALUES(DB_TEXT(db_text(row, day_column)), DB_TEXT(event->currency.text),
	                       DB_TEXT(db_text(row, day_column + 1)), DB_INT(sign),
	                       DB_INT(sqlite3_column_int(row, day_column + 2)),
	                       DB_INT(event->earnings),
	                       DB_INT(counts.takings * max_int(event->venue_percent, 0)),
	                       COUNTER_VALUES(counts)));
}

bool posting_tally(struct db *db, int64_t after_event, int64_t after_play, int sign)
{
	sqlite3_stmt *add = db_query(db, add_to_tally, NULL);
	struct ledger_event event;

	DB_FOR_EACH (events, db, later_events, DB_VALUES(DB_INT(after_event))) {
		if (event_read(events, &event) && ledger_changes_credit(event.kind))
			tally(db, add, sign, events, EVENT_DAY, &event,
			      ledger_event_counts(&event));
	}
	DB_FOR_EACH (plays, db, later_plays, DB_VALUES(DB_INT(after_play)))
		tally(db, add, sign, plays, 2, &(struct ledger_event){0},
		      ledger_play_counts(sqlite3_column_int64(plays, 0)));
	sqlite3_finalize(add);
	return sign > 0 ? !db->fault : db_run(db, "DELETE FROM tallies WHERE records = 0", NULL);
}

static void post_event(struct db *db, struct ledger_totals *totals,
                       const struct ledger_event *event, int64_t id)
{
	if (event->kind == EVENT_COLLECT && ledger_is_other_currency(totals, event->currency)) {
		db_run(db,
		       "UPDATE tills SET cash_box = 0, venue_due = 0, unshared = 0 "
		       "WHERE currency = ?1",
		       DB_VALUES(DB_TEXT(event->currency.text)));
		return;
	}
	if (ledger_needs_change_of_currency(totals, event)) {
		totals_write(db, totals);
		ledger_change_currency(totals, event->currency);
		totals_read_till(db, event->currency, totals);
	}
	ledger_post(totals, event);
	if (event->kind == EVENT_RESET) {
		db_run(db, "UPDATE tills SET takings_since_reset = 0", NULL);
		db_run(db, "UPDATE state SET posted_reset = ?1", DB_VALUES(DB_INT(id)));
	}
}

static void post_events(struct db *db, struct ledger_totals *totals, int64_t after)
{
	int old_percent = (int)db_number(db, "SELECT ifnull(venue_percent, -1) FROM state", NULL);
	sqlite3_stmt *complete = db_query(
		db, "UPDATE events SET (" EVENT_NAMES ") = (" EVENT_PLACES ") WHERE id = ?", NULL);
	enum event_kind previous = EVENT_COIN;
	struct ledger_event event;

	DB_FOR_EACH (events, db, later_events, DB_VALUES(DB_INT(after))) {
		int64_t id = sqlite3_column_int64(events, EVENT_ID);

		if (!event_read(events, &event))
			continue;
		if (event_is_old(events)) {
			ledger_complete_old_event(totals, old_percent, previous, &event);
			db_run_again(db, complete, DB_VALUES(EVENT_VALUES(&event), DB_INT(id)));
		}
		post_event(db, totals, &event, id);
		previous = event.kind;
	}
	sqlite3_finalize(complete);
}

static void post_plays(struct db *db, struct ledger_totals *totals, int64_t after)
{
	DB_FOR_EACH (plays, db, later_plays, DB_VALUES(DB_INT(after))) {
		struct ledger_counters counts = ledger_play_counts(sqlite3_column_int64(plays, 0));

		ledger_add_counts(&totals->lifetime, &counts);
		if (sqlite3_column_int(plays, 1))
			ledger_add_counts(&totals->since_reset, &counts);
	}
}

static bool post(struct db *db, struct ledger_totals totals, int64_t after_event,
                 int64_t after_play)
{
	post_events(db, &totals, after_event);
	post_plays(db, &totals, after_play);
	posting_tally(db, after_event, after_play, 1);
	totals_write(db, &totals);
	return db_run(db,
	              "UPDATE state SET posted_event = (SELECT ifnull(max(id), 0) FROM events), "
	              "posted_play = (SELECT ifnull(max(id), 0) FROM plays)",
	              NULL);
}

bool posting_is_behind(struct db *db)
{
	return db_number(db,
	                 "SELECT posted_event < (SELECT max(id) FROM events) "
	                 "OR posted_play < (SELECT max(id) FROM plays) FROM state",
	                 NULL);
}

bool posting_catch_up(struct db *db)
{
	if (!posting_is_behind(db))
		return !db->fault;
	return post(db, totals_read(db), db_number(db, "SELECT posted_event FROM state", NULL),
	            db_number(db, "SELECT posted_play FROM state", NULL));
}

bool posting_recount(struct db *db)
{
	db_run(db, "DELETE FROM tallies", NULL);
	db_run(db, "DELETE FROM tills", NULL);
	db_run(db,
	       "UPDATE state SET posted_reset = 0, currency = ifnull((SELECT currency FROM events "
	       "WHERE currency != '' ORDER BY id), currency)",
	       NULL);
	return post(db, (struct ledger_totals){.currency = totals_read(db).currency}, 0, 0);
}
