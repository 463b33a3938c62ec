#include "run.h"

#include <stdlib.h>
#include <time.h>

#include "coinop/base/text.h"
#include "store/records/posting.h"
#include "store/records/tournament.h"

/* The time is read in whole seconds, so the start seems to move by one. */
#define SLACK_SECONDS 2

/* Before this, it is the system that sets the clock, to the last time that it saved. */
#define BOOTING_MS 60000

void run_init(struct run *run, struct store_run *start)
{
	*run = (struct run){0};
	start = start ? start : &run->start;
	if (!*start->uid) {
		start->uptime_ms = wall_clock_uptime_ms();
		record_make_uid(start->uid);
	}
	run->start = *start;
}

static int64_t time_at(int64_t uptime_ms)
{
	return time(NULL) - (wall_clock_uptime_ms() - uptime_ms) / 1000;
}

bool run_watch_clock(struct run *run)
{
	bool was_set = llabs(time_at(run->start.uptime_ms) - run->started) > SLACK_SECONDS;
	enum clock_source before = run->source;

	if (before == CLOCK_FROM_NETWORK)
		return false;
	if (was_set && run->started && wall_clock_uptime_ms() > BOOTING_MS &&
	    !wall_clock_is_synced())
		wall_clock_note_set_by_hand(ERROR_IGNORED);

	/* A clock chip is slow to read, so it is asked only while it might be news. */
	if (was_set || before == CLOCK_FROM_NOWHERE || wall_clock_is_synced())
		run->source = wall_clock_source();
	if (was_set || run->source == CLOCK_FROM_NETWORK)
		run->started = time_at(run->start.uptime_ms);
	return was_set || run->source != before;
}

struct moment run_moment(const struct run *run, struct instant instant)
{
	int64_t seconds = time_at(instant.uptime_ms);
	bool was_set = llabs(seconds - instant.seconds) > SLACK_SECONDS;

	return (struct moment){was_set ? seconds : instant.seconds,
	                       run->source != CLOCK_FROM_NOWHERE};
}

static void move_rows(struct db *db, const char *table, int64_t after, const struct author *author,
                      struct moment shift)
{
	sqlite3_stmt *move = db_query(
		db,
		TEXT_OF("UPDATE %s SET (at, day, clock_synced) = (?, ?, ?) WHERE id = ?", table),
		NULL);

	DB_FOR_EACH (rows, db, TEXT_OF("SELECT id, unixepoch(at) FROM %s WHERE id > ?1", table),
	             DB_VALUES(DB_INT(after))) {
		struct stamp stamp = record_stamp(
			author,
			(struct moment){sqlite3_column_int64(rows, 1) + shift.seconds, false});

		db_run_again(db, move,
		             DB_VALUES(DB_TEXT(stamp.at.text), DB_TEXT(stamp.day.text),
		                       DB_INT(shift.clock_synced),
		                       DB_INT(sqlite3_column_int64(rows, 0))));
	}
	sqlite3_finalize(move);
}

/* `row` has the three ids that the run came after. */
static void move_records(struct db *db, sqlite3_stmt *row, const struct author *author,
                         struct moment shift)
{
	int64_t event = sqlite3_column_int64(row, 0), play = sqlite3_column_int64(row, 1);
	int64_t tournament = sqlite3_column_int64(row, 2);

	posting_tally(db, event, play, -1);
	move_rows(db, "events", event, author, shift);
	move_rows(db, "plays", play, author, shift);
	posting_tally(db, event, play, 1);

	/* An end within a day was given as a length or an hour, and a later one as a date. */
	db_run(db,
	       "UPDATE tournaments SET ends_at = strftime('%Y-%m-%dT%H:%M:%SZ', unixepoch(ends_at) "
	       "+ ?2, 'unixepoch') "
	       "WHERE id > ?1 AND (stopped OR unixepoch(ends_at) - unixepoch(at) <= 86400)",
	       DB_VALUES(DB_INT(tournament), DB_INT(shift.seconds)));
	move_rows(db, "tournaments", tournament, author, shift);
	db_run(db, "UPDATE state SET saves = saves + 1", NULL);
}

static bool date_again(struct db *db, const struct run *run, const struct stamp *stamp)
{
	sqlite3_stmt *row = db_query(
		db,
		"SELECT after_event, after_play, after_tournament, ?2 - unixepoch(at) FROM runs "
		"WHERE uid = ?1 AND clock_source != ?5 "
		"AND (abs(?2 - unixepoch(at)) > ?4 OR clock_synced != ?3)",
		DB_VALUES(DB_TEXT(run->start.uid), DB_INT(run->started),
	                  DB_INT(stamp->clock_synced), DB_INT(SLACK_SECONDS),
	                  DB_INT(CLOCK_FROM_NETWORK)));
	bool is_due = db_step(db, row);

	if (is_due)
		move_records(db, row, stamp->author,
		             (struct moment){sqlite3_column_int64(row, 3), stamp->clock_synced});
	sqlite3_finalize(row);
	return is_due &&
	       db_run(db, "UPDATE runs SET (at, day, clock_synced) = (?, ?, ?) WHERE uid = ?",
	              DB_VALUES(DB_TEXT(stamp->at.text), DB_TEXT(stamp->day.text),
	                        DB_INT(stamp->clock_synced), DB_TEXT(run->start.uid)));
}

bool run_write(struct db *db, const struct run *run, const struct author *author, bool is_over)
{
	struct stamp stamp = record_stamp(
		author, (struct moment){run->started, run->source != CLOCK_FROM_NOWHERE});
	bool has_moved = date_again(db, run, &stamp);

	/* An insert that meets its uid would use up an id at every save. */
	db_run(db,
	       "INSERT INTO runs (" COMMON_NAMES ", seconds, stopped_cleanly, clock_source, "
	       "  after_event, after_play, after_tournament) "
	       "SELECT " COMMON_PLACES ", 0, 0, 0, (SELECT ifnull(max(id), 0) FROM events), "
	       "  (SELECT ifnull(max(id), 0) FROM plays), ifnull(" LATEST_TOURNAMENT ", 0) "
	       "WHERE NOT EXISTS (SELECT 1 FROM runs WHERE uid = ?1)",
	       DB_VALUES(STAMP_VALUES(run->start.uid, &stamp)));
	db_run(db,
	       "UPDATE runs SET seconds = ?2, stopped_cleanly = ?3, "
	       "clock_source = max(clock_source, ?4) WHERE uid = ?1",
	       DB_VALUES(DB_TEXT(run->start.uid),
	                 DB_INT((wall_clock_uptime_ms() - run->start.uptime_ms) / 1000),
	                 DB_INT(is_over), DB_INT(run->source)));
	return has_moved;
}

bool run_write_switches(struct db *db, const struct run *run,
                        const struct switch_count counts[SWITCH_COUNT])
{
	sqlite3_stmt *add =
		db_query(db,
	                 "INSERT INTO switches VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE "
	                 "SET closures = closures + ?2, last_at = ?3 WHERE ?3 NOTNULL",
	                 NULL);

	for (int i = 0; i < SWITCH_COUNT; i++) {
		struct timestamp_text at = timestamp_utc(time_at(counts[i].uptime_ms));

		db_run_again(db, add,
		             DB_VALUES(DB_TEXT(switch_names[i]),
		                       DB_INT(counts[i].closures - run->saved_closures[i]),
		                       DB_TEXT(counts[i].closures ? at.text : NULL)));
	}
	sqlite3_finalize(add);
	return !db->fault;
}
