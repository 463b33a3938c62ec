/* What the database held at one moment: read by the writer, then handed to the frame thread. */
#pragma once

#include "queue.h"
#include "store/database/db.h"

struct snapshot {
	struct ledger_view view;
	const struct queued *saved; /* the last entry that the view includes */
	uint8_t *recordings[LEDGER_MAX_TABLES];
};

/*
 * Fills in a copy of `blank`, whose tables name their games, and which has the opening balance if
 * it is loaded. `run` tells this program's rows from the rest. `today` is a business day.
 */
struct snapshot *snapshot_read(struct db *db, const struct ledger_view *blank, int64_t run,
                               const char *today);

/* Accepts NULL. */
void snapshot_destroy(struct snapshot *snapshot);
