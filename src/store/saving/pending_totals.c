#include "pending_totals.h"

#include "ledger/rules.h"
#include "ledger/tables.h"

static void collect(struct ledger_view *view, const struct ledger_entry *entry)
{
	const struct ledger_totals *till = ledger_counted_till(view, entry->currency);

	view->last_collection = (struct ledger_collection){
		true, ledger_currency(till, entry->currency), till->cash_box,
		entry->is_counted ? entry->amount : till->cash_box};
	view->other_till.cash_box = 0;
}

void pending_totals_apply(struct ledger_view *view, const struct queued *queued)
{
	const struct ledger_entry *entry = &queued->record.entry;

	if (entry->kind == LEDGER_COLLECT)
		collect(view, entry);
	else if (entry->kind == LEDGER_AMEND)
		view->last_collection.counted = entry->amount;
	else if (entry->kind == LEDGER_NEW_SEASON)
		view->season++;

	struct ledger_counters today = ledger_post_entry(&view->totals, entry);
	ledger_add_counts(&view->days[0].counters, &today);
	ledger_apply_to_tables(view, entry, queued->recording);
}
