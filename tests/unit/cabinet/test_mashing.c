#include "rig.h"

#define MASH_TICKS 1000000

static const char *const screens[] = {"attract",       "choosing",  "playing invaders",
                                      "playing drift", "game over", "initials",
                                      "table",         "service",   "paused"};

static bool one_in(struct rng *rng, int odds)
{
	return rng_range(rng, 1, odds) == 1;
}

static void mash_player_controls(struct rng *rng, uint8_t held[SEAT_COUNT])
{
	for (int seat = 0; seat < SEAT_COUNT; seat++) {
		uint8_t before = held[seat];

		if (one_in(rng, 12))
			held[seat] = (uint8_t)(one_in(rng, 2) ? 1 << rng_range(rng, 0, 4)
			                                      : rng_range(rng, 0, CONTROL_ALL));
		rig.panel.seats[seat].held = held[seat];
		rig.panel.seats[seat].pressed = held[seat] & ~before;
		rig.panel.start[seat] = one_in(rng, 400);
		rig.panel.coins[seat] = one_in(rng, 3000) ? rng_range(rng, 1, 4) : 0;
	}
}

static void mash_the_rest(struct rng *rng)
{
	rig.panel.service = one_in(rng, cabinet_in_service(rig.cabinet) ? 1000 : 10000);
	rig.panel.service_credits = one_in(rng, 20000);
	if (one_in(rng, rig.screen_lost ? 100 : 20000))
		rig.screen_lost = !rig.screen_lost;
	if (one_in(rng, 30000))
		rig.two_sticks = !rig.two_sticks;
	if (one_in(rng, 30000))
		rig.layout = rig.layout == LAYOUT_PORTRAIT ? LAYOUT_LANDSCAPE : LAYOUT_PORTRAIT;
	if (one_in(rng, rig.disk_is_stalled ? 200 : 5000))
		rig.disk_is_stalled = !rig.disk_is_stalled;
}

static int64_t money_on_its_way(void)
{
	int64_t amount = 0;

	for (int i = 0; i < CREDITS_TIMEOUT_TICKS; i++)
		amount += rig.context->credits.batches[i].amount;
	return amount;
}

static int64_t paid_less_played(void)
{
	const struct player *players = rig.context->match.players;

	return rig.paid_in - rig.charged - players[0].price_due - players[1].price_due;
}

/* Left alone, whatever it was doing, a cabinet finds its way back to attract mode. */
static void leave_alone(void)
{
	rig.screen_lost = rig.disk_is_stalled = false;
	rig_tick(CREDITS_TIMEOUT_TICKS + 2);
	assert_int_equal(rig.context->credits.balance, paid_less_played());
	for (int i = 0; !cabinet_is_idle(rig.cabinet); i++) {
		assert_true(i < SECONDS(3600));
		rig_tick(1);
	}
	assert_int_equal(rig.context->credits.balance, rig.paid_in - rig.charged);
}

TEST(a_million_ticks_of_mashing_never_stick_or_miscount)
{
	struct rng rng = rng_seeded(3, 0);
	uint8_t held[SEAT_COUNT] = {0};
	bool seen[ARRAY_LEN(screens)] = {0};

	rig_set("coins.free_play=no");
	rig_set("game.lives=2");
	for (int tick = 1; tick <= MASH_TICKS; tick++) {
		mash_player_controls(&rng, held);
		mash_the_rest(&rng);
		rig_tick(1);
		assert_true(rig.context->credits.balance >= 0);
		assert_true(rig.context->credits.balance + money_on_its_way() ==
		            paid_less_played());
		if (tick % 97 == 0) {
			for (int i = 0; i < ARRAY_LEN(screens); i++)
				seen[i] |= strstr(rig_screen(), screens[i]) != NULL;
		}
		if (tick % 389 == 0)
			cabinet_draw(rig.cabinet, &rig.canvas);
		if (tick % (MASH_TICKS / 10) == 0)
			leave_alone();
	}
	for (int i = 0; i < ARRAY_LEN(screens); i++) {
		if (!seen[i])
			fail_msg("the mashing never reached: %s", screens[i]);
	}
	assert_in_range(rig.counts[LEDGER_PLAY], 50, MASH_TICKS);
	assert_int_equal(rig.seats_played, rig.counts[LEDGER_CHARGE]);
}

TEST(no_player_control_opens_the_menu_or_exits)
{
	struct rng rng = rng_seeded(4, 0);
	uint8_t held[SEAT_COUNT] = {0};

	for (int tick = 0; tick < MASH_TICKS / 10; tick++) {
		mash_player_controls(&rng, held);
		rig_tick(1);
		assert_false(cabinet_in_service(rig.cabinet) || rig.requests->exit_to_console);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		rig_test(a_million_ticks_of_mashing_never_stick_or_miscount),
		rig_test(no_player_control_opens_the_menu_or_exits),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
