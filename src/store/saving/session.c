#include "session.h"

#include <unistd.h>

#include "coinop/base/text.h"
#include "os/clock.h"
#include "os/file.h"
#include "store/database/files.h"
#include "store/database/lock_file.h"
#include "store/database/open.h"
#include "store/repair/backups.h"
#include "store/repair/recovery.h"
#include "store/repair/replace.h"

/* A recovery that keeps failing gets a tenth of the card's time. */
#define RETRY_FACTOR 9

static const char *const suffixes[SESSION_FILE_COUNT] = {"", "-wal", "-shm"};

bool session_init(struct session *session, const struct store_options *options, struct error *error)
{
	text_copy(session->path, sizeof(session->path), options->path);
	session->terms = options->terms;
	session->db = db_at(options->path);
	session->lock_fd = LOCK_FILE_NONE;
	if (!lock_file_take(&session->lock_fd, &session->db, getpid()) &&
	    session->db.fault == FAULT_TAKEN)
		return db_get_error(&session->db, error);
	return maintenance_init(&session->maintenance, error);
}

static struct stat status_of(const struct session *session, int file)
{
	return path_stat(path_append(session->db.path, suffixes[file]).text);
}

static bool is_in_place(const struct session *session, int file)
{
	struct stat now = status_of(session, file);

	return stat_is_same_file(&now, &session->files[file]);
}

static bool is_current(const struct session *session)
{
	return is_in_place(session, SESSION_DATABASE) && is_in_place(session, SESSION_WAL) &&
	       is_in_place(session, SESSION_INDEX);
}

/* So that a change of our own is not taken for another program's. */
static void note_write(struct session *session)
{
	struct stat now = status_of(session, SESSION_DATABASE);

	if (stat_is_same_file(&now, &session->files[SESSION_DATABASE]))
		session->files[SESSION_DATABASE] = now;
}

static void disconnect(struct session *session)
{
	job_cancel(&session->maintenance.job);
	db_close(&session->db);
}

/* The connection can still read a database that has lost its name, so nothing need be lost. */
static void put_back(struct session *session)
{
	struct db *db = &session->db;
	bool swapped = path_exists(db->path);
	struct path copy = swapped ? files_next(db->path, SUFFIX_REPLACED) : path_copy(db->path);

	/* Our WAL must not be laid over whichever database comes next. */
	for (int file = SESSION_WAL; file < SESSION_FILE_COUNT; file++) {
		if (is_in_place(session, file))
			unlink(path_append(db->path, suffixes[file]).text);
	}
	file_make_parents(db->path, ERROR_IGNORED);
	if (!backup_copy(db, copy.text))
		log_error("%s: is gone, and could not be put back: %s", db->path, db->cause.text);
	else if (swapped)
		log_warning("%s: was replaced; the old one is kept as %s", db->path, copy.text);
	else
		log_warning("%s: was deleted, and has been put back", db->path);
}

/* A folder that was moved or unmounted, and not deleted, still has the lock file in it. */
static void leave_moved_files(struct session *session)
{
	struct db *db = &session->db;
	struct stat folder = path_stat(path_folder(db->path).text);
	struct stat lock;

	job_cancel(&session->maintenance.job);
	db_checkpoint(db);
	session->awaits_disk = !stat_is_same_file(&folder, &session->folder) &&
	                       (fstat(session->lock_fd, &lock) != 0 || lock.st_nlink > 0);
	if (session->awaits_disk)
		lock_file_release(&session->lock_fd);
	else if (!is_in_place(session, SESSION_DATABASE))
		put_back(session);
	db_close(db);
}

static bool recover(struct session *session)
{
	int64_t start_ns = clock_now_ns();

	if (recovery_run(&session->db, &session->terms, session->damage.text))
		return true;
	session->retry_ns = clock_now_ns() + (clock_now_ns() - start_ns) * RETRY_FACTOR;
	return false;
}

static bool open_files(struct session *session, bool is_damaged, int timeout_ms)
{
	struct db *db = &session->db;

	*db = db_at(session->path);
	if (session->awaits_disk && !path_exists(db->path))
		return db_fail(db, FAULT_MISSING, "its disk or folder has gone");
	session->awaits_disk = false;
	if (!lock_file_take(&session->lock_fd, db, getpid()) || !replace_resume(db) ||
	    (is_damaged && !recover(session)))
		return false;
	session->damage.text[0] = '\0';
	if (!open_for_writing(db, &schema_current, &session->terms, timeout_ms))
		return false;

	for (int file = 0; file < SESSION_FILE_COUNT; file++)
		session->files[file] = status_of(session, file);
	session->folder = path_stat(path_folder(db->path).text);
	session->volatile_kind = files_volatile_kind(db->path);
	session->needs_checkpoint = true;
	session->maintenance.check_is_due = session->maintenance.backup_is_due = true;
	return true;
}

bool session_connect(struct session *session, int timeout_ms)
{
	struct db *db = &session->db;
	struct stat now = status_of(session, SESSION_DATABASE);
	bool unchanged = stat_is_unchanged(&now, &session->files[SESSION_DATABASE]);
	bool is_damaged = unchanged && session->damage.text[0] && !replace_is_pending(db->path);

	if (is_damaged && clock_now_ns() < session->retry_ns)
		return false;
	db_clear_error(db);
	if (db->handle && !is_current(session))
		leave_moved_files(session);

	/* Another program's checkpoint, or a `cp` over the file, makes the cache wrong. */
	if (!unchanged)
		disconnect(session);
	if (!db->handle)
		return open_files(session, is_damaged, timeout_ms);

	sqlite3_busy_timeout(db->handle, timeout_ms);
	return lock_file_take(&session->lock_fd, db, getpid());
}

bool session_commit(struct session *session)
{
	db_finish(&session->db);
	note_write(session);
	session->needs_checkpoint = true;
	return !session->db.fault && is_current(session);
}

/* With its WAL emptied, the database file is whole in itself. */
void session_maintain(struct session *session)
{
	if (session->needs_checkpoint && !job_is_busy(&session->maintenance.job)) {
		session->needs_checkpoint = !db_checkpoint(&session->db);
		note_write(session);
	}
	maintenance_poll(&session->maintenance, &session->db);
}

void session_note_failure(struct session *session)
{
	struct db *db = &session->db;

	/* These two pass with no help from us. After the rest, only a new connection is sound. */
	if (db->fault == FAULT_LOCKED || db->fault == FAULT_FULL)
		return;
	disconnect(session);
	if (db->fault == FAULT_DAMAGED) {
		session->damage = db->cause;
		session->files[SESSION_DATABASE] = status_of(session, SESSION_DATABASE);
	}
}

void session_destroy(struct session *session)
{
	job_cancel(&session->maintenance.job);
	job_finish(&session->maintenance.job);
	if (session->db.handle && !session->db.fault)
		db_checkpoint(&session->db);
	db_close(&session->db);
	lock_file_release(&session->lock_fd);
}
