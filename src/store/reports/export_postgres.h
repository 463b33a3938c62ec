/*
 * The export: the rows as COPY statements, within the one psql script that assets/postgres/ holds.
 * `begin` receives the rows; `tables`, `row_security`, `views` and `rights` make or upgrade the
 * schema; `ledger`, `cabinets` and `corrections` merge the rows.
 */
#pragma once

#include <stdio.h>

#include "reader.h"

typedef void store_progress(void *context, int64_t done, int64_t total);

/* Streams a script for psql. It is one transaction, so a part of it changes nothing. */
bool store_export_postgres(struct store_reader *reader, FILE *out, store_progress *progress,
                           void *context, struct error *error);
