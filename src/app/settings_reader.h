/* Reads the settings files again for a running cabinet, through a background job. */
#pragma once

#include "coinop/base/job.h"
#include "coinop/model/qr_code.h"
#include "invocation.h"

struct settings_reader {
	bool wanted; /* set it to ask */

	const struct invocation *invocation;
	struct job job;
	/* The job's, and then the owner's to read until the next update. */
	struct config *config;
	struct qr_code leaderboard;
};

/* The struct starts zeroed. */
bool settings_reader_init(struct settings_reader *reader, const struct invocation *invocation,
                          struct error *error);

/* Accepts a zeroed reader. */
void settings_reader_finish(struct settings_reader *reader);

/*
 * For every tick. Returns whether there is a new config. While the cabinet has changes of its own
 * that are not yet in the files, a reading would undo them, and so it waits.
 */
bool settings_reader_update(struct settings_reader *reader, bool files_are_behind);
