#include "edit.h"

#include <errno.h>
#include <unistd.h>

#include "coinop/base/text.h"
#include "record.h"
#include "store/database/identify.h"
#include "store/database/open.h"
#include "tournament.h"

#define TIMEOUT_MS 5000

/* SQLite does not wait for a lock that two programs race for while they make a database. */
#define OPEN_TRIES 3
#define OPEN_PAUSE_US 50000

struct edit {
	struct db db;
	struct author author;
};

static bool edit_begin(struct edit *edit, const struct store_options *options, bool may_create)
{
	struct db *db = &edit->db;

	*db = db_at(options->path);
	author_init(&edit->author, options);
	author_identify(&edit->author);
	if (!may_create && !identify_file(db, &schema_current))
		return false;
	for (int tries = 1; !open_for_writing(db, &schema_current, &options->terms, TIMEOUT_MS);
	     tries++) {
		if (db->fault != FAULT_LOCKED || tries == OPEN_TRIES)
			return false;
		db_clear_error(db);
		usleep(OPEN_PAUSE_US);
	}
	return record_begin(db, &edit->author);
}

static void edit_write(struct edit *edit, struct ledger_entry entry)
{
	struct stamp stamp = record_stamp(&edit->author, timestamp_now());

	if (!edit->db.fault)
		record_write(&edit->db, &stamp, &(struct record){.entry = entry});
}

/*
 * A running cabinet is left to checkpoint. In SQLite before 3.51.3 a checkpoint that races with
 * another program's commit can lose that commit.
 */
static bool edit_end(struct edit *edit, struct error *error)
{
	int has_moved = 0;

	if (db_finish(&edit->db))
		sqlite3_file_control(edit->db.handle, "main", SQLITE_FCNTL_HAS_MOVED, &has_moved);
	if (has_moved)
		db_fail(&edit->db, FAULT_OTHER,
		        "was replaced meanwhile, so this change is not in it");
	if (!edit->db.fault && !store_find_cabinet(edit->db.path))
		db_checkpoint(&edit->db);
	db_close(&edit->db);
	if (edit->db.fault == FAULT_READ_ONLY && access(edit->db.path, W_OK) != 0 &&
	    errno == EACCES)
		edit->db.remedy = "run this as its owner, or with sudo";
	return db_get_error(&edit->db, error);
}

/* Fails unless a tournament is running, or unless none is. */
static void expect_tournament(struct db *db, bool running)
{
	struct tournament latest = tournament_read(db);

	if (db->fault || tournament_is_running(&latest, timestamp_now().seconds) == running)
		return;
	if (running)
		db_fail(db, FAULT_NO_ENTRY, "no tournament is running");
	else
		db_fail(db, FAULT_NO_ENTRY, "the tournament \"%s\" is still running", latest.name);
	db->remedy = running ? "`coinop tournament show` prints the last one"
	                     : "end it with `coinop tournament stop`";
}

bool store_write(const struct store_options *options, struct ledger_entry entry,
                 struct error *error)
{
	bool starts = entry.kind == LEDGER_START_TOURNAMENT,
	     stops = entry.kind == LEDGER_STOP_TOURNAMENT;
	struct edit edit;

	edit_begin(&edit, options, starts || entry.kind == LEDGER_PLAY);
	if (starts || stops)
		expect_tournament(&edit.db, stops);
	edit_write(&edit, entry);
	return edit_end(&edit, error);
}

static bool find_entry(struct db *db, int64_t id, struct play_result *play)
{
	sqlite3_stmt *query =
		db_query(db, "SELECT game, initials, score, deleted FROM plays WHERE id = ?1",
	                 DB_VALUES(DB_INT(id)));
	bool found = db_step(db, query);
	bool listed = found && !sqlite3_column_int(query, 3);

	if (listed) {
		*play = (struct play_result){.score = sqlite3_column_int64(query, 2)};
		text_copy(play->game, sizeof(play->game), db_text(query, 0));
		text_copy(play->initials, sizeof(play->initials), db_text(query, 1));
	}
	sqlite3_finalize(query);
	return listed || db_fail(db, FAULT_NO_ENTRY, "entry %lld %s", (long long)id,
	                         found ? "has been deleted already" : "does not exist");
}

bool store_delete_score(const struct store_options *options, int64_t id, struct play_result *play,
                        struct error *error)
{
	struct edit edit;

	if (edit_begin(&edit, options, false) && find_entry(&edit.db, id, play))
		edit_write(&edit,
		           (struct ledger_entry){.kind = LEDGER_DELETE_SCORE, .score_id = id});
	return edit_end(&edit, error);
}

bool store_collect(const struct store_options *options, const struct cash_count *count,
                   int64_t *first_id, struct error *error)
{
	struct edit edit;

	edit_begin(&edit, options, false);
	*first_id = 1 + db_number(&edit.db, "SELECT max(id) FROM events", NULL);
	edit_write(&edit, (struct ledger_entry){LEDGER_COLLECT, .is_counted = count != NULL,
	                                        .amount = count ? count->amount : 0,
	                                        .currency = count ? count->currency
	                                                          : options->terms.currency,
	                                        .venue_percent = options->terms.venue_percent,
	                                        .venue = options->terms.venue});
	return edit_end(&edit, error);
}

bool store_clear_credit(const struct store_options *options, int64_t *amount, struct error *error)
{
	struct edit edit;

	edit_begin(&edit, options, false);
	*amount = db_number(&edit.db, "SELECT balance FROM state", NULL);
	if (*amount > 0)
		edit_write(&edit, (struct ledger_entry){LEDGER_CLEAR_CREDIT, .amount = *amount});
	return edit_end(&edit, error);
}

bool store_new_season(const struct store_options *options, int *season, struct error *error)
{
	struct edit edit;

	edit_begin(&edit, options, false);
	edit_write(&edit, (struct ledger_entry){.kind = LEDGER_NEW_SEASON});
	*season = (int)db_number(&edit.db, "SELECT season FROM state", NULL);
	return edit_end(&edit, error);
}
