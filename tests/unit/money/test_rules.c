/* The ledger's rules and the cabinet's use of them, with no disk. */
#include "cabinet/credits.h"
#include "coinop/base/rng.h"
#include "ledger/rules.h"
#include "support/unit.h"

static struct till {
	struct house_rules rules;
	struct credits credits;
	struct ledger_view ledger;
	struct cabinet_requests requests;
	int64_t plays;
} till;

static void post(void)
{
	for (int i = 0; i < till.requests.entry_count; i++)
		ledger_post_entry(&till.ledger.totals, &till.requests.entries[i]);
	till.ledger.durable_serial = till.credits.serial;
	till.requests.entry_count = 0;
}

static void tick(struct panel panel)
{
	for (int i = 0; i < 2; i++, panel = (struct panel){0}) {
		credits_tick(&till.credits,
		             &(struct cabinet_senses){panel, .rules = &till.rules,
		                                      .ledger = &till.ledger},
		             &till.requests);
		post();
	}
}

static bool play(bool is_cut_short)
{
	if (!credits_can_pay(&till.credits, &till.rules, 1))
		return false;
	credits_restart_offers(&till.credits, &till.requests);

	struct ledger_entry refund =
		credits_charge(&till.credits, &till.requests,
	                       credits_reserve(&till.credits, &till.rules), "drift");
	if (is_cut_short) {
		credits_enter(&till.credits, &till.requests, refund);
		till.credits.balance += refund.amount;
	}
	till.plays += !is_cut_short;
	post();
	return true;
}

static void open_till(int price, struct coin_offer offer, int coin)
{
	till = (struct till){.rules = {.price = price,
	                               .slot_values = {coin, offer.money},
	                               .offers = {1, {offer}}}};
	till.ledger.loaded = true;
}

TEST(four_plays_for_a_hundred_are_three_paid_and_one_bonus)
{
	const struct ledger_counters *counters = &till.ledger.totals.lifetime;

	open_till(30, (struct coin_offer){100, 4}, 100);
	tick((struct panel){.coins = {1, 0}});
	while (play(false))
		continue;
	assert_true(till.plays == 4 && counters->paid_credits == 3 && counters->bonus_credits == 1);
}

TEST(at_any_one_price_the_three_counters_add_up_to_the_plays)
{
	const struct ledger_counters *counters = &till.ledger.totals.lifetime;
	struct rng rng = rng_seeded(19, 0);

	for (int round = 0; round < 500; round++) {
		int price = rng_range(&rng, 5, 100), money = rng_range(&rng, price, 300);
		int plays = money / price + rng_range(&rng, 1, 3);

		open_till(price, (struct coin_offer){money, plays}, rng_range(&rng, 1, 100));
		for (int step = 0; step < 40; step++) {
			int choice = rng_range(&rng, 0, 7);

			if (choice < 5)
				tick((struct panel){.coins = {choice < 3, choice == 3},
				                    .service_credits = choice == 4});
			else
				play(choice == 7);
		}
		while (play(false))
			continue;
		assert_int_equal(till.ledger.totals.credit.bonus, 0);
		assert_int_equal(counters->paid_credits + counters->bonus_credits +
		                         counters->service_credits,
		                 till.plays);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(four_plays_for_a_hundred_are_three_paid_and_one_bonus),
		cmocka_unit_test(at_any_one_price_the_three_counters_add_up_to_the_plays),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
