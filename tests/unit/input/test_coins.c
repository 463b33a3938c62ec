#include "coinop/base/rng.h"
#include "rig.h"

#define PULSES 200
#define COIN 296

struct slot {
	struct fake_device *device;
	struct rng rng;
	bool read_late;
	int counted;
};

static void pass_us(struct slot *slot, int microseconds)
{
	rig.now_ns += microseconds * NS_PER_US;
	if (!slot->read_late) {
		input_dispatch(rig.input);
		slot->counted += input_take(rig.input, false).panel.coins[0];
	}
}

/* The contact chatters for up to 6 ms, then stays for the rest of the time. */
static void settle(struct slot *slot, bool closed, int milliseconds)
{
	int left_us = milliseconds * 1000;

	fake_key(slot->device, COIN, closed);
	for (int i = 2 * rng_range(&slot->rng, 0, 3); i > 0; i--) {
		int chatter_us = rng_range(&slot->rng, 20, 1000);

		pass_us(slot, chatter_us);
		left_us -= chatter_us;
		fake_key(slot->device, COIN, i % 2 ? closed : !closed);
	}
	pass_us(slot, left_us);
}

static void count_bouncing_pulses(bool read_late)
{
	static const int timings_ms[][2] = {{20, 20},   {20, 500}, {25, 100},
	                                    {100, 100}, {500, 20}, {500, 500}};
	struct fake_device *device = rig_plug(&zero_delay, USB_PORT(2));

	for (int i = 0; i < ARRAY_LEN(timings_ms); i++) {
		struct slot slot = {device, rng_seeded(i, 0), read_late, 0};

		for (int pulse = 0; pulse < PULSES; pulse++) {
			settle(&slot, true, timings_ms[i][0]);
			settle(&slot, false, timings_ms[i][1]);
		}
		assert_int_equal(slot.counted + rig_tick().panel.coins[0], PULSES);
	}
}

TEST(bouncing_pulses_of_20_to_500_ms_count_exactly)
{
	count_bouncing_pulses(false);
}

TEST(and_so_they_do_when_read_in_one_batch)
{
	count_bouncing_pulses(true);
}

TEST(clean_pulses_may_come_every_10_ms)
{
	struct fake_device *device = rig_plug(&zero_delay, USB_PORT(2));

	for (int pulse = 0; pulse < PULSES; pulse++) {
		fake_key(device, COIN, 1);
		fake_key(device, COIN, 0);
		rig.now_ns += 10 * NS_PER_MS;
	}
	assert_int_equal(rig_tick().panel.coins[0], PULSES);
}

TEST(bounce_that_usb_samples_every_8_ms_is_still_bounce)
{
	struct fake_device *device = rig_plug(&zero_delay, USB_PORT(2));

	for (const char *sample = "1011111111110100"; *sample; sample++) {
		fake_key(device, COIN, *sample == '1');
		rig.now_ns += 8 * NS_PER_MS;
	}
	assert_int_equal(rig_tick().panel.coins[0], 1);
}

TEST(a_coin_counts_at_its_first_edge_and_never_repeats)
{
	struct fake_device *state = rig_plug(&ipac, USB_PORT(2));

	fake_key(state, KEY_5, 1);
	input_dispatch(rig.input);
	assert_int_equal(input_take(rig.input, true).panel.coins[0], 1);
	for (int i = 0; i < 30; i++) {
		fake_key(state, KEY_5, 2);
		assert_int_equal(rig_tick().panel.coins[0], 0);
	}
}

TEST(a_jammed_coin_switch_gives_nothing_at_start_up)
{
	struct fake_device *device = fake_plug(&zero_delay, USB_PORT(2));

	fake_key(device, COIN, 1);
	rig_restart(INPUT_ALL);
	assert_int_equal(rig_tick().panel.coins[0], 0);
	assert_true(input_status(rig.input)->switches[SWITCH_COIN1].closed);
}

TEST(two_slots_on_one_switch_both_count)
{
	struct fake_device *stick = rig_plug(&zero_delay, USB_PORT(2));
	struct fake_device *state = rig_plug(&ipac, USB_PORT(3));

	fake_key(stick, COIN, 1);
	fake_key(state, KEY_5, 1);
	assert_int_equal(rig_tick().panel.coins[0], 2);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		rig_test(bouncing_pulses_of_20_to_500_ms_count_exactly),
		rig_test(and_so_they_do_when_read_in_one_batch),
		rig_test(clean_pulses_may_come_every_10_ms),
		rig_test(bounce_that_usb_samples_every_8_ms_is_still_bounce),
		rig_test(a_coin_counts_at_its_first_edge_and_never_repeats),
		rig_test(a_jammed_coin_switch_gives_nothing_at_start_up),
		rig_test(two_slots_on_one_switch_both_count),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
