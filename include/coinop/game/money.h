/* Amounts as people read and write them. Everywhere else money is a count of the smallest unit. */
#pragma once

#include <stdint.h>

#include "coinop/base/error.h"

#define CURRENCY_NONE 0

/* "none", then ISO 4217 codes; a NULL ends them. A currency is a position in this list. */
extern const char *const currency_names[];

/* A code or a sign, or "" for none. */
bool currency_parse(const char *text, int *currency, struct error *error);

struct money_text {
	char text[32];
};

/* "€1.50", "-€2.00", "¥100"; with no currency, "150". */
struct money_text money_text(int currency, int64_t amount);

/* The same, but "€2" for a round amount. */
struct money_text money_brief_text(int currency, int64_t amount);

/* A bare whole number is of the smallest unit. "42.50", "42,5" and "€42" need a currency. */
bool money_parse(const char *text, int currency, int64_t *amount, struct error *error);

/* A percentage of an amount, rounded as in the views. */
static inline int64_t money_share(int64_t amount, int percent)
{
	return (amount * percent + 50) / 100;
}
