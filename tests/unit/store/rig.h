/* A store on a scratch database, and an operator's plain SQL beside it. */
#pragma once

#include <sqlite3.h>

#include "store/store.h"
#include "support/scratch.h"
#include "support/unit.h"

#define RIG_DATABASE "disk/scores.db"
#define PAGE_BYTES 4096

/* Closes whatever store a failed test has left open. */
int rig_teardown(void **fixture);
#define rig_test(name) cmocka_unit_test_setup_teardown(name, scratch_setup, rig_teardown)

const char *rig_path(void);
const char *rig_sibling(const char *suffix);
struct store_options rig_options(void);

void rig_open(void);
bool rig_try_close(struct error *error);
void rig_close(void);
const struct ledger_view *rig_view(void);

/* These number the entry, submit it, and return its serial. */
uint64_t rig_submit(struct ledger_entry entry);
uint64_t rig_money(enum ledger_entry_kind kind, int slot, int64_t amount);
uint64_t rig_play(int64_t score);
uint64_t rig_initials(uint64_t play_serial, const char *initials);

/* A minute of Invaders, with a recording that is the bytes of `*score`. */
struct play_result rig_result(const int64_t *score);

/* Sleeps a moment, and fails the test once `*rounds` amounts to far too long. */
void rig_wait(int *rounds);

/* These wait for what they name, and return the view. */
const struct ledger_view *rig_loaded(void);
const struct ledger_view *rig_saved(void);
const struct ledger_view *rig_trouble(const char *trouble);
void rig_wait_for_file(const char *path);

/* Whether the view warns of anything but a scratch folder that is in memory. */
bool rig_is_troubled(void);

/* The first value of the last row of a script, on a connection of its own. */
int64_t sql_number(const char *path, const char *sql);
const char *sql_text(const char *path, const char *sql);

/* A connection that has run `sql` and stays open. */
sqlite3 *sql_hold(const char *path, const char *sql);

uint64_t file_fingerprint(const char *path);
void file_copy(const char *from, const char *to);

/* Spoils one page, such as the first of a table or index. */
void file_scribble(const char *path, int64_t offset);
int64_t sql_offset_of(const char *path, const char *table);

#define assert_sql(sql, expected) assert_string_equal(sql_text(rig_path(), sql), expected)
