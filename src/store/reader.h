/* The inside of a reader, for the files that run queries on one. */
#pragma once

#include <sys/stat.h>

#include "coinop/store/reader.h"
#include "db.h"

struct store_reader {
	struct db db;
	struct stat when_opened;
	sqlite3_stmt *found; /* holds the recording of store_find_play() */
};

/* db_get_error(), which also fails if the file changed under a reader that holds no lock. */
bool reader_get_error(struct store_reader *reader, struct error *error);
