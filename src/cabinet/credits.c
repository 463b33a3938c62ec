#include "credits.h"

#include <inttypes.h>

#include "coinop/base/text.h"
#include "ledger/rules.h"

/* The rest of a tick's room is kept for plays and charges. */
#define MOST_COINS_A_TICK (CABINET_MAX_ENTRIES / 2)

/* Credit may be cleared by a command too, so the ledger says what is left, waiting coins and all.
 */
static void follow_ledger(struct credits *credits, const struct ledger_totals *totals)
{
	const struct ledger_credit *credit = &totals->credit;

	if (credit->clears != credits->ledger.credit.clears) {
		credits->reserved = min_i64(credits->reserved, credit->balance);
		credits->balance = credit->balance - credits->reserved;
		for (int i = 0; i < CREDITS_TIMEOUT_TICKS; i++)
			credits->batches[i].amount = 0;
	}
	credits->ledger = *totals;
}

uint64_t credits_enter(struct credits *credits, struct cabinet_requests *requests,
                       struct ledger_entry entry)
{
	struct pending_credit *batch = &credits->batches[credits->batch];
	struct ledger_totals after = credits->ledger;

	entry.serial = ++credits->serial;
	requests->entries[requests->entry_count++] = entry;
	batch->last_serial = entry.serial;
	if (entry.kind == LEDGER_COIN || entry.kind == LEDGER_SERVICE_CREDIT)
		batch->amount += entry.amount + entry.bonus;
	else if (entry.kind == LEDGER_REFUND)
		batch->amount += entry.amount;
	ledger_post_entry(&after, &entry);
	follow_ledger(credits, &after);
	return entry.serial;
}

/* Batches make a ring with a place for each tick of the timeout: the one reused next is overdue. */
static bool grant_credit(struct credits *credits, uint64_t durable_serial)
{
	int64_t before = credits->balance;

	credits->batch = (credits->batch + 1) % CREDITS_TIMEOUT_TICKS;
	for (int i = 0; i < CREDITS_TIMEOUT_TICKS; i++) {
		struct pending_credit *batch = &credits->batches[i];

		if (batch->last_serial > durable_serial) {
			if (i != credits->batch)
				continue;
			credits->overdue_serial = batch->last_serial;
		}
		credits->balance += batch->amount;
		*batch = (struct pending_credit){0};
	}
	return credits->balance > before;
}

static bool has_room(const struct cabinet_requests *requests)
{
	return requests->entry_count < MOST_COINS_A_TICK;
}

/* The bonus is what the offers give for all the money since the last start, less what they gave. */
static struct ledger_entry coin_entry(const struct ledger_credit *credit,
                                      const struct house_rules *rules, int slot)
{
	int64_t amount = rules->slot_values[slot], paid = credit->offer_paid + amount;
	int64_t due = offers_bonus(&rules->offers, rules->price, paid);
	int64_t bonus = max_i64(0, due - credit->offer_bonus);

	return (struct ledger_entry){
		.kind = LEDGER_COIN,
		.slot = slot + 1,
		.amount = amount,
		.bonus = bonus,
		.bonus_credits = ledger_bonus_credits(credit, bonus, rules->price),
		.currency = currency_code(rules->currency),
		.venue_percent = house_rules_share(rules),
		.is_towards_offer = rules->offers.count > 0,
	};
}

static void clear_other_currency(struct credits *credits, const struct house_rules *rules,
                                 struct cabinet_requests *requests)
{
	const struct ledger_credit *credit = &credits->ledger.credit;

	if (ledger_is_other_currency(&credits->ledger, currency_code(rules->currency)) &&
	    (credit->balance > 0 || credit->offer_paid > 0))
		credits_enter(
			credits, requests,
			(struct ledger_entry){LEDGER_CLEAR_CREDIT, .amount = credit->balance});
}

void credits_enter_waiting(struct credits *credits, const struct house_rules *rules,
                           struct cabinet_requests *requests)
{
	if (credits->coins[0] || credits->coins[1] || credits->service_credits)
		clear_other_currency(credits, rules, requests);
	for (int slot = 0; slot < COIN_SLOT_COUNT; slot++) {
		for (; credits->coins[slot] > 0 && has_room(requests); credits->coins[slot]--)
			credits_enter(credits, requests,
			              coin_entry(&credits->ledger.credit, rules, slot));
	}
	for (; credits->service_credits > 0 && has_room(requests); credits->service_credits--)
		credits_enter(credits, requests,
		              (struct ledger_entry){.kind = LEDGER_SERVICE_CREDIT,
		                                    .amount = rules->price,
		                                    .currency = currency_code(rules->currency)});
}

bool credits_tick(struct credits *credits, const struct cabinet_senses *senses,
                  struct cabinet_requests *requests)
{
	bool granted = grant_credit(credits, senses->ledger->durable_serial);

	if (senses->ledger->loaded && !credits->opened) {
		credits->balance += senses->ledger->opening_balance;
		credits->opened = true;
	}
	follow_ledger(credits, &senses->ledger->totals);
	for (int slot = 0; slot < COIN_SLOT_COUNT; slot++)
		credits->coins[slot] += senses->panel.coins[slot];
	credits->service_credits += senses->panel.service_credits;
	credits_enter_waiting(credits, senses->rules, requests);
	return granted;
}

bool credits_can_pay(const struct credits *credits, const struct house_rules *rules, int players)
{
	return rules->free_play || credits->balance >= (int64_t)rules->price * players;
}

int credits_reserve(struct credits *credits, const struct house_rules *rules)
{
	int price = rules->free_play ? 0 : rules->price;

	credits->balance -= price;
	credits->reserved += price;
	return price;
}

struct ledger_entry credits_charge(struct credits *credits, struct cabinet_requests *requests,
                                   int price, const char *game)
{
	/* A game whose price has been cleared meanwhile is played all the same. */
	int64_t amount = min_i64(price, credits->reserved);
	struct ledger_entry charge = {LEDGER_CHARGE, .amount = amount};
	struct ledger_entry refund = ledger_refund_of(&credits->ledger.credit, amount);

	text_copy(charge.play.game, sizeof(charge.play.game), game);
	refund.play = charge.play;
	refund.currency = credits->ledger.currency;
	credits->reserved -= amount;
	if (amount > 0)
		credits_enter(credits, requests, charge);
	return refund;
}

void credits_restart_offers(struct credits *credits, struct cabinet_requests *requests)
{
	if (credits->ledger.credit.offer_paid > 0)
		credits_enter(credits, requests, (struct ledger_entry){.kind = LEDGER_START});
}

const char *credits_trouble(const struct credits *credits, const struct ledger_view *ledger)
{
	if (*ledger->trouble)
		return ledger->trouble;
	return ledger->durable_serial < credits->overdue_serial ? "SLOW DISK" : NULL;
}

bool credits_is_settled(const struct credits *credits, const struct ledger_view *ledger)
{
	return ledger->durable_serial >= credits->serial || credits_trouble(credits, ledger);
}

void credits_describe(const struct credits *credits, const struct house_rules *rules, char *out,
                      size_t size)
{
	int64_t whole = credits->balance / rules->price;
	int part = (int)(credits->balance % rules->price);
	int unit = gcd_int(rules->price, part);

	text_copy(out, size, rules->free_play ? "FREE PLAY" : "CREDITS");
	if (!rules->free_play && (whole || !part))
		text_append(out, size, " %" PRId64, whole);
	if (!rules->free_play && part)
		text_append(out, size, " %d/%d", part / unit, rules->price / unit);
}
