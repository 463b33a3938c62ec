/*
 * Read-only queries, for commands. A reader needs only the right to read the database, creates
 * nothing that could lock the cabinet out, and never delays a save. All of its answers describe
 * the moment at which it was opened.
 */
#pragma once

#include "store/store.h"

struct store_reader;

struct store_reader *store_reader_open(const char *path, struct error *error);

/* For the records of an older release, if the database has not been migrated. Before any query. */
void store_reader_set_terms(struct store_reader *reader, const struct store_terms *terms);

/* Accepts NULL. */
void store_reader_close(struct store_reader *reader);

/* Zeroed if there has been none. */
bool store_latest_tournament(struct store_reader *reader, struct tournament *tournament,
                             struct error *error);
