/*
 * What the service menu asks of the helper, and what it answers. The helper is a short-lived root
 * process that does the few things which the cabinet may not. A request holds no path and no text.
 */
#pragma once

#include "base/local_time.h"

#define HELPER_MAX_ITEMS 40

enum helper_task {
	HELPER_NO_TASK,
	HELPER_SHUT_DOWN,
	HELPER_SET_CLOCK,
	HELPER_SAVE,
	HELPER_LIST,
	HELPER_RESTORE,
	HELPER_TASK_COUNT,
};

/* What can be restored. A backup offers them all. */
enum restore_part {
	RESTORE_SCORES = 1,
	RESTORE_SETTINGS = 2,
	RESTORE_THEME = 4,
	RESTORE_GAMES = 8,
	RESTORE_ALL = 15,
};

struct helper_request {
	int task;
	int parts;              /* to restore, of... */
	uint64_t item_id;       /* ...this item of a list */
	struct local_time time; /* to set */
};

/* A backup, a settings file, a theme, a game or a folder of games on a USB stick. */
struct stick_item {
	uint64_t id; /* of its path, size and date */
	int parts;
	char name[32];
	char cabinet[48]; /* whose folder it is in, or "" */
	bool foreign;     /* and that is another cabinet's */
};

enum helper_state {
	HELPER_IDLE,
	HELPER_WORKING,
	HELPER_READY, /* to restore, as soon as the cabinet has closed its files */
	HELPER_DONE,
	HELPER_FAILED,
};

struct helper_reply {
	int task;
	int state;
	char text[512]; /* for the operator */
	int item_count;
	struct stick_item items[HELPER_MAX_ITEMS];
};
