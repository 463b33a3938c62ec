/*
 * What an operator does to a database from the command line. Each call works on this thread and
 * waits for the disk. None creates a database where there is none, except a restore and the start
 * of a tournament.
 */
#pragma once

#include <limits.h>

#include "coinop/store/reader.h"
#include "coinop/store/store.h"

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

/* Records the cash box as emptied. `counted` is NULL if it was not. `id` gets the collection's. */
bool store_collect(const struct store_options *options, const int64_t *counted, int venue_percent,
                   int64_t *id, struct error *error);

/* Takes away the credit that has not been played. `amount` gets what it was. */
bool store_clear_credit(const struct store_options *options, int64_t *amount, struct error *error);

/* Writes a checked copy, beside a running cabinet or not. It replaces only an older copy. */
bool store_backup(const char *path, const char *copy, struct error *error);

/* The same, with the files that `add_files` gives to store_archive_add(). */
struct store_archive;
typedef void store_archiver(void *context, struct store_archive *archive);
bool store_backup_with_files(const char *path, const char *copy, store_archiver *add_files,
                             void *context, struct error *error);

/* Fails as file_read() does, and the backup goes on. A failure to write fails the backup. */
bool store_archive_add(struct store_archive *archive, const char *name, const char *path,
                       struct error *error);

/* Visits the files in a backup until the visitor fails. Their names may be anything. */
typedef bool store_file_visitor(void *context, const char *name, const void *bytes, size_t size,
                                struct error *error);
bool store_each_archived_file(struct store_reader *reader, store_file_visitor *visit, void *context,
                              struct error *error);

/*
 * Puts a checked copy in the database's place, with its owner and mode, unless a cabinet is
 * running on it. `kept` gets the new name of the old database, or "" if there was none.
 */
bool store_restore(const char *path, const char *copy, char kept[PATH_MAX], struct error *error);
