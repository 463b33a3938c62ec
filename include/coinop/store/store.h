/*
 * The running cabinet's side of the database. A thread of its own does all the reading and
 * writing, so no call here waits on the disk except open and close. Whatever is wrong with the
 * disk, entries are held in memory and written when they can be.
 */
#pragma once

#include <sys/types.h>

#include "coinop/base/checkup.h"
#include "coinop/base/error.h"
#include "coinop/model/ledger.h"

struct store_options {
	const char *path;
	const char *cabinet_name;
	const char *const *games;  /* NULL-ended; the order of the view's tables */
	const char *rude_initials; /* separated by spaces */
	int day_starts_minute;     /* of the local business day, from midnight */
};

struct store;

/* Fails only if another cabinet has this database, or without memory or threads. */
struct store *store_open(const struct store_options *options, struct error *error);

/* Makes a last try at what is held, and returns whether all is on disk. Accepts NULL. */
bool store_close(struct store *store, struct error *error);

/* Copies the entry and its recording. */
void store_submit(struct store *store, const struct ledger_entry *entry);

/* The latest view. It and its recordings stay as they are until the next call. */
const struct ledger_view *store_view(struct store *store);

/* Adds one play by the same code, on this thread, whether or not a cabinet is running. */
bool store_add_play(const struct store_options *options, const struct play_result *play,
                    struct error *error);

/* What records call this cabinet: the board's serial number, or else the machine id. */
void store_cabinet_serial(char *out, size_t size);

/* The process of the cabinet that runs on this database, or 0. */
pid_t store_find_cabinet(const char *path);

/* Safe beside a running cabinet, and creates nothing. */
void store_check(const struct store_options *options, struct checkup *checkup);
