#include "money.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "base/text_lines.h"
#include "base/words.h"

#define DIGITS "0123456789"
#define MOST_DIGITS 12

static struct money_text spell(int currency, int64_t amount, bool is_brief)
{
	const struct currency_style *style = &currency_styles[currency];
	uint64_t size = amount < 0 ? -(uint64_t)amount : (uint64_t)amount;
	unsigned units = (unsigned)currency_units(currency);
	int fraction = (int)(size % units);
	struct money_text money;

	text_format(money.text, sizeof(money.text), "%s%s%" PRIu64, amount < 0 ? "-" : "",
	            style->before, size / units);
	if (style->decimals && (fraction || !is_brief))
		text_append(money.text, sizeof(money.text), ".%0*d", style->decimals, fraction);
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

struct money_text money_whole_text(int currency, int64_t wholes)
{
	return money_brief_text(currency, wholes * currency_units(currency));
}

bool money_is_tiny(int currency, int64_t amount)
{
	if (currency_is_priced_in_thousands(currency))
		return amount < 100 * (int64_t)currency_units(currency);
	if (text_is_listed(currency_names[currency],
	                   "CZK DKK INR NOK PHP PKR RSD RUB SEK THB TRY TWD UAH"))
		return amount < currency_units(currency);
	return currency_styles[currency].decimals > 0 && amount < 10;
}

/* An amount as it is written, before a currency gives it a meaning. */
struct figure {
	char before[16], after[16];
	int64_t digits; /* all of them, as one number */
	int digit_count;
	char thousands, last_mark; /* the marks before the last, and that one; or '\0' */
	int last_digits;           /* those after the last mark, or all */
	bool could_be_grouped;     /* it starts as a number with thousands does */
};

static bool is_mark(const char *at)
{
	return *at && strchr(".,' ", *at) && isdigit((unsigned char)at[1]);
}

static bool copy_sign(char *out, size_t size, const char *text, size_t length)
{
	while (length > 0 && text[length - 1] == ' ')
		length--;
	return text_format(out, size, "%.*s", (int)length, text) && !strpbrk(out, DIGITS " ,+-");
}

static bool read_figure(const char *text, struct figure *figure)
{
	const char *at = text + strcspn(text, DIGITS);

	/* The mark of ".50" is the number's, and that of "Rs.50" the sign's. */
	if (at > text && is_mark(at - 1) && at[-1] != ' ' &&
	    (at - 1 == text || !isalpha((unsigned char)at[-2])))
		at--;
	if (!copy_sign(figure->before, sizeof(figure->before), text, (size_t)(at - text)))
		return false;

	figure->could_be_grouped = *at >= '1' && *at <= '9' && strspn(at, DIGITS) <= 3;
	for (; isdigit((unsigned char)*at) || is_mark(at); at++) {
		if (!is_mark(at)) {
			if (++figure->digit_count > MOST_DIGITS + 3)
				return false;
			figure->digits = 10 * figure->digits + (*at - '0');
			figure->last_digits++;
			continue;
		}
		if (figure->last_mark &&
		    (!figure->could_be_grouped || figure->last_digits != 3 ||
		     (figure->thousands && figure->thousands != figure->last_mark)))
			return false;
		figure->thousands = figure->last_mark;
		figure->last_mark = *at;
		figure->last_digits = 0;
	}

	/* "2.-" and "10,-" are round amounts. */
	if (!figure->last_mark && (*at == '.' || *at == ',') && at[1] == '-') {
		figure->last_mark = *at;
		figure->last_digits = 0;
		at += 2;
	}
	at += strspn(at, " ");
	return figure->digit_count > 0 &&
	       copy_sign(figure->after, sizeof(figure->after), at, strlen(at));
}

/* How many of its digits are decimals, or -1 if that cannot be told. */
static int count_decimals(const struct figure *figure, int currency)
{
	int places = currency_styles[currency].decimals;
	bool is_grouped = figure->could_be_grouped && figure->last_digits == 3;

	if (!figure->last_mark)
		return 0;
	if (currency == CURRENCY_NONE)
		return -1;
	if (figure->last_mark == figure->thousands)
		return is_grouped ? 0 : -1;
	if (is_grouped && !figure->thousands) {
		if (places == 0 || currency_is_priced_in_thousands(currency))
			return 0;
		return places == 3 && figure->last_mark == '.' ? 3 : -1;
	}
	return strchr(".,", figure->last_mark) && figure->last_digits <= places
	               ? figure->last_digits
	               : -1;
}

static bool refuse(int currency, struct error *error)
{
	if (currency == CURRENCY_NONE)
		return error_set(error, "expected a whole number of the smallest unit, such as 50; "
		                        "0.50 or a sign needs coins.currency");
	return error_set(error, "expected an amount such as %s, or 150 for the same",
	                 money_text(currency, 150).text);
}

bool money_parse(const char *text, int currency, int64_t *amount, struct error *error)
{
	struct figure figure = {0};
	char plain[64];
	bool fits = text_copy(plain, sizeof(plain), text);

	text_replace_lookalikes(plain);
	if (!fits || !read_figure(text_trim(plain), &figure))
		return refuse(currency, error);

	enum unit before = currency_unit_of(currency, figure.before);
	enum unit after = currency_unit_of(currency, figure.after);
	if (currency != CURRENCY_NONE && (before == UNIT_FOREIGN || after == UNIT_FOREIGN))
		return error_set(error, "\"%s\" is no sign of %s",
		                 before == UNIT_FOREIGN ? figure.before : figure.after,
		                 currency_names[currency]);
	if (before >= UNIT_SMALLEST || after == UNIT_FOREIGN)
		return refuse(currency, error);

	int decimals = count_decimals(&figure, currency);
	bool is_whole = before == UNIT_WHOLE || figure.last_mark;
	if (currency != CURRENCY_NONE && (decimals < 0 || (is_whole && after == UNIT_SMALLEST)))
		return error_set(error, "is ambiguous in %s; write it like %s, or 150 for the same",
		                 currency_names[currency], money_text(currency, 150).text);
	if (decimals < 0 || figure.digit_count - decimals > MOST_DIGITS)
		return refuse(currency, error);

	*amount = figure.digits;
	for (; (is_whole || after == UNIT_WHOLE) && decimals < currency_styles[currency].decimals;
	     decimals++)
		*amount *= 10;
	return true;
}
