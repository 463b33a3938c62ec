/*
 * The tables and views, as the steps that have built them from one release to the next. `plays` and
 * `events` are the ledger. `state`, `meters`, `tills` and `tallies` are running totals of it, so
 * that no view has to read it all; posting.c keeps them.
 */
#pragma once

/* "coin", in the header of every database of ours. */
#define SCHEMA_APPLICATION_ID 0x636f696e

/* The first version whose totals posting.c keeps. */
#define SCHEMA_FIRST_POSTED 3

/*
 * A recording whose last overflow page has been zeroed, which SQLite's integrity check passes. Such
 * a page holds over 400 bytes at any page size, and a real recording ends with a checksum.
 */
#define RECORDING_IS_ZEROED "(length(bytes) > 400 AND substr(bytes, -400) = zeroblob(400))"

struct schema {
	int version;
	const char *const *const *steps; /* steps[n], NULL-ended, leads from version n to n + 1 */
};

/*
 * A released step never changes: a new release adds one. Salvage knows a row by its columns' types
 * and order, so a step may add columns and tables, but may not drop or move a column.
 */
extern const struct schema schema_current;
