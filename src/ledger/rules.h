/*
 * The rules of credit: which events an entry makes, and what each does to the totals. The cabinet,
 * the preview of entries that wait for the disk, and the database all count by these alone.
 *
 * Service credit is spent first, then bonus credit, then what was paid for, and a play goes by the
 * first of these that it spends. Credit is never carried from one currency into another.
 */
#pragma once

#include "model/ledger.h"

#define LEDGER_MAX_EVENTS 3 /* of one entry */
#define PPM INT64_C(1000000)

enum event_kind {
	EVENT_COIN,
	EVENT_OFFER, /* `amount` of the coin before it counts towards an offer */
	EVENT_BONUS,
	EVENT_SERVICE,
	EVENT_CHARGE,
	EVENT_REFUND, /* these three are the parts of a price that is given back */
	EVENT_REFUND_BONUS,
	EVENT_REFUND_SERVICE,
	EVENT_CLEAR,
	EVENT_START,
	EVENT_COLLECT, /* `amount` is what the cash box should have held */
	EVENT_AMEND,
	EVENT_RESET,
	EVENT_SEASON,
};

enum funding {
	FUNDING_NONE,
	FUNDING_PAID,
	FUNDING_BONUS,
	FUNDING_SERVICE,
};

/* All that the rules decide is kept in it, so it counts the same whenever it is counted again. */
struct ledger_event {
	enum event_kind kind;
	int64_t amount;
	struct currency_code currency;
	int slot, venue_percent; /* of a coin */
	int credits;             /* the plays that a bonus gave */
	enum funding funding;    /* of a charge, and of the first part of its refund */
	int64_t earnings;        /* the coins that a charge spent; less than 0 for their refund */
};

/* The events of an entry that comes after these totals. Returns how many. */
int ledger_events(const struct ledger_totals *totals, const struct ledger_entry *entry,
                  struct ledger_event events[LEDGER_MAX_EVENTS]);

/*
 * Fills in what releases 1 and 2 did not store of an event that comes after these totals, and
 * straight after one of the kind `previous`.
 */
void ledger_complete_old_event(const struct ledger_totals *totals, int venue_percent,
                               enum event_kind previous, struct ledger_event *event);

bool ledger_changes_credit(enum event_kind kind);

/* What each adds to any counters. */
struct ledger_counters ledger_event_counts(const struct ledger_event *event);
struct ledger_counters ledger_play_counts(int64_t ticks);
void ledger_add_counts(struct ledger_counters *counters, const struct ledger_counters *counts);

/* Whether money in this currency must be kept apart from that of the totals. */
bool ledger_is_other_currency(const struct ledger_totals *totals, struct currency_code currency);

/* New credit may take the totals into another currency, whose money then starts from nothing. */
bool ledger_needs_change_of_currency(const struct ledger_totals *totals,
                                     const struct ledger_event *event);
void ledger_change_currency(struct ledger_totals *totals, struct currency_code currency);

/* The currency of the cash box, on a cabinet that is set to `setting`. */
struct currency_code ledger_currency(const struct ledger_totals *totals,
                                     struct currency_code setting);

/* Of a box with two currencies, the one that gets the count: `wanted`, if it has any cash. */
const struct ledger_totals *ledger_counted_till(const struct ledger_view *view,
                                                struct currency_code wanted);

void ledger_post(struct ledger_totals *totals, const struct ledger_event *event);

/* Posts any entry, and returns what it adds to its day. */
struct ledger_counters ledger_post_entry(struct ledger_totals *totals,
                                         const struct ledger_entry *entry);

/*
 * The venue's part of the cash box, in millionths. Each coin is split as was agreed when it came
 * in, and by `percent`, which may be NO_SHARE too, if nothing was.
 */
int64_t ledger_venue_ppm(const struct ledger_totals *totals, int percent);

/* The entry that would give a charge back, if that were made now. */
struct ledger_entry ledger_refund_of(const struct ledger_credit *credit, int64_t charge);

/* How many more plays count as bonus plays if so much bonus credit is given now. */
int ledger_bonus_credits(const struct ledger_credit *credit, int64_t bonus, int price);
