/* The inside of a reader, for the files that run queries on one. */
#pragma once

#include <sys/stat.h>

#include "reader.h"
#include "store/database/db.h"

struct store_reader {
	struct db db;
	struct stat when_opened;
	struct store_terms terms;
	bool is_current;
	sqlite3_stmt *held; /* has the bytes of the last play or file that was read */
};

/* The connection, which from here on shows any version of the database as the current one. */
struct db *reader_db(struct store_reader *reader);

/* Finalizes the query that was held before, and returns this one, which may be NULL. */
sqlite3_stmt *reader_hold(struct store_reader *reader, sqlite3_stmt *query);

/* db_get_error(), which also fails if the file changed under a reader that holds no lock. */
bool reader_get_error(struct store_reader *reader, struct error *error);
