/* What the screen shows: the database as last read, with the queued entries applied to it. */
#pragma once

#include "queue.h"

/* All but `paid_credits`, which waits for the disk, and the rows that a deletion will promote. */
void pending_totals_apply(struct ledger_view *view, const struct queued *queued);

/* Stars out initials that are in a list separated by spaces or commas, in any letter case. */
void pending_totals_censor(struct ledger_view *view, const char *rude_initials);
