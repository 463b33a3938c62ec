/*
 * What each ledger entry does to the credit. The database's triggers do the same to what is on
 * disk; this is for the entries that are still on their way there.
 */
#pragma once

#include "coinop/base/util.h"
#include "coinop/model/ledger.h"

/* Service credit is spent first, then bonus credit, then what was paid for. */
static inline struct ledger_entry credit_refund_of(const struct ledger_credit *credit,
                                                   int64_t charge)
{
	int64_t service = min_i64(charge, credit->service);

	return (struct ledger_entry){LEDGER_REFUND, .amount = charge, .service = service,
	                             .bonus = min_i64(charge - service, credit->bonus)};
}

static inline void credit_spend(struct ledger_credit *credit, int64_t amount)
{
	struct ledger_entry parts = credit_refund_of(credit, amount);

	credit->balance = max_i64(0, credit->balance - amount);
	credit->service -= parts.service;
	credit->bonus -= parts.bonus;
}

static inline void credit_apply(struct ledger_credit *credit, const struct ledger_entry *entry)
{
	switch (entry->kind) {
	case LEDGER_COIN:
		credit->balance += entry->amount + entry->bonus;
		credit->bonus += entry->bonus;
		credit->offer_paid += entry->is_towards_offer ? entry->amount : 0;
		credit->offer_bonus += entry->bonus;
		break;
	case LEDGER_SERVICE_CREDIT:
		credit->balance += entry->amount;
		credit->service += entry->amount;
		break;
	case LEDGER_REFUND:
		credit->balance += entry->amount;
		credit->service += entry->service;
		credit->bonus += entry->bonus;
		break;
	case LEDGER_CHARGE:
		credit_spend(credit, entry->amount);
		break;
	case LEDGER_CLEAR_CREDIT:
		credit_spend(credit, entry->amount);
		credit->offer_paid = credit->offer_bonus = 0;
		credit->clears++;
		break;
	case LEDGER_START:
		credit->offer_paid = credit->offer_bonus = 0;
		break;
	default:
		break;
	}
}
