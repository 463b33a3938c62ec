/* Writes ledger entries as rows. Writing a record twice is the same as writing it once. */
#pragma once

#include "coinop/store/store.h"
#include "db.h"
#include "timestamp.h"

#define SERIAL_SIZE 65

/* What all the records of one run of the program have in common. */
struct author {
	int64_t run;
	char serial[SERIAL_SIZE];
	char cabinet_name[256];
	int day_starts_minute;
};

struct record {
	struct ledger_entry entry;
	struct moment moment;
	char uid[33]; /* random hex digits; "" until the first attempt to write it */
};

/* The board's serial number, else the machine id, from the files under `root` ("" for /). */
void record_cabinet_serial(const char *root, char serial[SERIAL_SIZE]);

/* The first only copies. The second waits for files and randomness, before the first save. */
void author_init(struct author *author, const struct store_options *options);
void author_identify(struct author *author);

/* A save is record_begin(), any number of record_write(), then db_finish(). */
bool record_begin(struct db *db, const struct author *author);
bool record_write(struct db *db, const struct author *author, struct record *record);
