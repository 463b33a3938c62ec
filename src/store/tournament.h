/* The latest tournament, which is the only one that can be running. */
#pragma once

#include "coinop/model/ledger.h"
#include "db.h"

#define LATEST_TOURNAMENT "(SELECT max(id) FROM tournaments)"

/* Zeroed if there has been none. */
struct tournament tournament_read(struct db *db);
