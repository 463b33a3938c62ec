/* Any offers or amount that are accepted read back the same, and an offer gives what it says. */
#include "fuzz.h"
#include "venue/house_rules.h"

static void try_offers(const char *text, int currency)
{
	struct offers offers, again;
	struct error error;
	char spelling[64];

	if (!offers_parse(text, currency, &offers, &error))
		return;
	offers_format(&offers, spelling, sizeof(spelling));
	require(offers_parse(spelling, CURRENCY_NONE, &again, &error));
	require(memcmp(&offers, &again, sizeof(offers)) == 0);
	for (int i = 0; i < offers.count; i++) {
		struct coin_offer offer = offers.list[i];
		int price = offers.list[0].money;

		require(offer.money + offers_bonus(&offers, price, offer.money) >=
		        (int64_t)offer.plays * price);
	}
}

static void try_amount(const char *text, int currency)
{
	struct error error;
	int64_t amount, again;

	if (!money_parse(text, currency, &amount, &error))
		return;
	require(amount >= 0);
	require(money_parse(money_text(currency, amount).text, currency, &again, &error));
	require(again == amount);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
	char *text = strndup((const char *)bytes, size);

	/* One for each way of reading an amount. A setting is no longer than this. */
	static const char *const codes[] = {"none", "EUR", "GBP", "JPY", "CHF", "IDR", "KWD"};
	for (int i = 0; i < ARRAY_LEN(codes) && size < HOUSE_RULES_TEXT_SIZE; i++) {
		int currency;

		require(currency_parse(codes[i], &currency, &(struct error){""}));
		try_offers(text, currency);
		try_amount(text, currency);
	}
	free(text);
	return 0;
}
