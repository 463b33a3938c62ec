#include "coinop/game/money.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "coinop/base/text.h"
#include "coinop/base/text_lines.h"

#define DIGITS "0123456789"
#define MOST_DIGITS 12

/* Code, smallest units in a whole one, and what stands before and after. The font has these. */
#define CURRENCIES(X)                                                                              \
	X("none", 1, "", "")                                                                       \
	X("EUR", 100, "€", "")                                                                     \
	X("GBP", 100, "£", "")                                                                     \
	X("USD", 100, "$", "")                                                                     \
	X("JPY", 1, "¥", "")                                                                       \
	X("AUD", 100, "$", "")                                                                     \
	X("BRL", 100, "R$", "")                                                                    \
	X("CAD", 100, "$", "")                                                                     \
	X("CHF", 100, "CHF ", "")                                                                  \
	X("CNY", 100, "¥", "")                                                                     \
	X("CZK", 100, "", " Kč")                                                                   \
	X("DKK", 100, "", " kr")                                                                   \
	X("HKD", 100, "$", "")                                                                     \
	X("HUF", 100, "", " Ft")                                                                   \
	X("INR", 100, "Rs ", "")                                                                   \
	X("KRW", 1, "KRW ", "")                                                                    \
	X("MXN", 100, "$", "")                                                                     \
	X("NOK", 100, "", " kr")                                                                   \
	X("NZD", 100, "$", "")                                                                     \
	X("PLN", 100, "", " zł")                                                                   \
	X("SEK", 100, "", " kr")                                                                   \
	X("SGD", 100, "$", "")                                                                     \
	X("TWD", 100, "$", "")                                                                     \
	X("ZAR", 100, "R", "")

#define NAME_OF(code, units, before, after) code,
#define STYLE_OF(code, units, before, after) {units, before, after},

const char *const currency_names[] = {CURRENCIES(NAME_OF) NULL};

static const struct style {
	int units;
	const char *before, *after;
} styles[] = {CURRENCIES(STYLE_OF)};

bool currency_parse(const char *text, int *currency, struct error *error)
{
	for (int i = 0; i < ARRAY_LEN(styles); i++) {
		if (strcmp(text, styles[i].before) == 0) {
			*currency = i;
			return true;
		}
	}
	return text_choose(text, currency_names, currency, error);
}

static struct money_text spell(int currency, int64_t amount, bool is_brief)
{
	const struct style *style = &styles[currency];
	uint64_t size = amount < 0 ? -(uint64_t)amount : (uint64_t)amount;
	int fraction = (int)(size % (unsigned)style->units);
	struct money_text money;

	text_format(money.text, sizeof(money.text), "%s%s%" PRIu64, amount < 0 ? "-" : "",
	            style->before, size / (unsigned)style->units);
	if (style->units > 1 && (fraction || !is_brief))
		text_append(money.text, sizeof(money.text), ".%02d", fraction);
	text_append(money.text, sizeof(money.text), "%s", style->after);
	return money;
}

struct money_text money_text(int currency, int64_t amount)
{
	return spell(currency, amount, false);
}

struct money_text money_brief_text(int currency, int64_t amount)
{
	return spell(currency, amount, true);
}

/* Passes spaces and the currency's sign or code. Returns whether there was one. */
static bool skip_sign(const char **at, int currency)
{
	const char *signs[] = {currency_names[currency], styles[currency].before,
	                       styles[currency].after};

	*at += strspn(*at, " ");
	for (int i = 0; currency != CURRENCY_NONE && i < ARRAY_LEN(signs); i++) {
		const char *sign = signs[i] + strspn(signs[i], " ");
		size_t length = strcspn(sign, " ");

		if (length > 0 && strncasecmp(*at, sign, length) == 0) {
			*at += length + strspn(*at + length, " ");
			return true;
		}
	}
	return false;
}

bool money_parse(const char *text, int currency, int64_t *amount, struct error *error)
{
	int units = styles[currency].units;
	char plain[64];
	const char *at = plain;
	bool fits = text_copy(plain, sizeof(plain), text);

	text_replace_lookalikes(plain);
	bool has_sign = skip_sign(&at, currency);
	size_t digits = strspn(at, DIGITS);
	int64_t whole = strtoll(at, NULL, 10), fraction = 0;

	/* Three digits after the mark might be thousands, and are refused. */
	at += digits;
	size_t decimals = units > 1 && (*at == '.' || *at == ',') ? strspn(at + 1, DIGITS) : 0;
	if (decimals == 1 || decimals == 2) {
		fraction = strtoll(at + 1, NULL, 10) * (decimals == 1 ? 10 : 1);
		at += 1 + decimals;
	}
	has_sign |= skip_sign(&at, currency);
	if (!fits || *at || digits == 0 || digits > MOST_DIGITS) {
		if (currency == CURRENCY_NONE)
			return error_set(error, "expected a whole number of the smallest unit, "
			                        "such as 4250; 42.50 needs coins.currency");
		return error_set(error, "expected an amount such as %s, or 4250 for the same",
		                 money_text(currency, 4250).text);
	}
	*amount = has_sign || decimals ? whole * units + fraction : whole;
	return true;
}
