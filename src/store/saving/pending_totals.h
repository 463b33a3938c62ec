/* What the screen shows: the database as last read, with the queued entries applied to it. */
#pragma once

#include "queue.h"

/* All but the rows that a deletion will promote, and the money of a currency that comes back. */
void pending_totals_apply(struct ledger_view *view, const struct queued *queued);

/* Stars out initials that are in a list separated by spaces or commas, in any letter case. */
void pending_totals_censor(struct ledger_view *view, const char *rude_initials);
