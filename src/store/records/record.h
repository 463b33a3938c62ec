/* Writes ledger entries as rows. Writing a record twice is the same as writing it once. */
#pragma once

#include "store/database/db.h"
#include "store/store.h"
#include "timestamp.h"

#define SERIAL_SIZE 65
#define UID_SIZE 33

/* What all the records of one run of the program have in common. */
struct author {
	int64_t run;
	char serial[SERIAL_SIZE];
	char cabinet_name[256];
	int day_starts_minute;
};

struct record {
	struct ledger_entry entry;
	char uid[UID_SIZE]; /* "" until the first attempt to write it */
};

/* The columns that every kind of record has, as ?1 to ?6. */
#define COMMON_NAMES "uid, cabinet, at, clock_synced, day"
#define COMMON_PLACES "?1, (SELECT id FROM cabinets WHERE serial = ?2 AND name = ?3), ?4, ?5, ?6"
#define STAMP_VALUES(uid, stamp)                                                                   \
	DB_TEXT(uid), DB_TEXT((stamp)->author->serial), DB_TEXT((stamp)->author->cabinet_name),    \
		DB_TEXT((stamp)->at.text), DB_INT((stamp)->clock_synced),                          \
		DB_TEXT((stamp)->day.text)

struct stamp {
	const struct author *author;
	struct timestamp_text at, day;
	bool clock_synced;
};

struct stamp record_stamp(const struct author *author, struct moment moment);

/* Random hex digits. */
void record_make_uid(char uid[UID_SIZE]);

/* The board's serial number, else the machine id, from the files under `root` ("" for /). */
void record_cabinet_serial(const char *root, char serial[SERIAL_SIZE]);

/* The first only copies. The second waits for files and randomness, before the first save. */
void author_init(struct author *author, const struct store_options *options);
void author_identify(struct author *author);

/* A save is record_begin(), any number of record_write(), then db_finish(). */
bool record_begin(struct db *db, const struct author *author);
bool record_write(struct db *db, const struct stamp *stamp, struct record *record);
