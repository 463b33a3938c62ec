#include "maintenance.h"

#include "backups.h"
#include "os/clock.h"
#include "store/database/files.h"
#include "store/database/open.h"

/* Five minutes for each megabyte, which holds backups to 300 MB in a day of unbroken play. */
#define PAUSE_NS_PER_BYTE INT64_C(300000)

#define STEPS_BETWEEN_LOOKS 1000

static int is_cancelled(void *job)
{
	return job_is_cancelled(job);
}

static void check_and_back_up(void *context)
{
	struct maintenance *maintenance = context;
	struct db *db = &maintenance->db;
	int before = path_newest(db->path, SUFFIX_BACKUP, INT_MAX);

	if (open_for_reading(db))
		sqlite3_progress_handler(db->handle, STEPS_BETWEEN_LOOKS, is_cancelled,
		                         &maintenance->job);
	if (db_check_integrity(db) && maintenance->backs_up)
		backups_add(db);
	db_close(db);

	if (db->fault == FAULT_FULL || path_newest(db->path, SUFFIX_BACKUP, INT_MAX) != before)
		maintenance->pause_ends_ns =
			clock_now_ns() + path_stat(db->path).st_size * PAUSE_NS_PER_BYTE;
}

bool maintenance_init(struct maintenance *maintenance, struct error *error)
{
	return job_init(&maintenance->job, check_and_back_up, maintenance, error);
}

static void start_if_due(struct maintenance *maintenance, const char *path)
{
	maintenance->backs_up =
		maintenance->backup_is_due && clock_now_ns() >= maintenance->pause_ends_ns;
	if (!maintenance->backs_up && !maintenance->check_is_due)
		return;
	maintenance->check_is_due = false;
	maintenance->backup_is_due &= !maintenance->backs_up;
	maintenance->db = db_at(path);
	job_start(&maintenance->job);
}

void maintenance_poll(struct maintenance *maintenance, struct db *db)
{
	struct error why;

	if (!job_is_busy(&maintenance->job))
		start_if_due(maintenance, db->path);
	else if (!job_poll(&maintenance->job))
		return;
	else if (maintenance->db.fault == FAULT_DAMAGED)
		db_fail_as(db, &maintenance->db);
	else if (!db_get_error(&maintenance->db, &why))
		log_once(&maintenance->complaint, "no backup was made: %s", why.text);
}
