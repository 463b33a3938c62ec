/*
 * Money, and the wait for the disk. Every ledger entry leaves through here. A coin becomes credit
 * once its entry is on disk, or after CREDITS_TIMEOUT_TICKS with the warning showing.
 */
#pragma once

#include "cabinet.h"

#define CREDITS_TIMEOUT_TICKS 12

/* The entries of one tick, while they wait. */
struct pending_credit {
	uint64_t last_serial; /* 0 when it is not waiting */
	int64_t amount;
};

struct credits {
	int64_t balance;
	int64_t reserved; /* for games that have started, and whose first tick is to come */
	bool opened;      /* the ledger's opening balance has been added */
	struct ledger_totals ledger; /* as it will be with every entry made so far */

	/* Counted, but not yet entered: a tick has room for only so many entries. */
	int coins[COIN_SLOT_COUNT];
	int service_credits;

	uint64_t serial;
	uint64_t overdue_serial; /* the last that timed out */
	int batch;
	struct pending_credit batches[CREDITS_TIMEOUT_TICKS];
};

/* Takes the tick's coins. Returns whether any became credit. */
bool credits_tick(struct credits *credits, const struct cabinet_senses *senses,
                  struct cabinet_requests *requests);

/* Enters as many of the coins already counted as the requests have room for. */
void credits_enter_waiting(struct credits *credits, const struct house_rules *rules,
                           struct cabinet_requests *requests);

/* Returns the entry's serial. */
uint64_t credits_enter(struct credits *credits, struct cabinet_requests *requests,
                       struct ledger_entry entry);

bool credits_can_pay(const struct credits *credits, const struct house_rules *rules, int players);

/* Takes a game's price off the credit that shows, and returns it. The ledger is not told yet. */
int credits_reserve(struct credits *credits, const struct house_rules *rules);

/* Tells the ledger of a price that was reserved. Returns the entry that would give it back. */
struct ledger_entry credits_charge(struct credits *credits, struct cabinet_requests *requests,
                                   int price, const char *game);

/* At a start: money put in so far counts towards no further offer. */
void credits_restart_offers(struct credits *credits, struct cabinet_requests *requests);

/* What to warn of, or NULL. */
const char *credits_trouble(const struct credits *credits, const struct ledger_view *ledger);

/* All is on disk, or else the warning shows: the screen may move on. */
bool credits_is_settled(const struct credits *credits, const struct ledger_view *ledger);

/* "FREE PLAY", "CREDITS 2", "CREDITS 1 1/2". */
void credits_describe(const struct credits *credits, const struct house_rules *rules, char *out,
                      size_t size);
