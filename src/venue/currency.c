#include "currency.h"

#include <string.h>
#include <strings.h>

#include "base/words.h"

#define DOLLARS                                                                                    \
	"USD AUD BBD BMD BND BSD BZD CAD FJD GYD HKD JMD KYD LRD NAD NZD SBD SGD SRD TTD XCD"
#define PESOS "ARS BRL CLP COP CUP DOP MXN TWD UYU"
#define POUNDS "GBP FKP GIP SHP"

#define CODED(code, decimals) SIGNED(code, decimals, code " ", "")

#define SIGNED(code, decimals, before, after) code,
const char *const currency_names[] = {
#include "currency_list.h"
	NULL};
#undef SIGNED

#define SIGNED(code, decimals, before, after) {decimals, before, after},
const struct currency_style currency_styles[] = {
#include "currency_list.h"
};

/* What coin doors say, besides a currency's code and the sign that it is shown with. */
static const struct {
	const char *currencies, *signs;
	enum unit unit;
} other_signs[] = {
	{POUNDS, "p pence", UNIT_SMALLEST},
	{DOLLARS " EUR MXN ZAR", "c ¢ ct cts cent cents", UNIT_SMALLEST},
	{"CHF", "Rp Rp. ct", UNIT_SMALLEST},
	{"PLN", "gr", UNIT_SMALLEST},
	{"AED BHD JOD KWD", "fils", UNIT_SMALLEST},
	{DOLLARS " " PESOS, "$", UNIT_WHOLE},
	{DOLLARS, "dollar dollars", UNIT_WHOLE},
	{POUNDS " EGP", "£ pound pounds", UNIT_WHOLE},
	{"EUR", "euro euros", UNIT_WHOLE},
	{"AUD", "A$", UNIT_WHOLE},
	{"CAD", "C$", UNIT_WHOLE},
	{"CHF", "Fr Fr.", UNIT_WHOLE},
	{"CNY", "￥ 元", UNIT_WHOLE},
	{"DKK ISK NOK SEK", "kr kr.", UNIT_WHOLE},
	{"HKD", "HK$", UNIT_WHOLE},
	{"IDR", "Rp Rp.", UNIT_WHOLE},
	{"INR LKR NPR PKR", "Rs Rs.", UNIT_WHOLE},
	{"JPY", "￥ 円 yen", UNIT_WHOLE},
	{"KRW", "￦ 원", UNIT_WHOLE},
	{"MYR", "RM", UNIT_WHOLE},
	{"NZD", "NZ$", UNIT_WHOLE},
	{"RON", "leu lei", UNIT_WHOLE},
	{"SGD", "S$", UNIT_WHOLE},
	{"TRY", "TL", UNIT_WHOLE},
	{"TWD", "NT$ 元", UNIT_WHOLE},
	{"USD", "US$", UNIT_WHOLE},
	{"VND", "đ", UNIT_WHOLE},
};

int currency_units(int currency)
{
	static const int powers[] = {1, 10, 100, 1000};

	return powers[currency_styles[currency].decimals];
}

static bool is_one_of(int currency, const char *codes)
{
	return text_is_listed(currency_names[currency], codes);
}

bool currency_parse(const char *text, int *currency, struct error *error)
{
	for (int i = 0; i < ARRAY_LEN(currency_styles); i++) {
		if (strcmp(text, currency_styles[i].before) == 0 ||
		    strcasecmp(text, currency_names[i]) == 0) {
			*currency = i;
			return true;
		}
	}
	return error_set(error, "is not an ISO 4217 code such as USD, or none; did you mean %s?",
	                 text_nearest(text, currency_names));
}

enum unit currency_unit_of(int currency, const char *sign)
{
	if (!*sign)
		return UNIT_NONE;
	if (currency == CURRENCY_NONE)
		return UNIT_FOREIGN;
	if (strcasecmp(sign, currency_names[currency]) == 0 ||
	    text_is_listed(sign, currency_styles[currency].before) ||
	    text_is_listed(sign, currency_styles[currency].after))
		return UNIT_WHOLE;
	for (int i = 0; i < ARRAY_LEN(other_signs); i++) {
		if (text_is_listed(sign, other_signs[i].signs) &&
		    is_one_of(currency, other_signs[i].currencies))
			return other_signs[i].unit;
	}
	return UNIT_FOREIGN;
}

bool currency_is_priced_in_thousands(int currency)
{
	return is_one_of(currency, "ARS COP HUF IDR IRR KHR LAK LBP MMK MNT NGN TZS UZS");
}
