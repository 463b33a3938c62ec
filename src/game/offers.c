#include "coinop/game/offers.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "coinop/base/text.h"

#define BETWEEN_OFFERS " \t,;"
#define EXAMPLE "100:3 200:7"

bool offers_add(struct offers *offers, struct coin_offer offer, struct error *error)
{
	int place = 0;

	for (int i = 0; i < offers->count; i++) {
		struct coin_offer other = offers->list[i];

		if (other.money == offer.money)
			return error_set(error, "has two offers for %d; keep one", offer.money);
		if (other.plays == offer.plays ||
		    (other.money < offer.money) != (other.plays < offer.plays))
			return error_set(error,
			                 "has %d:%d and %d:%d, so more money buys no more; give "
			                 "the plays in all, as in " EXAMPLE,
			                 other.money, other.plays, offer.money, offer.plays);
		place += other.money < offer.money;
	}
	if (offers->count == OFFERS_MAX)
		return error_set(error, "has more offers than %d", OFFERS_MAX);
	for (int i = offers->count++; i > place; i--)
		offers->list[i] = offers->list[i - 1];
	offers->list[place] = offer;
	return true;
}

static bool take_word(const char **at, const char *word)
{
	const char *start = *at + strspn(*at, " \t");

	if (strncasecmp(start, word, strlen(word)) != 0)
		return false;
	*at = start + strlen(word);
	return true;
}

static bool take_number(const char **at, int64_t *number)
{
	char *end;

	*at += strspn(*at, " \t");
	if (!isdigit((unsigned char)**at))
		return false;
	*number = strtoll(*at, &end, 10);
	*at = end;
	return true;
}

static void skip_plays(const char **at)
{
	if (!take_word(at, "plays"))
		take_word(at, "play");
}

/* "100:3", "100 = 3 plays" or "3 for 100". */
static bool take_offer(const char **at, int64_t *money, int64_t *plays)
{
	int64_t first;

	if (!take_number(at, &first))
		return false;
	if (take_word(at, ":") || take_word(at, "=")) {
		*money = first;
		if (!take_number(at, plays))
			return false;
		skip_plays(at);
	} else {
		*plays = first;
		skip_plays(at);
		if (!take_word(at, "for") || !take_number(at, money))
			return false;
	}
	return strchr(BETWEEN_OFFERS, **at);
}

bool offers_parse(const char *text, struct offers *offers, struct error *error)
{
	struct offers parsed = {0};
	int64_t money, plays;

	for (const char *at = text; *(at += strspn(at, BETWEEN_OFFERS));) {
		if (!take_offer(&at, &money, &plays))
			return error_set(error,
			                 "is not a list of MONEY:PLAYS, with money as a whole "
			                 "number of the smallest unit; write it like " EXAMPLE);
		if (plays < 1 || plays > OFFER_MOST_PLAYS)
			return error_set(error,
			                 "gives plays that are not from 1 to %d; the money comes "
			                 "first, as in " EXAMPLE,
			                 OFFER_MOST_PLAYS);
		if (money < 1 || money > OFFER_MOST_MONEY)
			return error_set(error, "asks for money that is not from 1 to %d",
			                 OFFER_MOST_MONEY);
		if (!offers_add(&parsed, (struct coin_offer){(int)money, (int)plays}, error))
			return false;
	}
	*offers = parsed;
	return true;
}

void offers_format(const struct offers *offers, char *out, size_t size)
{
	text_copy(out, size, "");
	for (int i = 0; i < offers->count; i++)
		text_append(out, size, "%s%d:%d", i ? " " : "", offers->list[i].money,
		            offers->list[i].plays);
}

bool offers_is_bargain(struct coin_offer offer, int price)
{
	return offer.money >= price && offer.plays * price > offer.money;
}

/* The dearest first, each as often as it goes. `chosen` has a bit for each that may be used. */
static int64_t bonus_from(const struct offers *offers, unsigned chosen, int price, int64_t paid)
{
	int64_t bonus = 0;

	for (int i = offers->count - 1; i >= 0; i--) {
		struct coin_offer offer = offers->list[i];

		if (chosen >> i & 1 && offers_is_bargain(offer, price)) {
			bonus += paid / offer.money * (offer.plays * price - offer.money);
			paid %= offer.money;
		}
	}
	return bonus;
}

/* A dearer offer is not always the better, so each choice of them is tried. */
int64_t offers_bonus(const struct offers *offers, int price, int64_t paid)
{
	int64_t best = 0;

	for (unsigned chosen = 1; chosen < 1U << offers->count; chosen++)
		best = max_i64(best, bonus_from(offers, chosen, price, paid));
	return best;
}
