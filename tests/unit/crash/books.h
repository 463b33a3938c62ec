/* Seeded databases of each released version, and ways to copy and compare them. */
#pragma once

#include "coinop/base/rng.h"
#include "store/database/files.h"
#include "store/rig.h"

/* A record's uid is its number in hexadecimal, so uids give the true order. */
struct books {
	const char *path;
	struct rng rng;
	int record_count;
	int64_t seconds;
	int recording_bytes; /* of every eighth play; the rest have a few */
	unsigned first_uid;  /* its leading digits, which tell two sets of books apart */
};

/*
 * Adds plays, coins, charges, initials, deletions, collections, resets and seasons, as `version`
 * writes them, and leaves them in the WAL or not. The clock goes back at each new season.
 */
void books_add(struct books *books, int version, int count, bool leaves_in_wal);

void books_back_up(const struct books *books, const char *copy);

/* Every row of every view of version 1, and the recordings, as one number. */
uint64_t books_hash(const char *path);

/* Makes `to` a copy of the folder `from`, in place of whatever it held. */
void folder_copy(const char *from, const char *to);
