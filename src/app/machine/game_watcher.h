/* In a window, watches the games in Lua for a file that is saved, through a background job. */
#pragma once

#include "cabinet/cabinet.h"
#include "os/job.h"

struct game_watcher {
	bool is_on;
	bool is_for_author; /* and not for a cabinet that is run in a window */
	bool has_changed;
	char game[GAME_NAME_SIZE]; /* the one that has changed, or is yet to be tried; or "" */

	struct job job;
	int64_t next_ns;
	struct { /* the job's */
		bool has_changed;
		char game[GAME_NAME_SIZE];
	} work;
};

/* The struct starts zeroed, and costs nothing until this turns it on. */
bool game_watcher_init(struct game_watcher *watcher, struct error *error);
void game_watcher_finish(struct game_watcher *watcher);

/* For every tick. */
struct authoring game_watcher_update(struct game_watcher *watcher);
