/*
 * Opens the database for the commands that print the ledger's money, which keeps the currency that
 * it was taken in.
 */
#pragma once

#include "app/cli/invocation.h"
#include "store/reports/report.h"

struct store_terms books_terms(const struct settings *settings);

/* For the records of an older release: the settings in that backup, or failing those ours. */
struct store_terms books_terms_of(struct store_reader *reader, const struct invocation *invocation);

/* Opens the invocation's database with those terms. */
struct store_reader *books_open(const struct invocation *invocation, struct error *error);

/* Reads reports of these kinds, which the caller destroys whatever the outcome. */
bool books_read(const struct invocation *invocation, const struct report_filter *filter,
                const enum report_kind *kinds, struct report *reports, int count,
                struct error *error);
void books_destroy(struct report *reports, int count);

/* Sets the error for a collection that is not there, which for 0 is any. Returns false. */
bool books_no_collection(const struct invocation *invocation, int64_t id, struct error *error);

/* By the row's column `currency`. */
struct money_text books_money(const struct report *report, int row, const char *name);

/* A row's currency. Money with none is of the one that is set. */
int books_currency(const struct report *report, int row, const struct invocation *invocation);
