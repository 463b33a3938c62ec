#include "gfx/drawable.h"
#include "support/unit.h"
#include "venue/money.h"
#include "venue/offers.h"

static struct error error;

static int currency(const char *name)
{
	int found;

	assert_true(currency_parse(name, &found, &error));
	return found;
}

static struct offers parsed(const char *text)
{
	struct offers offers;

	if (!offers_parse(text, CURRENCY_NONE, &offers, &error))
		fail_msg("%s: %s", text, error.text);
	return offers;
}

TEST(offers_are_read_as_people_type_them)
{
	static const char *const texts[] = {
		"100:3 200:7",          "100:3, 200:7",         "200:7,100:3,",
		" 100 : 3 ;\t200 = 7 ", "3 for 100, 7 for 200", "100:3 Plays 7 plays FOR 200",
	};
	char spelling[64];

	for (int i = 0; i < ARRAY_LEN(texts); i++) {
		struct offers offers = parsed(texts[i]);

		offers_format(&offers, spelling, sizeof(spelling));
		assert_string_equal(spelling, "100:3 200:7");
	}
	assert_int_equal(parsed("").count, 0);
}

TEST(bad_offers_are_refused_with_the_cause_and_change_nothing)
{
	static const char *const pairs[][2] = {
		{"€1:3", "smallest unit"},
		{"1.00:3", "smallest unit"},
		{"1,00:3", "smallest unit"},
		{"3 for 1.50", "smallest unit"},
		{"3 for 1,50", "smallest unit"},
		{"100", "MONEY:PLAYS"},
		{"100:3:7", "MONEY:PLAYS"},
		{"-100:3", "expected a whole number"},
		{"3:100", "the money comes first"},
		{"100:0", "from 1 to 99"},
		{"100000001:3", "from 1 to 100000000"},
		{"99999999999999999999:3", "smallest unit"},
		{"100:3 100:4", "two offers for 100"},
		{"100:3 200:1", "plays in all"},
		{"200:3 100:3", "plays in all"},
		{"1:2 2:4 3:6 4:8 5:10", "more offers than 4"},
	};
	struct offers offers = parsed("50:2");

	for (int i = 0; i < ARRAY_LEN(pairs); i++) {
		assert_false(offers_parse(pairs[i][0], CURRENCY_NONE, &offers, &error));
		assert_contains(error.text, pairs[i][1]);
		assert_true(offers.count == 1 && offers.list[0].money == 50);
	}
}

TEST(offers_repeat_and_combine)
{
	static const int plays[] = {0, 1, 3, 4, 7, 8, 10, 11, 14};
	struct offers offers = parsed("100:3 200:7");

	for (int64_t coins = 0; coins < ARRAY_LEN(plays); coins++)
		assert_int_equal(coins + offers_bonus(&offers, 50, 50 * coins) / 50, plays[coins]);
}

TEST(an_offer_that_is_no_bargain_or_is_back_to_front_gives_nothing)
{
	struct offers poor = parsed("100:3"), reversed = parsed("3:50");

	assert_int_equal(offers_bonus(&poor, 25, 1000), 0);
	assert_int_equal(offers_bonus(&reversed, 25, 1000), 0);
}

TEST(money_is_shown_in_its_currency)
{
	assert_string_equal(money_text(currency("eur"), 150).text, "€1.50");
	assert_string_equal(money_text(currency("£"), -5).text, "-£0.05");
	assert_string_equal(money_text(currency("JPY"), 100).text, "¥100");
	assert_string_equal(money_text(currency(""), 150).text, "150");
	assert_string_equal(money_brief_text(currency("SEK"), 1000).text, "10 kr");
	assert_false(currency_parse("EURO", &(int){0}, &error));
	assert_contains(error.text, "did you mean EUR?");
}

TEST(an_amount_is_read_as_typed_or_refused)
{
	static const char *const good[] = {"4200", "42.00",     "42,0",
	                                   "€42",  "42\u00a0€", "eur 42.00"};
	static const char *const bad[] = {"",    "-1",  "1,250", "42.",
	                                  "£42", "4 2", "1e3",   "9999999999999"};
	int64_t amount;

	for (int i = 0; i < ARRAY_LEN(good); i++) {
		amount = 0;
		assert_true(money_parse(good[i], currency("EUR"), &amount, &error));
		assert_int_equal(amount, 4200);
	}
	for (int i = 0; i < ARRAY_LEN(bad); i++)
		assert_false(money_parse(bad[i], currency("EUR"), &amount, &error));
	assert_false(money_parse("42.50", currency("JPY"), &amount, &error));
	assert_false(money_parse("42.50", CURRENCY_NONE, &amount, &error));
	assert_contains(error.text, "coins.currency");
}

TEST(every_currency_reads_back_what_it_shows_and_has_its_decimal_places)
{
	static const int64_t amounts[] = {1, 50, 1000, 1250, 123456, MONEY_MOST};
	int64_t amount;

	for (int i = 0; currency_names[i]; i++) {
		assert_int_equal(currency(currency_names[i]), i);
		assert_null(text_first_undrawable(money_text(i, 1).text));
		for (int j = 0; j < 2 * ARRAY_LEN(amounts); j++) {
			struct money_text shown =
				(j % 2 ? money_text : money_brief_text)(i, amounts[j / 2]);

			if (!money_parse(shown.text, i, &amount, &error))
				fail_msg("%s: %s", shown.text, error.text);
			assert_int_equal(amount, amounts[j / 2]);
		}
	}
	assert_string_equal(money_text(currency("try"), 1250).text, "₺12.50");
	assert_string_equal(money_text(currency("KWD"), 1050).text, "KWD 1.050");
	assert_string_equal(money_text(currency("VND"), 5000).text, "5000 ₫");
}

TEST(amounts_are_read_as_on_the_coin_door)
{
	static const struct {
		const char *currency, *text;
		int64_t amount; /* or -1 */
	} cases[] = {
		{"GBP", "0.50", 50},         {"GBP", "0,5", 50},
		{"GBP", ".50", 50},          {"GBP", "£.50", 50},
		{"GBP", "50p", 50},          {"GBP", "50 P", 50},
		{"GBP", "£1", 100},          {"GBP", "£1,250.50", 125050},
		{"GBP", "050", 50},          {"EUR", "50c", 50},
		{"EUR", "1 €", 100},         {"EUR", "1.250,50 €", 125050},
		{"EUR", "1,- €", 100},       {"USD", "25¢", 25},
		{"CHF", "Fr. 2.-", 200},     {"INR", "Rs.10", 1000},
		{"TRY", "₺5", 500},          {"TRY", "7,50 TL", 750},
		{"JPY", "¥1,000", 1000},     {"JPY", "100円", 100},
		{"VND", "10.000 ₫", 10000},  {"IDR", "Rp 5.000", 500000},
		{"HUF", "1 000 Ft", 100000}, {"KWD", "0.250", 250},
		{"KWD", "1.5", 1500},        {"TND", "0,500", 500},
		{"KWD", "100 fils", 100},    {"GBP", "$1", -1},
		{"GBP", "50c", -1},          {"USD", "50p", -1},
		{"GBP", "EUR 1", -1},        {"GBP", "0.50p", -1},
		{"GBP", "£50p", -1},         {"GBP", "1.000", -1},
		{"GBP", "0.505", -1},        {"GBP", "1,2,3", -1},
		{"GBP", "-£1", -1},          {"GBP", "p50", -1},
		{"IQD", "1,000", -1},        {"JPY", "0.50", -1},
		{"EUR", "1 50", -1},         {"EUR", "1.250.50", -1},
		{"none", "£1", -1},          {"none", "1,000", -1},
		{"EUR", "1€50", -1},
	};

	for (int i = 0; i < ARRAY_LEN(cases); i++) {
		int64_t amount = -1;

		money_parse(cases[i].text, currency(cases[i].currency), &amount, &error);
		if (amount != cases[i].amount)
			fail_msg("%s in %s gave %lld", cases[i].text, cases[i].currency,
			         (long long)amount);
	}
	assert_false(money_parse("$1", currency("GBP"), &(int64_t){0}, &error));
	assert_contains(error.text, "\"$\" is no sign of GBP");
}

TEST(offers_are_read_as_on_the_coin_door)
{
	static const char *const cases[][3] = {
		{"USD", "5 for $2", "200:5"},
		{"GBP", "3 for £1, 7 for £2", "100:3 200:7"},
		{"GBP", "3 plays for 50p / 7 games for £1", "50:3 100:7"},
		{"GBP", "£1 for 3 plays; 7 credits = £2", "100:3 200:7"},
		{"EUR", "3 for 1,50 €, 7 for 3 €", "150:3 300:7"},
		{"EUR", "3 for 1,50,7 for 3,00", "150:3 300:7"},
		{"EUR", "3 for 100,20 for 500", "100:3 500:20"},
		{"EUR", "1,00:3 €2:7", "100:3 200:7"},
		{"JPY", "3 for ¥200, 20 for ¥1,000", "200:3 1000:20"},
	};
	struct offers offers;
	char spelling[64];

	for (int i = 0; i < ARRAY_LEN(cases); i++) {
		if (!offers_parse(cases[i][1], currency(cases[i][0]), &offers, &error))
			fail_msg("%s: %s", cases[i][1], error.text);
		offers_format(&offers, spelling, sizeof(spelling));
		assert_string_equal(spelling, cases[i][2]);
	}
	assert_false(offers_parse("3 for £1, 7 for $2", currency("GBP"), &offers, &error));
	assert_contains(error.text, "\"$\" is no sign of GBP");
	assert_false(offers_parse("3 for 1 € 200:7", currency("EUR"), &offers, &error));
	assert_contains(error.text, "ambiguous");
}

TEST(the_dearest_offer_does_not_overflow)
{
	struct offers offers = parsed("100000000:99");

	assert_int_equal(offers_bonus(&offers, MONEY_MOST, MONEY_MOST), 98 * (int64_t)MONEY_MOST);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(offers_are_read_as_people_type_them),
		cmocka_unit_test(bad_offers_are_refused_with_the_cause_and_change_nothing),
		cmocka_unit_test(offers_repeat_and_combine),
		cmocka_unit_test(an_offer_that_is_no_bargain_or_is_back_to_front_gives_nothing),
		cmocka_unit_test(money_is_shown_in_its_currency),
		cmocka_unit_test(an_amount_is_read_as_typed_or_refused),
		cmocka_unit_test(
			every_currency_reads_back_what_it_shows_and_has_its_decimal_places),
		cmocka_unit_test(amounts_are_read_as_on_the_coin_door),
		cmocka_unit_test(offers_are_read_as_on_the_coin_door),
		cmocka_unit_test(the_dearest_offer_does_not_overflow),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
