/*
 * What an operator does to a database from the command line. Each call works on this thread and
 * waits for the disk. None creates a database where there is none, except a restore and the start
 * of a tournament.
 */
#pragma once

#include <limits.h>

#include "store.h"
#include "store/reports/reader.h"

#define STORE_ARCHIVE_MAX_FILE_BYTES ((size_t)64 << 20)

/* Takes a play off the tables, and drops its recording. `play` gets what it was. */
bool store_delete_score(const struct store_options *options, int64_t id, struct play_result *play,
                        struct error *error);

/* Starts fresh tables. `season` gets their number. */
bool store_new_season(const struct store_options *options, int *season, struct error *error);

/* Only one runs at a time. */
bool store_start_tournament(const struct store_options *options,
                            const struct tournament *tournament, struct error *error);
bool store_stop_tournament(const struct store_options *options, struct error *error);

struct cash_count {
	struct currency_code currency;
	int64_t amount;
};

/*
 * Records the cash box as emptied: a collection for each currency in it, from `first_id` on. The
 * last has the count, unless that is NULL.
 */
bool store_collect(const struct store_options *options, const struct cash_count *count,
                   int64_t *first_id, struct error *error);

/* Gives a collection, which must exist, another count. The earlier ones stay on record. */
bool store_amend(const struct store_options *options, int64_t id, int64_t counted,
                 struct error *error);

/* Takes away the credit that has not been played. `amount` gets what it was. */
bool store_clear_credit(const struct store_options *options, int64_t *amount, struct error *error);

struct store_archive;
typedef void store_archiver(void *context, struct store_archive *archive);

/*
 * Writes a checked copy, beside a running cabinet or not, with any files that `add_files` gives to
 * store_archive_add(). It replaces only an older copy. If that has records which the new one lacks,
 * `kept` gets its new name; else "".
 */
bool store_backup(const char *path, const char *copy, store_archiver *add_files, void *context,
                  char kept[PATH_MAX], struct error *error);

/* Fails as file_read() does, and the backup goes on. A failure to write fails the backup. */
bool store_archive_add(struct store_archive *archive, const char *name, const char *path,
                       struct error *error);

/* Whether a backup was made with its cabinet's files, even if there were none. */
bool store_has_archive(struct store_reader *reader);

/* Visits a backup's files, or `only` that one, until the visitor fails. A name may be anything. */
typedef bool store_file_visitor(void *context, const char *name, const void *bytes, size_t size,
                                struct error *error);
bool store_each_archived_file(struct store_reader *reader, const char *only,
                              store_file_visitor *visit, void *context, struct error *error);

struct restore_report {
	char kept[PATH_MAX]; /* the new name of the old database, or "" if there was none */
	char summary[320];   /* sentences on what was kept and what was set aside */
};

/*
 * Puts a checked copy in the database's place, with its owner and mode, unless a cabinet is
 * running on it. The scores become the copy's, and the money is that of both. `copy_terms` are for
 * a copy from an older release.
 */
bool store_restore(const struct store_options *options, const char *copy,
                   const struct store_terms *copy_terms, struct restore_report *report,
                   struct error *error);
