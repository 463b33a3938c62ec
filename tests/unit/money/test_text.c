#include "coinop/game/money.h"
#include "coinop/game/offers.h"
#include "support/unit.h"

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

	if (!offers_parse(text, &offers, &error))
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
		{"-100:3", "MONEY:PLAYS"},
		{"3:100", "the money comes first"},
		{"100:0", "from 1 to 99"},
		{"99999999999999999999:3", "from 1 to 100000"},
		{"100:3 100:4", "two offers for 100"},
		{"100:3 200:1", "plays in all"},
		{"200:3 100:3", "plays in all"},
		{"1:2 2:4 3:6 4:8 5:10", "more offers than 4"},
	};
	struct offers offers = parsed("50:2");

	for (int i = 0; i < ARRAY_LEN(pairs); i++) {
		assert_false(offers_parse(pairs[i][0], &offers, &error));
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
	assert_contains(error.text, "ZAR; did you mean EUR?");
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

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(offers_are_read_as_people_type_them),
		cmocka_unit_test(bad_offers_are_refused_with_the_cause_and_change_nothing),
		cmocka_unit_test(offers_repeat_and_combine),
		cmocka_unit_test(an_offer_that_is_no_bargain_or_is_back_to_front_gives_nothing),
		cmocka_unit_test(money_is_shown_in_its_currency),
		cmocka_unit_test(an_amount_is_read_as_typed_or_refused),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
