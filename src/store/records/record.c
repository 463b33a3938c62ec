#include "record.h"

#include <stdlib.h>
#include <string.h>

#include "base/words.h"
#include "os/file.h"
#include "os/path.h"
#include "posting.h"
#include "record_events.h"
#include "store/database/open.h"
#include "tournament.h"

#define SEASON_RANKING                                                                             \
	"SELECT id FROM plays WHERE game = ?1 AND season = (SELECT season FROM state) "            \
	"AND NOT deleted ORDER BY score DESC, id"

void record_cabinet_serial(const char *root, char serial[SERIAL_SIZE])
{
	static const char *const sources[] = {
		"/sys/firmware/devicetree/base/serial-number",
		"/etc/machine-id",
	};

	for (int i = 0; i < ARRAY_LEN(sources); i++) {
		char *text = file_read_text(path_append(root, sources[i]).text, 256, ERROR_IGNORED);

		text_copy(serial, SERIAL_SIZE, text ? text_trim(text) : "");
		free(text);

		/* Firmware that has no serial number gives zeros. */
		if (serial[strspn(serial, "0")] != '\0')
			return;
	}
	text_copy(serial, SERIAL_SIZE, "unknown");
}

void author_init(struct author *author, const struct store_options *options)
{
	*author = (struct author){.day_starts_minute = options->day_starts_minute};
	text_copy(author->cabinet_name, sizeof(author->cabinet_name),
	          options->cabinet_name ? options->cabinet_name : "");
}

void author_identify(struct author *author)
{
	arc4random_buf(&author->run, sizeof(author->run));
	record_cabinet_serial("", author->serial);
}

bool record_begin(struct db *db, const struct author *author)
{
	open_transaction(db);
	posting_catch_up(db);
	return db_run(db,
	              "INSERT INTO cabinets (serial, name) VALUES (?1, ?2) "
	              "ON CONFLICT DO UPDATE SET is_restored = false WHERE is_restored",
	              DB_VALUES(DB_TEXT(author->serial), DB_TEXT(author->cabinet_name)));
}

struct stamp record_stamp(const struct author *author, struct moment moment)
{
	return (struct stamp){author, timestamp_utc(moment.seconds),
	                      timestamp_business_day(moment.seconds, author->day_starts_minute),
	                      moment.clock_synced};
}

void record_make_uid(char uid[UID_SIZE])
{
	text_format(uid, UID_SIZE, "%08x%08x%08x%08x", arc4random(), arc4random(), arc4random(),
	            arc4random());
}

/* A new play pushes at most one out of the best 100, and that may be itself. Tournaments and
 * challenges keep all of their own. */
static bool keep_best_recordings(struct db *db, const struct play_result *play)
{
	size_t size = play->recording_size;
	int64_t id = sqlite3_last_insert_rowid(db->handle);
	int64_t pushed_out =
		db_number(db, SEASON_RANKING " LIMIT 1 OFFSET 100", DB_VALUES(DB_TEXT(play->game)));
	bool ranks = db_number(db, "SELECT ?2 IN (" SEASON_RANKING " LIMIT 100)",
	                       DB_VALUES(DB_TEXT(play->game), DB_INT(id)));

	db_run(db,
	       "DELETE FROM recordings WHERE play = (SELECT id FROM plays WHERE id = ?1 AND "
	       "tournament IS NULL AND challenge IS NULL)",
	       DB_VALUES(DB_INT(pushed_out)));
	if ((ranks || play->tournament || play->challenge) && size > 0 &&
	    size <= RECORDING_MAX_BYTES)
		db_run(db, "REPLACE INTO recordings VALUES (?1, ?2)",
		       DB_VALUES(DB_INT(id), DB_BLOB(play->recording, size)));
	if (size > 0 && play->masks_size > 0)
		db_run(db, "INSERT OR IGNORE INTO masks VALUES (?1, ?2)",
		       DB_VALUES(DB_TEXT(play->ruleset), DB_BLOB(play->masks, play->masks_size)));
	return !db->fault;
}

static bool write_play(struct db *db, const struct stamp *stamp, const struct record *record)
{
	const struct play_result *play = &record->entry.play;
	struct timestamp_text challenge = timestamp_date(play->challenge);

	db_run(db,
	       "INSERT INTO plays (" COMMON_NAMES ", season, game, initials, score, level, ticks, "
	       "difficulty, ruleset, finished, run, serial, after_event, tournament, challenge, "
	       "continued, deleted) "
	       "VALUES (" COMMON_PLACES ", (SELECT season FROM state), ?7, ?8, ?9, ?10, ?11, ?12, "
	       "?13, ?14, ?15, ?16, (SELECT ifnull(max(id), 0) FROM events), nullif(?17, 0), "
	       "nullif(?18, ''), ?19, ?19) "
	       "ON CONFLICT (uid) DO NOTHING",
	       DB_VALUES(STAMP_VALUES(record->uid, stamp), DB_TEXT(play->game),
	                 DB_TEXT(play->initials), DB_INT(play->score), DB_INT(play->level),
	                 DB_INT(play->ticks), DB_TEXT(play->difficulty), DB_TEXT(play->ruleset),
	                 DB_INT(play->finished), DB_INT(stamp->author->run),
	                 DB_INT(record->entry.serial), DB_INT(play->tournament),
	                 DB_TEXT(play->challenge ? challenge.text : ""), DB_INT(play->continued)));
	if (!db->fault && sqlite3_changes(db->handle) > 0 && !play->continued)
		keep_best_recordings(db, play);
	return posting_catch_up(db);
}

/* The play is among the last, so a search from the end needs no index. */
static bool write_initials(struct db *db, const struct author *author,
                           const struct ledger_entry *entry)
{
	return db_run(
		db,
		"UPDATE plays SET initials = ?1 WHERE id = ("
		"SELECT id FROM plays WHERE run = ?2 AND serial = ?3 ORDER BY id DESC LIMIT 1)",
		DB_VALUES(DB_TEXT(entry->play.initials), DB_INT(author->run),
	                  DB_INT(entry->play_serial)));
}

/* Its id is above any that a play has, since a tournament may have been lost and its plays not. */
static bool start_tournament(struct db *db, const struct stamp *stamp, const struct record *record)
{
	const struct tournament *tournament = record->entry.tournament;
	struct timestamp_text end = timestamp_utc(tournament->end_seconds);

	return db_run(
		db,
		"INSERT INTO tournaments (" COMMON_NAMES ", name, game, rules, ends_at, id) "
		"VALUES (" COMMON_PLACES ", ?7, ?8, ?9, nullif(?10, ''), 1 + max("
		"  (SELECT ifnull(max(seq), 0) FROM sqlite_sequence WHERE name = 'tournaments'), "
		"  (SELECT ifnull(max(tournament), 0) FROM plays WHERE tournament NOTNULL))) "
		"ON CONFLICT (uid) DO NOTHING",
		DB_VALUES(STAMP_VALUES(record->uid, stamp), DB_TEXT(tournament->name),
	                  DB_TEXT(tournament->game), DB_TEXT(tournament->rules),
	                  DB_TEXT(tournament->end_seconds ? end.text : "")));
}

static bool stop_tournament(struct db *db, const struct stamp *stamp)
{
	return db_run(db,
	              "UPDATE tournaments SET stopped = 1, ends_at = min(ifnull(ends_at, ?1), ?1) "
	              "WHERE id = " LATEST_TOURNAMENT " AND NOT stopped",
	              DB_VALUES(DB_TEXT(stamp->at.text)));
}

static bool delete_score(struct db *db, int64_t id)
{
	db_run(db, "UPDATE plays SET deleted = 1 WHERE id = ?1", DB_VALUES(DB_INT(id)));
	return db_run(db, "DELETE FROM recordings WHERE play = ?1", DB_VALUES(DB_INT(id)));
}

bool record_write(struct db *db, const struct stamp *stamp, struct record *record)
{
	if (!record->uid[0])
		record_make_uid(record->uid);

	/*
	 * A commit that failed at its sync may turn up in the WAL all the same. Its retry then adds
	 * no row, and without this change would be called durable with nothing synced.
	 */
	db_run(db, "UPDATE state SET saves = saves + 1", NULL);
	tournament_end_if_due(db, stamp->at.text);
	switch (record->entry.kind) {
	case LEDGER_PLAY:
		return write_play(db, stamp, record);
	case LEDGER_START_TOURNAMENT:
		return start_tournament(db, stamp, record);
	case LEDGER_STOP_TOURNAMENT:
		return stop_tournament(db, stamp);
	case LEDGER_INITIALS:
		return write_initials(db, stamp->author, &record->entry);
	case LEDGER_DELETE_SCORE:
		return delete_score(db, record->entry.score_id);
	default:
		return record_events(db, stamp, record);
	}
}
