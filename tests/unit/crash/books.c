#include "books.h"

#include <dirent.h>
#include <unistd.h>

#include "coinop/base/hash.h"
#include "coinop/base/text.h"
#include "store/database/open.h"
#include "store/records/event.h"
#include "store/records/record.h"
#include "store/repair/backups.h"

#define RUN 7

static struct ledger_entry choose_entry(struct books *books, struct db *db, int version)
{
	static uint8_t recording[RECORDING_MAX_BYTES];
	static const enum ledger_entry_kind rare[] = {
		LEDGER_SERVICE_CREDIT, LEDGER_INITIALS, LEDGER_INITIALS,
		LEDGER_DELETE_SCORE,   LEDGER_COLLECT,  LEDGER_NEW_SEASON,
		LEDGER_RESET_COUNTERS,
	};
	static const enum ledger_entry_kind since_version_2[] = {LEDGER_START, LEDGER_REFUND,
	                                                         LEDGER_CLEAR_CREDIT};
	static const enum ledger_entry_kind usual[] = {LEDGER_COIN, LEDGER_CHARGE, LEDGER_PLAY,
	                                               LEDGER_PLAY};
	struct rng *rng = &books->rng;
	int64_t score = rng_range(rng, 0, 100000);
	struct ledger_entry entry = {
		.kind = rng_range(rng, 0, 5) ? usual[rng_range(rng, 0, ARRAY_LEN(usual) - 1)]
	                                     : rare[rng_range(rng, 0, ARRAY_LEN(rare) - 1)],
		.serial = (uint64_t)++books->record_count,
		.slot = rng_range(rng, 1, 2),
		.amount = 10 * rng_range(rng, 1, 20),
		.play_serial = (uint64_t)db_number(
			db, "SELECT min(serial) FROM plays WHERE initials = ''", NULL),
		.score_id = 1 + score % (1 + db_number(db, "SELECT count(*) FROM plays", NULL)),
		.play = rig_result(&score),
	};

	if (version > 1 && entry.kind == LEDGER_CHARGE && score % 2)
		entry.kind = since_version_2[score % ARRAY_LEN(since_version_2)];
	if (version > 2 && entry.kind == LEDGER_COLLECT && score % 3 == 0 &&
	    db_number(db, "SELECT count(*) FROM collections", NULL))
		entry = (struct ledger_entry){LEDGER_AMEND, .serial = entry.serial,
		                              .amount = entry.amount};
	if (version > 1 && score % 5 < 2) {
		entry.is_towards_offer = entry.is_counted = true;
		entry.bonus = entry.amount / 2;
		entry.bonus_credits = 1;
		entry.venue_percent = 40;
	}
	entry.play.recording = entry.play.masks = recording;
	entry.play.recording_size = score % 8 ? 20 : (size_t)books->recording_bytes;
	entry.play.masks_size = 100;
	memset(recording, (int)(1 + score % 255), (size_t)books->recording_bytes + 100);
	if (entry.kind == LEDGER_INITIALS)
		text_format(entry.play.initials, sizeof(entry.play.initials), "%03d",
		            (int)(score % 1000));
	return entry;
}

#define OLD_COMMON "NULL, ?1, 1, ?2, 0, ?3"

static void write_old_play(struct db *db, int version, const struct stamp *stamp,
                           const struct record *record)
{
	const struct play_result *play = &record->entry.play;

	db_run(db,
	       "INSERT INTO plays (id, " COMMON_NAMES
	       ", season, game, initials, score, level, ticks, "
	       "difficulty, ruleset, finished, run, serial) VALUES (" OLD_COMMON
	       ", (SELECT season FROM state), 'drift', '', ?4, 1, 3600, 'normal', 'r1', 1, ?5, ?6)",
	       DB_VALUES(DB_TEXT(record->uid), DB_TEXT(stamp->at.text), DB_TEXT(stamp->day.text),
	                 DB_INT(play->score), DB_INT(RUN), DB_INT(record->entry.serial)));
	db_run(db, "INSERT INTO recordings VALUES (last_insert_rowid(), ?1)",
	       DB_VALUES(DB_BLOB(play->recording, play->recording_size)));
	if (version == 2)
		db_run(db,
		       "UPDATE plays SET after_event = (SELECT ifnull(max(id), 0) FROM events) "
		       "WHERE uid = ?1",
		       DB_VALUES(DB_TEXT(record->uid)));
}

/* The triggers of that version do the counting. */
static void write_old_events(struct db *db, int version, const struct stamp *stamp,
                             struct record record)
{
	const struct ledger_entry *entry = &record.entry;
	struct ledger_totals totals = {.credit.balance =
	                                       db_number(db, "SELECT balance FROM state", NULL)};
	struct ledger_event events[LEDGER_MAX_EVENTS];

	if (version == 2 && entry->kind == LEDGER_COLLECT)
		db_run(db, "INSERT INTO cash_counts VALUES (?1, iif(?2, ?3, NULL), ?4)",
		       DB_VALUES(DB_TEXT(record.uid), DB_INT(entry->is_counted),
		                 DB_INT(entry->amount), DB_INT(entry->venue_percent)));
	for (int i = 0, count = ledger_events(&totals, entry, events); i < count; i++) {
		db_run(db, "INSERT INTO events VALUES (" OLD_COMMON ", ?4, ?5, ?6)",
		       DB_VALUES(DB_TEXT(record.uid), DB_TEXT(stamp->at.text),
		                 DB_TEXT(stamp->day.text),
		                 DB_TEXT(event_kind_names[events[i].kind]),
		                 DB_INT(events[i].slot + events[i].credits),
		                 DB_INT(events[i].amount)));
		record_make_uid(record.uid);
	}
}

static void write_old(struct db *db, int version, const struct stamp *stamp, struct record *record)
{
	enum ledger_entry_kind kind = record->entry.kind;

	if (kind == LEDGER_PLAY)
		write_old_play(db, version, stamp, record);
	else if (kind == LEDGER_INITIALS || kind == LEDGER_DELETE_SCORE)
		record_write(db, stamp, record);
	else
		write_old_events(db, version, stamp, *record);
}

void books_add(struct books *books, int version, int count, bool leaves_in_wal)
{
	struct author author = {RUN, "0001", "Lobby", 0};
	struct db db = db_at(books->path);

	open_for_writing(&db, &(struct schema){version, schema_current.steps},
	                 &(struct store_terms){0}, 0);
	if (version == 1)
		db_run(&db, "CREATE TEMP TABLE tournaments (id, stopped, ends_at)", NULL);
	open_transaction(&db);
	db_run(&db, "INSERT OR IGNORE INTO cabinets (serial, name) VALUES ('0001', 'Lobby')", NULL);
	for (int i = 0; i < count; i++) {
		struct record record = {.entry = choose_entry(books, &db, version)};

		books->seconds += record.entry.kind == LEDGER_NEW_SEASON ? -90000 : 3000;
		struct stamp stamp =
			record_stamp(&author, (struct moment){1770000000 + books->seconds, false});

		text_format(record.uid, sizeof(record.uid), "%08x%024x", books->first_uid,
		            (unsigned)books->record_count);
		if (version < SCHEMA_FIRST_POSTED)
			write_old(&db, version, &stamp, &record);
		else
			record_write(&db, &stamp, &record);
	}
	if (!db_finish(&db))
		fail_msg("%s", db.cause.text);
	assert_true(leaves_in_wal || db_checkpoint(&db));
	db_close(&db);
}

void books_back_up(const struct books *books, const char *copy)
{
	struct db db = db_at(books->path);

	assert_true(open_for_reading(&db) && backup_copy(&db, copy));
	db_close(&db);
}

uint64_t books_hash(const char *path)
{
	static const char *const sources[] = {
		"play_history",
		"high_scores",
		"season_champions",
		"all_time_records",
		"daily_audit",
		"counters",
		"coins",
		"collections",
		"cabinet_status",
		"recordings",
		"collection_counts",
		"credit_history",
		"earnings_by_game",
		"(SELECT bonus_credits FROM tallies UNION ALL SELECT bonus_credits FROM meters)",
		"(SELECT bonus_balance, offer_paid, offer_bonus FROM state)",
	};
	uint64_t hash = HASH_START;
	struct db db = db_at(path);

	open_for_reading(&db);
	open_as_current(&db, &(struct store_terms){0});
	for (int i = 0; i < ARRAY_LEN(sources); i++) {
		sqlite3_stmt *rows =
			db_query(&db, path_append("SELECT * FROM ", sources[i]).text, NULL);

		while (db_step(&db, rows)) {
			for (int column = 0; column < sqlite3_column_count(rows); column++)
				hash_text(&hash, db_text(rows, column));
		}
		sqlite3_finalize(rows);
	}
	db_close(&db);
	if (db.fault)
		fail_msg("%s", db.cause.text);
	return hash;
}

/* Copies each file of `from` to `to`, or deletes it if `to` is NULL. */
static void for_each_file(const char *from, const char *to)
{
	DIR *folder = opendir(from);

	for (const struct dirent *entry; folder && (entry = readdir(folder));) {
		struct path name = path_append("/", entry->d_name);

		if (entry->d_name[0] == '.')
			continue;
		if (to)
			file_copy(path_append(from, name.text).text,
			          path_append(to, name.text).text);
		else
			assert_int_equal(unlink(path_append(from, name.text).text), 0);
	}
	if (folder)
		closedir(folder);
}

void folder_copy(const char *from, const char *to)
{
	for_each_file(to, NULL);
	for_each_file(from, to);
}
