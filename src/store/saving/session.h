/*
 * The cabinet's hold on its database: the lock file, the connection, and what to do when the files
 * are damaged, deleted or swapped underneath it. SQLite notices neither of the last two, and would
 * go on writing to files that no longer have a name.
 */
#pragma once

#include <sys/stat.h>

#include "store/database/db.h"
#include "store/repair/maintenance.h"
#include "store/store.h"

enum {
	SESSION_DATABASE,
	SESSION_WAL,
	SESSION_INDEX,
	SESSION_FILE_COUNT
};

struct session {
	struct db db;
	char path[PATH_MAX]; /* as it was given; a link in it may come to lead elsewhere */
	struct store_terms terms;
	int lock_fd;
	struct stat folder, files[SESSION_FILE_COUNT]; /* as the connection last left them */
	const char *volatile_kind; /* of the disk, if it forgets at the next boot */
	bool awaits_disk; /* no database is to be made in the hole that the disk has left */
	bool needs_checkpoint;
	struct maintenance maintenance;

	struct error damage; /* what is wrong with `files`, or "" */
	int64_t retry_ns;    /* after a recovery that failed */
};

/* Fails if another cabinet has the database. The caller destroys the session either way. */
bool session_init(struct session *session, const struct store_options *options,
                  struct error *error);

/* Leaves the connection open on the files that now have the database's name, or fails. */
bool session_connect(struct session *session, int timeout_ms);

/* Commits, and returns whether that counts: only if the files still have their names. */
bool session_commit(struct session *session);

/* For a quiet moment: empties the WAL, and sees to the check and the backup. */
void session_maintain(struct session *session);

/* Acts on the connection's failure. After damage, the next session_connect() recovers. */
void session_note_failure(struct session *session);

void session_destroy(struct session *session);
