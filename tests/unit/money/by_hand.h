/* The books as a careful owner would keep them on paper, to hold the database against. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define CURRENCY_COUNT 3
#define MOST_COLLECTIONS 200

extern const char *const currency_codes[CURRENCY_COUNT];

struct collected {
	int currency;
	int64_t id, expected, counted, first_counted; /* a count is -1 if there was none */
	int64_t due;                                  /* to the venue, in hundredths */
	int percent, amendments;
	uint64_t statement; /* a hash of what no amendment changes; 0 until it is first read */
};

struct by_hand {
	int64_t paid, bonus, service, played, cleared; /* credit, in any currency */
	int64_t offer_paid, offer_bonus;
	int64_t coins, charged_plays;
	int currency; /* of the credit */
	struct {
		int64_t takings, cash_box, due, unshared, collected_due;
	} tills[CURRENCY_COUNT];
	int collection_count;
	struct collected collections[MOST_COLLECTIONS];
};

int64_t by_hand_credit(const struct by_hand *books);
void by_hand_coin(struct by_hand *books, int64_t amount, int percent);

/* The count, or -1, is of `currency` if the box has any. The ids follow on from `first_id`. */
void by_hand_collect(struct by_hand *books, int64_t first_id, int currency, int64_t counted,
                     int percent);

/* Fails the test unless the views and every statement agree with the books. */
void by_hand_check(struct by_hand *books, const char *path);
