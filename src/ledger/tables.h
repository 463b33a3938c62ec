/* The score tables in memory: which plays they take, and in what order. */
#pragma once

#include "model/ledger.h"

/* Returns its place, or LEDGER_TABLE_ROWS for none. A tie goes to the earlier score. */
int ledger_insert_row(struct score_table *table, struct score_row row);

bool ledger_table_takes(const struct score_table *table, const struct play_result *play);

/* Gives the view a table for the challenge that a play is of, if it needs one. */
void ledger_open_challenge(struct ledger_view *view, const struct play_result *play);

/* A table that the entry's play heads points to `recording`, which may be NULL. */
void ledger_apply_to_tables(struct ledger_view *view, const struct ledger_entry *entry,
                            const uint8_t *recording);

/* Stars out initials that are in a list separated by spaces or commas, in any letter case. */
void ledger_censor(struct ledger_view *view, const char *rude_initials);
