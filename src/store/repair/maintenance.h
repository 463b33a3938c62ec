/*
 * The integrity check and the automatic backup. Each reads the whole database, which takes a slow
 * card many seconds, so they are a job with a connection of its own and never delay a save.
 */
#pragma once

#include "os/job.h"
#include "os/log.h"
#include "store/database/db.h"

struct maintenance {
	struct job job;
	bool check_is_due;
	bool backup_is_due; /* which lasts through the pause after the last backup */
	struct complaint complaint;

	/* The job's. */
	struct db db;
	bool backs_up;
	int64_t pause_ends_ns;
};

bool maintenance_init(struct maintenance *maintenance, struct error *error);

/* Collects a run that has ended, and fails `db` if it found damage. Else starts one that is due. */
void maintenance_poll(struct maintenance *maintenance, struct db *db);
