#include "writer.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "os/clock.h"
#include "os/thread.h"
#include "session.h"
#include "store/database/lock_file.h"
#include "store/database/open.h"
#include "store/records/posting.h"
#include "store/records/tournament.h"

/* How often it looks for outside changes, and tries again after a failure. */
#define ROUND_MS 250
#define TIMEOUT_MS 100
#define LAST_TIMEOUT_MS 2000
#define LAST_TRIES 2
#define BATCH_ENTRIES 256

struct writer {
	pthread_t thread;
	struct exchange *exchange;
	struct session session;
	struct author author;
	struct store_run *start;
	struct run run;
	bool save_is_due, is_over;    /* of the run, with or without entries */
	struct tournament tournament; /* as last read */
	struct ledger_view blank;
	const struct queued *saved; /* the last entry that is on disk */
	bool is_read_back;         /* the last snapshot is of this connection, and has that entry */
	int64_t data_version;      /* when that was read */
	struct timestamp_text day; /* and on which business day */
	bool failing;
	enum fault warning;
	struct complaint complaint, volatile_complaint, loss_complaint;
};

static struct queued *next_entry(struct writer *writer, const struct queued *after)
{
	pthread_mutex_lock(&writer->exchange->mutex);
	struct queued *next = after->next;
	writer->exchange->queue.in_use = next;
	pthread_mutex_unlock(&writer->exchange->mutex);
	return next;
}

/* Hands the frame thread the state of saving, with a new snapshot if there is one. */
static void publish(struct writer *writer, struct snapshot *snapshot)
{
	struct exchange *exchange = writer->exchange;
	const struct session *session = &writer->session;

	pthread_mutex_lock(&exchange->mutex);
	bool has_lost = exchange->queue.lost > 0;
	if (snapshot) {
		snapshot_destroy(exchange->snapshot);
		exchange->snapshot = snapshot;
	}
	exchange->durable_serial = writer->saved->record.entry.serial;
	if (session->db.fault)
		writer->warning = session->db.fault;
	else if (has_lost)
		writer->warning = FAULT_RECORDS_LOST;
	else if (!writer->failing)
		writer->warning = session->volatile_kind ? FAULT_VOLATILE : FAULT_NONE;
	exchange->trouble = fault_texts[writer->warning].headline;
	pthread_mutex_unlock(&exchange->mutex);

	if (has_lost)
		log_once(&writer->loss_complaint,
		         "%s: too many records were waiting for the disk, and some were lost",
		         session->db.path);
}

static struct timestamp_text today(const struct writer *writer)
{
	return timestamp_business_day(time(NULL), writer->author.day_starts_minute);
}

static void read_back(struct writer *writer, struct db *db)
{
	writer->data_version = db_number(db, "PRAGMA data_version", NULL);
	writer->day = today(writer);
	writer->save_is_due |= posting_is_behind(db);

	struct snapshot *snapshot =
		snapshot_read(db, &writer->blank, writer->author.run, writer->day.text);
	writer->is_read_back = snapshot;
	if (snapshot) {
		snapshot->saved = writer->saved;
		writer->tournament = snapshot->view.tournament;
		writer->blank.loaded = true;
		writer->blank.opening_balance = snapshot->view.opening_balance;
	}
	publish(writer, snapshot);
}

static bool save_batch(struct writer *writer)
{
	struct session *session = &writer->session;
	const struct queued *last = writer->saved;
	struct db *db = &session->db;
	struct queued *next;
	struct switch_count switches[SWITCH_COUNT];

	pthread_mutex_lock(&writer->exchange->mutex);
	memcpy(switches, writer->exchange->switches, sizeof(switches));
	pthread_mutex_unlock(&writer->exchange->mutex);

	record_begin(db, &writer->author);
	run_watch_clock(&writer->run);
	session->maintenance.backup_is_due |=
		run_write(db, &writer->run, &writer->author, writer->is_over);
	run_write_switches(db, &writer->run, switches);
	for (int i = 0; i < BATCH_ENTRIES && (next = next_entry(writer, last)); i++, last = next) {
		struct stamp stamp =
			record_stamp(&writer->author, run_moment(&writer->run, next->made));

		record_write(db, &stamp, &next->record);
		session->maintenance.backup_is_due |= next->record.entry.kind == LEDGER_PLAY;
	}
	if (!next_entry(writer, last))
		tournament_end_if_due(db, timestamp_utc(time(NULL)).text);
	if (!session_commit(session))
		return false;
	for (int i = 0; i < SWITCH_COUNT; i++)
		writer->run.saved_closures[i] = switches[i].closures;
	writer->saved = last;
	writer->save_is_due = false;
	writer->failing = false;
	read_back(writer, db);
	return true;
}

/* A database that cannot be written may still have tables to show, and credit to honour. */
static void read_without_writing(struct writer *writer)
{
	struct db db = db_at(writer->session.path);

	if (open_for_reading(&db) && open_as_current(&db, &writer->session.terms))
		read_back(writer, &db);
	db_close(&db);
}

static void report(struct writer *writer)
{
	struct session *session = &writer->session;
	struct db *db = &session->db;
	struct error why;

	if (db->fault == FAULT_DAMAGED)
		db->remedy = "rebuilding it";
	if (!db_get_error(db, &why)) {
		log_once(&writer->complaint, "%s", why.text);
	} else if (writer->complaint.text_hash) {
		log_info("%s: saving works again", db->path);
		writer->complaint = (struct complaint){0};
	}
	if (session->volatile_kind)
		log_once(&writer->volatile_complaint,
		         "%s: is on %s, so scores may be gone after a restart; "
		         "keep it on a real disk",
		         db->path, session->volatile_kind);
	writer->failing = db->fault;
	publish(writer, NULL);
	lock_file_set_warning(session->lock_fd, writer->warning);
}

/* What an idle cabinet writes for: a clock that is set, a tournament's end, an operator's visit. */
static void look_for_news(struct writer *writer)
{
	const struct tournament *tournament = &writer->tournament;

	writer->save_is_due |=
		run_watch_clock(&writer->run) || (tournament->id && !tournament->stopped &&
	                                          !tournament_is_running(tournament, time(NULL)));
	pthread_mutex_lock(&writer->exchange->mutex);
	writer->save_is_due |= writer->exchange->usage_is_due;
	writer->exchange->usage_is_due = false;
	pthread_mutex_unlock(&writer->exchange->mutex);
}

/* The opening balance is read before anything is saved, or it would count this run's coins. */
static void try_round(struct writer *writer, int timeout_ms, bool is_quiet)
{
	struct session *session = &writer->session;
	struct db *db = &session->db;

	/* A check is due from the moment of connecting until the first quiet round. */
	if (session_connect(session, timeout_ms) &&
	    (!writer->is_read_back || session->maintenance.check_is_due ||
	     strcmp(today(writer).text, writer->day.text) != 0 ||
	     db_number(db, "PRAGMA data_version", NULL) != writer->data_version))
		read_back(writer, db);
	look_for_news(writer);
	while (!db->fault && (writer->save_is_due || next_entry(writer, writer->saved)) &&
	       save_batch(writer))
		continue;

	/* Waiting for quiet delays neither the first frame nor a coin. */
	if (is_quiet && db->handle && (!db->fault || db->fault == FAULT_FULL))
		session_maintain(session);
	if (db->fault)
		session_note_failure(session);
	if (db->fault && !writer->blank.loaded && !session->damage.text[0])
		read_without_writing(writer);
	report(writer);
}

/* Recovery takes a round of its own, so that the warning is on the screen meanwhile. */
static void run_round(struct writer *writer, int timeout_ms, bool is_quiet)
{
	try_round(writer, timeout_ms, is_quiet);
	if (writer->session.db.fault == FAULT_DAMAGED)
		try_round(writer, timeout_ms, false);
}

/* False once the store is closing. */
static bool wait_for_work(struct exchange *exchange, bool *is_quiet)
{
	struct timespec deadline;

	clock_gettime(CLOCK_MONOTONIC, &deadline);
	int64_t nanoseconds = deadline.tv_nsec + ROUND_MS * NS_PER_MS;
	deadline.tv_sec += (time_t)(nanoseconds / NS_PER_SECOND);
	deadline.tv_nsec = (long)(nanoseconds % NS_PER_SECOND);

	pthread_mutex_lock(&exchange->mutex);
	if (!exchange->has_work && !exchange->stopping)
		pthread_cond_clockwait(&exchange->wake, &exchange->mutex, CLOCK_MONOTONIC,
		                       &deadline);
	bool goes_on = !exchange->stopping;
	*is_quiet = !exchange->has_work;
	exchange->has_work = false;
	pthread_mutex_unlock(&exchange->mutex);
	thread_yield_to_flip();
	return goes_on;
}

static void *run(void *context)
{
	struct writer *writer = context;
	bool is_quiet = false;

	thread_run_behind_flips();
	author_identify(&writer->author);
	run_init(&writer->run, writer->start);
	do
		run_round(writer, TIMEOUT_MS, is_quiet);
	while (wait_for_work(writer->exchange, &is_quiet));

	writer->is_over = writer->save_is_due = true;
	if (!writer->failing)
		run_round(writer, TIMEOUT_MS, false);

	/* After the first of these, a new database where the disk should be is better than none. */
	for (int i = 0; i < LAST_TRIES && next_entry(writer, writer->saved); i++) {
		run_round(writer, LAST_TIMEOUT_MS, false);
		writer->session.awaits_disk = false;
		writer->session.retry_ns = 0;
	}
	return NULL;
}

static void destroy(struct writer *writer)
{
	session_destroy(&writer->session);
	free(writer);
}

struct writer *writer_start(const struct store_options *options, const struct ledger_view *blank,
                            struct exchange *exchange, struct error *error)
{
	struct writer *writer = error_calloc(sizeof(*writer), error);

	if (!writer)
		return NULL;
	writer->exchange = exchange;
	writer->blank = *blank;
	writer->saved = exchange->queue.head;
	writer->start = options->run;
	author_init(&writer->author, options);
	if (session_init(&writer->session, options, error) &&
	    thread_start(&writer->thread, run, writer, error))
		return writer;
	destroy(writer);
	return NULL;
}

/* The journal is the last place where an operator could still find them. */
static int log_unsaved(const struct writer *writer)
{
	int64_t takings = 0;
	int count = 0;

	for (const struct queued *queued = writer->saved->next; queued;
	     queued = queued->next, count++) {
		const struct ledger_entry *entry = &queued->record.entry;

		if (entry->kind == LEDGER_COIN)
			takings += entry->amount;
		else if (entry->kind == LEDGER_PLAY)
			log_error(
				"not saved: %lld in %s at %s", (long long)entry->play.score,
				entry->play.game,
				timestamp_utc(run_moment(&writer->run, queued->made).seconds).text);
	}
	if (takings > 0)
		log_error("not saved: takings of %lld", (long long)takings);
	return count;
}

bool writer_stop(struct writer *writer, struct error *error)
{
	struct exchange *exchange = writer->exchange;

	pthread_mutex_lock(&exchange->mutex);
	exchange->stopping = true;
	pthread_mutex_unlock(&exchange->mutex);
	pthread_cond_signal(&exchange->wake);
	pthread_join(writer->thread, NULL);

	int unsaved = log_unsaved(writer) + exchange->queue.lost;
	if (unsaved > 0) {
		if (db_get_error(&writer->session.db, error))
			error_format(error, "%s: could not be written in time",
			             writer->session.path);
		error_prefix(error, "%d %s not saved", unsaved,
		             unsaved == 1 ? "record was" : "records were");
	}
	destroy(writer);
	return unsaved == 0;
}
