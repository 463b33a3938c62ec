/* Amounts as people read and write them. Everywhere else money is a count of the smallest unit. */
#pragma once

#include <stdint.h>

#include "currency.h"

/* Of a price, a coin or an offer. It is a million rupiah, which have two decimal places. */
#define MONEY_MOST 100000000

struct money_text {
	char text[32];
};

/* "€1.50", "-€2.00", "¥100"; with no currency, "150". */
struct money_text money_text(int currency, int64_t amount);

/* The same, but "€2" for a round amount. */
struct money_text money_brief_text(int currency, int64_t amount);

/* So many whole units: "£3" for 3. */
struct money_text money_whole_text(int currency, int64_t wholes);

/* Whether it is too little for a price, so that whoever wrote the bare number meant whole units. */
bool money_is_tiny(int currency, int64_t amount);

/*
 * A bare whole number is of the smallest unit. "42.50", "42,5", "50p", "42 €" and "¥1,000" need a
 * currency, and a sign must be that one's. "1,250" is refused where it could mean two things.
 */
bool money_parse(const char *text, int currency, int64_t *amount, struct error *error);
