/* How each currency of ISO 4217 is written. */
#pragma once

#include "base/error.h"

#define CURRENCY_NONE 0

/* "none", then ISO 4217 codes; a NULL ends them. A currency is a position in this list. */
extern const char *const currency_names[];

/* A code or a sign, or "" for none. */
bool currency_parse(const char *text, int *currency, struct error *error);

struct currency_style {
	int decimals;
	const char *before, *after;
};

extern const struct currency_style currency_styles[];

enum unit {
	UNIT_NONE, /* nothing is written */
	UNIT_WHOLE,
	UNIT_SMALLEST,
	UNIT_FOREIGN,
};

/* The unit that a sign such as "£" or "p" stands for. */
enum unit currency_unit_of(int currency, const char *sign);

/* The smallest units in a whole one. */
int currency_units(int currency);

bool currency_is_priced_in_thousands(int currency);
