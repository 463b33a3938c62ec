/* The latest tournament, which is the only one that can be running. */
#pragma once

#include "model/ledger.h"
#include "store/database/db.h"

#define LATEST_TOURNAMENT "(SELECT max(id) FROM tournaments)"

/* Zeroed if there has been none. */
struct tournament tournament_read(struct db *db);

/* Marks it as stopped if its end has come by `now`, so that it stays so if the clock goes back. */
bool tournament_end_if_due(struct db *db, const char *now);
