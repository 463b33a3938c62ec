#include "record.h"

#include <stdlib.h>
#include <string.h>

#include "coinop/base/file.h"
#include "coinop/base/text.h"
#include "files.h"
#include "open.h"
#include "tournament.h"

#define COMMON_NAMES "uid, cabinet, at, clock_synced, day"
#define COMMON_PLACES "?1, (SELECT id FROM cabinets WHERE serial = ?2 AND name = ?3), ?4, ?5, ?6"
#define COMMON_VALUES(author, record, at, day)                                                     \
	DB_TEXT((record)->uid), DB_TEXT((author)->serial), DB_TEXT((author)->cabinet_name),        \
		DB_TEXT((at).text), DB_INT((record)->moment.clock_synced), DB_TEXT((day).text)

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
		struct error ignored;
		size_t size;
		char *text = file_read(files_name(root, sources[i]).text, 256, &size, &ignored);

		text_copy(serial, SERIAL_SIZE, text ? text_trim(text) : "");
		free(text);

		/* Firmware that has no serial number gives zeros. */
		if (serial[strspn(serial, "0")] != '\0')
			return;
	}
	text_copy(serial, SERIAL_SIZE, "unknown");
}

void store_cabinet_serial(char *out, size_t size)
{
	char serial[SERIAL_SIZE];

	record_cabinet_serial("", serial);
	text_copy(out, size, serial);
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

	/*
	 * A commit that failed at its sync may turn up in the WAL all the same. Its retry then adds
	 * no row, and without this change would be called durable with nothing synced.
	 */
	db_run(db, "UPDATE state SET saves = saves + 1", NULL);
	return db_run(db, "INSERT OR IGNORE INTO cabinets (serial, name) VALUES (?1, ?2)",
	              DB_VALUES(DB_TEXT(author->serial), DB_TEXT(author->cabinet_name)));
}

static bool write_event(struct db *db, const struct author *author, const struct record *record,
                        const char *kind)
{
	struct timestamp_text at = timestamp_utc(record->moment.seconds);
	struct timestamp_text day =
		timestamp_business_day(record->moment.seconds, author->day_starts_minute);

	return db_run(db,
	              "INSERT INTO events (" COMMON_NAMES ", kind, slot, amount) "
	              "VALUES (" COMMON_PLACES ", ?7, ?8, ?9) ON CONFLICT (uid) DO NOTHING",
	              DB_VALUES(COMMON_VALUES(author, record, at, day), DB_TEXT(kind),
	                        DB_INT(record->entry.slot), DB_INT(record->entry.amount)));
}

static void make_uid(struct record *record)
{
	text_format(record->uid, sizeof(record->uid), "%08x%08x%08x%08x", arc4random(),
	            arc4random(), arc4random(), arc4random());
}

/* A row that goes with the one just written. The transaction keeps both or neither. */
static void write_part(struct db *db, const struct author *author, const struct record *record,
                       const char *kind, int slot, int64_t amount)
{
	struct record part = {.entry = {.slot = slot, .amount = amount}, .moment = record->moment};

	if (amount <= 0)
		return;
	make_uid(&part);
	write_event(db, author, &part, kind);
}

static bool was_new(struct db *db)
{
	return !db->fault && sqlite3_changes(db->handle) > 0;
}

static bool write_coin(struct db *db, const struct author *author, const struct record *record)
{
	const struct ledger_entry *coin = &record->entry;

	if (write_event(db, author, record, "coin") && was_new(db)) {
		write_part(db, author, record, "offer", 0,
		           coin->is_towards_offer ? coin->amount : 0);
		write_part(db, author, record, "bonus", coin->bonus_credits, coin->bonus);
	}
	return !db->fault;
}

/* The first part that is not zero takes the record's uid. */
static bool write_refund(struct db *db, const struct author *author, const struct record *record)
{
	static const char *const kinds[] = {"refund", "refund_bonus", "refund_service"};
	const struct ledger_entry *refund = &record->entry;
	const int64_t parts[] = {refund->amount - refund->bonus - refund->service, refund->bonus,
	                         refund->service};
	struct record first = *record;
	int i = 0;

	while (i < ARRAY_LEN(parts) - 1 && parts[i] == 0)
		i++;
	first.entry.amount = parts[i];
	if (write_event(db, author, &first, kinds[i]) && was_new(db)) {
		while (++i < ARRAY_LEN(parts))
			write_part(db, author, record, kinds[i], 0, parts[i]);
	}
	return !db->fault;
}

static bool write_clear(struct db *db, const struct author *author, struct record record)
{
	record.entry.amount =
		min_i64(record.entry.amount, db_number(db, "SELECT balance FROM state", NULL));
	return write_event(db, author, &record, "clear");
}

static bool write_collection(struct db *db, const struct author *author,
                             const struct record *record)
{
	const struct ledger_entry *entry = &record->entry;

	write_event(db, author, record, "collect");
	return db_run(db, "INSERT OR IGNORE INTO cash_counts VALUES (?1, iif(?2, ?3, NULL), ?4)",
	              DB_VALUES(DB_TEXT(record->uid), DB_INT(entry->is_counted),
	                        DB_INT(entry->amount), DB_INT(entry->venue_percent)));
}

/* A new play pushes at most one out of the best 100, and that may be itself. A tournament keeps all
 * of its own. */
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
	       "tournament IS NULL)",
	       DB_VALUES(DB_INT(pushed_out)));
	if ((ranks || play->tournament) && size > 0 && size <= RECORDING_MAX_BYTES)
		db_run(db, "REPLACE INTO recordings VALUES (?1, ?2)",
		       DB_VALUES(DB_INT(id), DB_BLOB(play->recording, size)));
	if (size > 0 && play->masks_size > 0)
		db_run(db, "INSERT OR IGNORE INTO masks VALUES (?1, ?2)",
		       DB_VALUES(DB_TEXT(play->ruleset), DB_BLOB(play->masks, play->masks_size)));
	return !db->fault;
}

static bool write_play(struct db *db, const struct author *author, const struct record *record)
{
	const struct play_result *play = &record->entry.play;
	struct timestamp_text at = timestamp_utc(record->moment.seconds);
	struct timestamp_text day =
		timestamp_business_day(record->moment.seconds, author->day_starts_minute);

	db_run(db,
	       "INSERT INTO plays (" COMMON_NAMES ", season, game, initials, score, level, ticks, "
	       "difficulty, ruleset, finished, run, serial, after_event, tournament) "
	       "VALUES (" COMMON_PLACES ", (SELECT season FROM state), ?7, ?8, ?9, ?10, ?11, ?12, "
	       "?13, ?14, ?15, ?16, (SELECT ifnull(max(id), 0) FROM events), nullif(?17, 0)) "
	       "ON CONFLICT (uid) DO NOTHING",
	       DB_VALUES(COMMON_VALUES(author, record, at, day), DB_TEXT(play->game),
	                 DB_TEXT(play->initials), DB_INT(play->score), DB_INT(play->level),
	                 DB_INT(play->ticks), DB_TEXT(play->difficulty), DB_TEXT(play->ruleset),
	                 DB_INT(play->finished), DB_INT(author->run), DB_INT(record->entry.serial),
	                 DB_INT(play->tournament)));
	if (!was_new(db))
		return !db->fault;
	return keep_best_recordings(db, play);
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

static bool start_tournament(struct db *db, const struct author *author,
                             const struct record *record)
{
	const struct tournament *tournament = record->entry.tournament;
	struct timestamp_text at = timestamp_utc(record->moment.seconds);
	struct timestamp_text end = timestamp_utc(tournament->end_seconds);
	struct timestamp_text day =
		timestamp_business_day(record->moment.seconds, author->day_starts_minute);

	return db_run(db,
	              "INSERT INTO tournaments (" COMMON_NAMES ", name, game, rules, ends_at) "
	              "VALUES (" COMMON_PLACES ", ?7, ?8, ?9, nullif(?10, '')) "
	              "ON CONFLICT (uid) DO NOTHING",
	              DB_VALUES(COMMON_VALUES(author, record, at, day), DB_TEXT(tournament->name),
	                        DB_TEXT(tournament->game), DB_TEXT(tournament->rules),
	                        DB_TEXT(tournament->end_seconds ? end.text : "")));
}

static bool stop_tournament(struct db *db, const struct record *record)
{
	struct timestamp_text at = timestamp_utc(record->moment.seconds);

	return db_run(db,
	              "UPDATE tournaments SET stopped = 1, ends_at = min(ifnull(ends_at, ?1), ?1) "
	              "WHERE id = " LATEST_TOURNAMENT,
	              DB_VALUES(DB_TEXT(at.text)));
}

static bool delete_score(struct db *db, int64_t id)
{
	db_run(db, "UPDATE plays SET deleted = 1 WHERE id = ?1", DB_VALUES(DB_INT(id)));
	return db_run(db, "DELETE FROM recordings WHERE play = ?1", DB_VALUES(DB_INT(id)));
}

bool record_write(struct db *db, const struct author *author, struct record *record)
{
	static const char *const event_kinds[] = {
		[LEDGER_START] = "start",          [LEDGER_SERVICE_CREDIT] = "service",
		[LEDGER_CHARGE] = "charge",        [LEDGER_NEW_SEASON] = "season",
		[LEDGER_RESET_COUNTERS] = "reset",
	};

	if (!record->uid[0])
		make_uid(record);
	switch (record->entry.kind) {
	case LEDGER_PLAY:
		return write_play(db, author, record);
	case LEDGER_COIN:
		return write_coin(db, author, record);
	case LEDGER_REFUND:
		return write_refund(db, author, record);
	case LEDGER_CLEAR_CREDIT:
		return write_clear(db, author, *record);
	case LEDGER_COLLECT:
		return write_collection(db, author, record);
	case LEDGER_START_TOURNAMENT:
		return start_tournament(db, author, record);
	case LEDGER_STOP_TOURNAMENT:
		return stop_tournament(db, record);
	case LEDGER_INITIALS:
		return write_initials(db, author, &record->entry);
	case LEDGER_DELETE_SCORE:
		return delete_score(db, record->entry.score_id);
	default:
		return write_event(db, author, record, event_kinds[record->entry.kind]);
	}
}
