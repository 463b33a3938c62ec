/*
 * The running cabinet's side of the database. A thread of its own does all the reading and
 * writing, so no call here waits on the disk except open and close. Whatever is wrong with the
 * disk, entries are held in memory and written when they can be.
 */
#pragma once

#include <sys/types.h>

#include "base/error.h"
#include "model/ledger.h"
#include "os/checkup.h"

/* The settings that money is recorded under. Records from before release 3 are given them. */
struct store_terms {
	struct currency_code currency;
	int venue_percent;
	char venue[VENUE_NAME_SIZE];
	bool are_unreadable; /* old records then wait for the next that can be read */
};

/* One start of the cabinet, which may open its store several times. The first fills it in. */
struct store_run {
	char uid[33];
	int64_t uptime_ms;
};

struct store_options {
	const char *path;
	const char *cabinet_name;
	const char *const *games;  /* those that the view has tables for; NULL-ended */
	const char *rude_initials; /* separated by spaces */
	int day_starts_minute;     /* of the local business day, from midnight */
	struct store_terms terms;
	struct store_run *run; /* outlasts the store; NULL for a run that ends with it */
};

struct store;

/* Fails only if another cabinet has this database, or without memory or threads. */
struct store *store_open(const struct store_options *options, struct error *error);

/* Makes a last try at what is held, and returns whether all is on disk. Accepts NULL. */
bool store_close(struct store *store, struct error *error);

/* Copies the entry and its recording. */
void store_submit(struct store *store, const struct ledger_entry *entry);

/* For every tick. The counts go to the disk with the next save, and cause none. */
void store_count_switches(struct store *store, const struct switch_reading switches[SWITCH_COUNT]);

/* Asks for a save of those counts and of the running time. */
void store_save_usage(struct store *store);

/* The latest view. It and its recordings stay as they are until the next call. */
const struct ledger_view *store_view(struct store *store);

/* The process of the cabinet that runs on this database, or 0. */
pid_t store_find_cabinet(const char *path);

/* Safe beside a running cabinet, and creates nothing. */
void store_check(const struct store_options *options, struct checkup *checkup);
