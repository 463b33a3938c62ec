/* What the screen shows: the database as last read, with the queued entries applied to it. */
#pragma once

#include "queue.h"

/* All but the rows that a deletion will promote, and the money of a currency that comes back. */
void pending_totals_apply(struct ledger_view *view, const struct queued *queued);
