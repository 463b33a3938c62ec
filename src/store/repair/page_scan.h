/*
 * Reads rows straight from the leaf pages of a damaged SQLite file and its WAL, as laid out in
 * https://www.sqlite.org/fileformat2.html. SQLite reaches a row only through the header, the
 * schema and every page above it; this needs none of them. In return it cannot tell which table a
 * row is from, and it gives each version of a row that it meets, the oldest first. It learns the
 * size of a page from the pages too.
 */
#pragma once

#include "store/database/db.h"

#define SCANNED_MAX_VALUES 40

struct scanned_row {
	bool has_rowid; /* false in an index, or in a table WITHOUT ROWID */
	int count;
	struct db_value values[1 + SCANNED_MAX_VALUES + 1]; /* the rowid, `count` values, the end */
};

typedef void scanned_row_visitor(void *context, const struct scanned_row *row);

/* Passes over whatever is absent, unreadable or malformed. False only without memory. */
bool page_scan(const char *path, scanned_row_visitor *visit, void *context);
