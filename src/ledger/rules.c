#include "rules.h"

#include <string.h>

#include "base/time_units.h"
#include "coinop/base/util.h"

struct ledger_entry ledger_refund_of(const struct ledger_credit *credit, int64_t charge)
{
	int64_t service = min_i64(charge, credit->service);

	return (struct ledger_entry){LEDGER_REFUND, .amount = charge, .service = service,
	                             .bonus = min_i64(charge - service, credit->bonus)};
}

static int64_t paid_part(const struct ledger_entry *refund)
{
	return refund->amount - refund->service - refund->bonus;
}

static enum funding funding_of(const struct ledger_entry *refund)
{
	if (refund->service > 0)
		return FUNDING_SERVICE;
	return refund->bonus > 0 ? FUNDING_BONUS : FUNDING_PAID;
}

/* Any bonus credit at all makes a bonus play, so it is counted in plays rounded up. */
int ledger_bonus_credits(const struct ledger_credit *credit, int64_t bonus, int price)
{
	int64_t before = credit->bonus + price - 1;

	return (int)((before + bonus) / price - before / price);
}

/* Money with no currency is of whichever is named first. */
bool ledger_is_other_currency(const struct ledger_totals *totals, struct currency_code currency)
{
	return *currency.text && *totals->currency.text &&
	       strcmp(currency.text, totals->currency.text) != 0;
}

bool ledger_needs_change_of_currency(const struct ledger_totals *totals,
                                     const struct ledger_event *event)
{
	return (event->kind == EVENT_COIN || event->kind == EVENT_SERVICE) &&
	       ledger_is_other_currency(totals, event->currency);
}

struct currency_code ledger_currency(const struct ledger_totals *totals,
                                     struct currency_code setting)
{
	bool has_cash = totals->cash_box > 0 && *totals->currency.text;

	return has_cash || !*setting.text ? totals->currency : setting;
}

const struct ledger_totals *ledger_counted_till(const struct ledger_view *view,
                                                struct currency_code wanted)
{
	const struct ledger_totals *other = &view->other_till;
	bool is_wanted = strcmp(other->currency.text, wanted.text) == 0;

	return other->cash_box > 0 && (is_wanted || view->totals.cash_box == 0) ? other
	                                                                        : &view->totals;
}

static int coin_events(const struct ledger_entry *coin, struct ledger_event *events)
{
	int count = 0;

	events[count++] = (struct ledger_event){EVENT_COIN, coin->amount, .slot = coin->slot,
	                                        .venue_percent = coin->venue_percent};
	if (coin->is_towards_offer)
		events[count++] = (struct ledger_event){EVENT_OFFER, .amount = coin->amount};
	if (coin->bonus > 0)
		events[count++] = (struct ledger_event){EVENT_BONUS, coin->bonus,
		                                        .credits = coin->bonus_credits};
	return count;
}

static int refund_events(const struct ledger_entry *refund, struct ledger_event *events)
{
	const struct ledger_event parts[] = {
		{EVENT_REFUND, paid_part(refund), .earnings = -paid_part(refund)},
		{EVENT_REFUND_BONUS, .amount = refund->bonus},
		{EVENT_REFUND_SERVICE, .amount = refund->service},
	};
	int count = 0;

	for (int i = 0; i < ARRAY_LEN(parts); i++) {
		if (parts[i].amount > 0)
			events[count++] = parts[i];
	}
	events[0].funding = funding_of(refund);
	return count;
}

static struct ledger_event charge_event(const struct ledger_credit *credit, int64_t amount)
{
	struct ledger_entry parts = ledger_refund_of(credit, amount);

	return (struct ledger_event){EVENT_CHARGE, amount, .funding = funding_of(&parts),
	                             .earnings = paid_part(&parts)};
}

static int only(struct ledger_event *events, enum event_kind kind, int64_t amount)
{
	events[0] = (struct ledger_event){kind, .amount = amount};
	return 1;
}

static int list_events(const struct ledger_totals *totals, const struct ledger_entry *entry,
                       struct ledger_event *events)
{
	switch (entry->kind) {
	case LEDGER_COIN:
		return coin_events(entry, events);
	case LEDGER_REFUND:
		return refund_events(entry, events);
	case LEDGER_CHARGE:
		events[0] = charge_event(&totals->credit, entry->amount);
		return 1;
	case LEDGER_SERVICE_CREDIT:
		return only(events, EVENT_SERVICE, entry->amount);
	case LEDGER_CLEAR_CREDIT:
		return only(events, EVENT_CLEAR, min_i64(entry->amount, totals->credit.balance));
	case LEDGER_START:
		return only(events, EVENT_START, 0);
	case LEDGER_COLLECT:
		return only(events, EVENT_COLLECT, totals->cash_box);
	case LEDGER_AMEND:
		return only(events, EVENT_AMEND, entry->amount);
	case LEDGER_RESET_COUNTERS:
		return only(events, EVENT_RESET, 0);
	case LEDGER_NEW_SEASON:
		return only(events, EVENT_SEASON, 0);
	default:
		return 0;
	}
}

int ledger_events(const struct ledger_totals *totals, const struct ledger_entry *entry,
                  struct ledger_event events[LEDGER_MAX_EVENTS])
{
	struct currency_code currency = *entry->currency.text ? entry->currency : totals->currency;
	int count = list_events(totals, entry, events);

	if (entry->kind == LEDGER_COLLECT)
		currency = ledger_currency(totals, entry->currency);
	for (int i = 0; i < count; i++)
		events[i].currency = currency;
	return count;
}

/* They called a play paid if any of its price was, and their counters are to stay as they were. */
void ledger_complete_old_event(const struct ledger_totals *totals, int venue_percent,
                               enum event_kind previous, struct ledger_event *event)
{
	if (event->kind == EVENT_COIN)
		event->venue_percent = venue_percent;
	if (event->kind == EVENT_CHARGE)
		*event = charge_event(&totals->credit, event->amount);
	if (event->kind == EVENT_REFUND)
		event->earnings = -event->amount;
	if (event->kind == EVENT_REFUND_BONUS && previous != EVENT_REFUND)
		event->funding = FUNDING_BONUS;
	if (event->kind == EVENT_REFUND_SERVICE && previous != EVENT_REFUND &&
	    previous != EVENT_REFUND_BONUS)
		event->funding = FUNDING_SERVICE;
	if (event->earnings != 0)
		event->funding = FUNDING_PAID;
	if (event->kind == EVENT_BONUS)
		*event = (struct ledger_event){EVENT_BONUS, event->amount, .credits = event->slot};
	event->currency = totals->currency;
}

bool ledger_changes_credit(enum event_kind kind)
{
	return kind <= EVENT_CLEAR && kind != EVENT_OFFER;
}

struct ledger_counters ledger_event_counts(const struct ledger_event *event)
{
	struct ledger_counters counts = {.service_credits = event->kind == EVENT_SERVICE,
	                                 .bonus_credits = event->credits};

	if (event->kind == EVENT_COIN) {
		counts.coins[event->slot == 2] = 1;
		counts.takings = event->amount;
	}
	if (event->funding == FUNDING_PAID)
		counts.paid_credits = event->kind == EVENT_CHARGE ? 1 : -1;
	return counts;
}

struct ledger_counters ledger_play_counts(int64_t ticks)
{
	return (struct ledger_counters){
		.plays = 1, .play_seconds = (ticks + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND};
}

void ledger_add_counts(struct ledger_counters *counters, const struct ledger_counters *counts)
{
	for (int slot = 0; slot < COIN_SLOT_COUNT; slot++)
		counters->coins[slot] += counts->coins[slot];
	counters->takings += counts->takings;
	counters->service_credits += counts->service_credits;
	counters->bonus_credits += counts->bonus_credits;
	counters->plays += counts->plays;
	counters->play_seconds += counts->play_seconds;

	/* A refund may be of a charge from before these counters began. */
	counters->paid_credits = max_i64(0, counters->paid_credits + counts->paid_credits);
}

static void spend(struct ledger_credit *credit, int64_t amount)
{
	struct ledger_entry parts = ledger_refund_of(credit, amount);

	credit->balance = max_i64(0, credit->balance - amount);
	credit->service -= parts.service;
	credit->bonus -= parts.bonus;
}

static void post_to_credit(struct ledger_credit *credit, enum event_kind kind, int64_t amount)
{
	if (kind == EVENT_CHARGE || kind == EVENT_CLEAR)
		spend(credit, amount);
	else if (ledger_changes_credit(kind))
		credit->balance += amount;

	if (kind == EVENT_SERVICE || kind == EVENT_REFUND_SERVICE)
		credit->service += amount;
	if (kind == EVENT_BONUS || kind == EVENT_REFUND_BONUS)
		credit->bonus += amount;
	credit->clears += kind == EVENT_CLEAR;

	if (kind == EVENT_OFFER)
		credit->offer_paid += amount;
	if (kind == EVENT_BONUS)
		credit->offer_bonus += amount;
	if (kind == EVENT_START || kind == EVENT_CLEAR)
		credit->offer_paid = credit->offer_bonus = 0;
}

static void post_to_cash_box(struct ledger_totals *totals, const struct ledger_event *event)
{
	if (event->kind == EVENT_COIN) {
		totals->cash_box += event->amount;
		totals->venue_due += event->amount * max_int(event->venue_percent, 0);
		totals->unshared += event->venue_percent == NO_SHARE ? event->amount : 0;
	} else if (event->kind == EVENT_COLLECT) {
		totals->cash_box = totals->venue_due = totals->unshared = 0;
	}
}

int64_t ledger_venue_ppm(const struct ledger_totals *totals, int percent)
{
	int64_t due = totals->venue_due + totals->unshared * max_int(percent, 0);

	if (totals->cash_box <= 0)
		return max_int(percent, 0) * PPM / 100;
	return (due * (PPM / 100) + totals->cash_box / 2) / totals->cash_box;
}

void ledger_change_currency(struct ledger_totals *totals, struct currency_code currency)
{
	totals->currency = currency;
	totals->cash_box = totals->venue_due = totals->unshared = 0;
	totals->lifetime.takings = totals->since_reset.takings = 0;

	/* A cabinet that saw these totals has cleared it already, on the record. */
	if (totals->credit.balance > 0)
		post_to_credit(&totals->credit, EVENT_CLEAR, totals->credit.balance);
}

void ledger_post(struct ledger_totals *totals, const struct ledger_event *event)
{
	struct ledger_counters counts = ledger_event_counts(event);

	if (ledger_needs_change_of_currency(totals, event))
		ledger_change_currency(totals, event->currency);
	if (!*totals->currency.text)
		totals->currency = event->currency;

	post_to_credit(&totals->credit, event->kind, event->amount);
	post_to_cash_box(totals, event);
	ledger_add_counts(&totals->lifetime, &counts);
	ledger_add_counts(&totals->since_reset, &counts);
	if (event->kind == EVENT_RESET)
		totals->since_reset = (struct ledger_counters){0};
}

struct ledger_counters ledger_post_entry(struct ledger_totals *totals,
                                         const struct ledger_entry *entry)
{
	struct ledger_event events[LEDGER_MAX_EVENTS];
	struct ledger_counters day = {0};
	int count = ledger_events(totals, entry, events);

	if (entry->kind == LEDGER_PLAY) {
		day = ledger_play_counts(entry->play.ticks);
		ledger_add_counts(&totals->lifetime, &day);
		ledger_add_counts(&totals->since_reset, &day);
	}
	for (int i = 0; i < count; i++) {
		struct ledger_counters counts = ledger_event_counts(&events[i]);

		ledger_post(totals, &events[i]);
		ledger_add_counts(&day, &counts);
	}
	return day;
}
