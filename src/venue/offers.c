#include "offers.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/words.h"

#define BETWEEN_OFFERS " \t,;/"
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

/* "3" or "3 plays". */
static bool parse_plays(const char *text, int64_t *plays)
{
	char *rest;

	*plays = strtoll(text, &rest, 10);
	return isdigit((unsigned char)*text) &&
	       (!*rest || text_is_listed(rest, "play plays game games credit credits"));
}

/* One way to cut the text into offers, as far as it has got. */
struct reading {
	int count;
	struct {
		int64_t money, plays;
	} list[OFFERS_MAX + 1];
};

struct search {
	int currency;
	int found; /* the ways that reach the end */
	struct reading reading;
	const char *failed_at; /* the furthest offer with money that cannot be read */
	struct error cause;
};

/* "100:3", "£1 = 3 plays" or "3 for £1". The word "plays" tells which side is which, if it is
 * there. */
static bool parse_offer(struct search *search, const char *start, size_t length, int64_t *money,
                        int64_t *plays)
{
	char text[64];
	bool fits = text_format(text, sizeof(text), "%.*s", (int)length, start);
	char *word = strcasestr(text, "for");
	char *joint = word ? word : strpbrk(text, ":=");
	struct error cause;

	if (!fits || !joint)
		return false;
	*joint = '\0';

	const char *sides[] = {text_trim(text), text_trim(joint + (word ? strlen("for") : 1))};
	int plays_side = word ? 0 : 1;
	if (parse_plays(sides[!plays_side], plays) && strchr(sides[!plays_side], ' '))
		plays_side = !plays_side;
	if (!parse_plays(sides[plays_side], plays) || !strpbrk(sides[!plays_side], "0123456789"))
		return false;
	if (money_parse(sides[!plays_side], search->currency, money, &cause))
		return true;
	if (!search->failed_at || start > search->failed_at) {
		search->failed_at = start;
		search->cause = cause;
	}
	return false;
}

/* A comma or a space may lie within an amount or between two offers, so each cut is tried. */
// NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than there can be offers
static void try_cuts(struct search *search, const char *start, struct reading reading)
{
	start += strspn(start, BETWEEN_OFFERS);
	if (!*start || reading.count > OFFERS_MAX) {
		search->found++;
		search->reading = reading;
		return;
	}

	int place = reading.count++;
	for (const char *end = start; *end; end += strspn(end, BETWEEN_OFFERS)) {
		end += strcspn(end, BETWEEN_OFFERS);
		if (parse_offer(search, start, (size_t)(end - start), &reading.list[place].money,
		                &reading.list[place].plays))
			try_cuts(search, end, reading);
	}
}

bool offers_parse(const char *text, int currency, struct offers *offers, struct error *error)
{
	struct search search = {.currency = currency};
	struct offers parsed = {0};

	try_cuts(&search, text, (struct reading){0});
	if (search.found > 1)
		return error_set(error, "is ambiguous; put a comma and a space between offers");
	if (search.found == 0 && search.failed_at)
		return error_set(error, "%s", search.cause.text);
	if (search.found == 0)
		return error_set(error, "is not a list of MONEY:PLAYS or PLAYS for MONEY; write it "
		                        "like " EXAMPLE);

	for (int i = 0; i < search.reading.count; i++) {
		int64_t money = search.reading.list[i].money, plays = search.reading.list[i].plays;

		if (plays < 1 || plays > OFFER_MOST_PLAYS)
			return error_set(error,
			                 "gives plays that are not from 1 to %d; the money comes "
			                 "first, as in " EXAMPLE,
			                 OFFER_MOST_PLAYS);
		if (money < 1 || money > MONEY_MOST)
			return error_set(error, "asks for money that is not from 1 to %d",
			                 MONEY_MOST);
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
	return offer.money >= price && (int64_t)offer.plays * price > offer.money;
}

/* The dearest first, each as often as it goes. `chosen` has a bit for each that may be used. */
static int64_t bonus_from(const struct offers *offers, unsigned chosen, int price, int64_t paid)
{
	int64_t bonus = 0;

	for (int i = offers->count - 1; i >= 0; i--) {
		struct coin_offer offer = offers->list[i];

		if (chosen >> i & 1 && offers_is_bargain(offer, price)) {
			bonus += paid / offer.money * ((int64_t)offer.plays * price - offer.money);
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
