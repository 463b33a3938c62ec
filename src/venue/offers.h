/*
 * Offers such as "100:3 200:7": money put in since the last start, and the plays that it buys in
 * all. What they give beyond the price of a play is bonus credit, which is never takings.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "money.h"

#define OFFERS_MAX 4
#define OFFER_MOST_PLAYS 99

struct coin_offer {
	int money, plays;
};

struct offers {
	int count;
	struct coin_offer list[OFFERS_MAX]; /* the cheapest first */
};

/* "100:3 200:7" or "3 for £1, 7 for £2"; "" has no offers. Bad text changes nothing. */
bool offers_parse(const char *text, int currency, struct offers *offers, struct error *error);

/* The one standard spelling. */
void offers_format(const struct offers *offers, char *out, size_t size);

/* Puts one in its place, unless it contradicts another or there is no room. */
bool offers_add(struct offers *offers, struct coin_offer offer, struct error *error);

/* One counts only if it costs at least a play, and gives more than its money would buy. */
bool offers_is_bargain(struct coin_offer offer, int price);

/* The credit that the offers add to so much money. They repeat, and they combine. */
int64_t offers_bonus(const struct offers *offers, int price, int64_t paid);
