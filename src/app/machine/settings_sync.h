/*
 * Saves a running cabinet's changes and reads its settings files again, through a background job.
 * It tries again while it cannot save.
 */
#pragma once

#include "app/cli/invocation.h"
#include "os/job.h"
#include "os/log.h"

struct settings_sync {
	struct error error; /* empty unless the last save failed */

	const struct invocation *invocation;
	int64_t retry_ns; /* 0 until the first run */
	struct job job;
	struct { /* the job's */
		bool is_reload;
		struct config *running, *fresh;
		struct error error;
		struct complaint complaint;
	} work;
};

/* The struct starts zeroed. The first run starts at once. */
bool settings_sync_init(struct settings_sync *sync, const struct invocation *invocation,
                        struct error *error);

/* Makes a last try at anything unsaved. Accepts a zeroed struct, and one that is finished. */
void settings_sync_finish(struct settings_sync *sync);

/* For every tick. Returns whether the invocation's settings are read anew. */
bool settings_sync_update(struct settings_sync *sync);
