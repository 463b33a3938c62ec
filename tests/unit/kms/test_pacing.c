/*
 * Game speed, late input and missed flips, through the real loop, on screens and drivers that vkms
 * cannot be. The rest is in tests/system/vm/test_pacing.py.
 */
#include "rig.h"

static void start_at(int millihertz)
{
	sim_add_monitor(320, 240, millihertz);
	rig_start();
	rig_run(3000);
}

static void restart_at(int millihertz)
{
	rig_stop();
	sim_reset();
	start_at(millihertz);
}

/* Within 0.5%. */
static void assert_true_speed(struct tally tally)
{
	int64_t thousandths =
		tally.ticks * NS_PER_SECOND * 1000 / TICKS_PER_SECOND / tally.elapsed_ns;

	assert_in_range(thousandths, 995, 1004);
}

TEST(at_60_and_59_94_hz_every_flip_shows_one_tick)
{
	static const int rates[] = {60000, 59940};

	for (int i = 0; i < ARRAY_LEN(rates); i++) {
		restart_at(rates[i]);
		/* The kernel's count of flips wraps on the way. */
		sim.cards[0].sequence = UINT32_MAX - 100;

		int64_t first_flip_ns = sim.cards[0].flip_ns;
		struct tally tally = rig_run(25000);
		int64_t span_ns = sim.cards[0].flip_ns - first_flip_ns;
		assert_int_equal(tally.most_ticks, 1);
		assert_int_equal(tally.missed, 0);
		assert_int_equal(tally.ticks, (span_ns * rates[i] / NS_PER_SECOND + 500) / 1000);
	}
}

TEST(at_other_rates_the_game_keeps_its_speed)
{
	static const int rates[] = {24000, 30000, 50000, 59000, 61000, 75000, 120000, 144000};

	for (int i = 0; i < ARRAY_LEN(rates); i++) {
		restart_at(rates[i]);

		struct tally tally = rig_run(15000);
		assert_true_speed(tally);
		assert_int_equal(tally.missed, 0);
		assert_in_range(tally.mean_lead_ns, 3 * NS_PER_MS, 6 * NS_PER_MS);
	}
}

TEST(where_flips_complete_at_once_a_timer_sets_the_pace)
{
	static const int rates[] = {60000, 75000};

	for (int i = 0; i < 2 * ARRAY_LEN(rates); i++) {
		rig_stop();
		sim_reset();
		sim.cards[0].no_vblank = true;
		rig.least_cost_ns = rig.most_cost_ns = i % 2 ? 3 * NS_PER_MS : 100 * NS_PER_US;
		start_at(rates[i / 2]);

		int64_t polls = sim.polls;
		struct tally tally = rig_run(5000);
		assert_true_speed(tally);
		assert_int_equal(tally.most_ticks, 1);
		assert_int_equal(rig.status->missed_flips, 0);
		assert_true(sim.polls - polls <= 3 * tally.frames);
	}
}

TEST(a_slow_spi_panel_shows_fewer_frames_of_the_same_game)
{
	struct sim_card *card = sim_add_monitor(320, 240, 60000);

	card->connectors[0].monitor.modes[0].clock = 1;
	card->no_vblank = true;
	card->transfer_ns = 30 * NS_PER_MS;
	rig_start();
	assert_string_equal(rig.status->screen, "kms card0 HDMI-A-1 320x240");
	rig_run(1000);
	assert_true_speed(rig_run(15000));
}

TEST(flips_with_no_timestamps_are_timed_by_their_arrival)
{
	sim.cards[0].no_timestamps = true;
	start_at(60000);

	struct tally tally = rig_run(5000);
	assert_int_equal(tally.most_ticks, 1);
	assert_in_range(tally.mean_lead_ns, 3 * NS_PER_MS, 5 * NS_PER_MS);
}

TEST(a_slow_machine_catches_up_with_several_ticks_a_frame)
{
	rig.least_cost_ns = 20 * NS_PER_MS;
	rig.most_cost_ns = 120 * NS_PER_MS;
	for (int no_vblank = 0; no_vblank < 2; no_vblank++) {
		rig_stop();
		sim_reset();
		sim.cards[0].no_vblank = no_vblank;
		start_at(75000);

		struct tally tally = rig_run(60000);
		assert_true_speed(tally);
		assert_true(tally.most_ticks > 4 && tally.missed > tally.frames);
	}
}

TEST(with_drawing_from_1_to_5_ms_under_one_flip_in_1000_is_missed)
{
	rig.least_cost_ns = NS_PER_MS;
	rig.most_cost_ns = 5 * NS_PER_MS;
	start_at(60000);

	struct tally tally = rig_run(60000);
	print_message("%d of %d flips missed\n", (int)rig.status->missed_flips,
	              (int)rig.status->frames);
	assert_true(rig.status->missed_flips * 1000 < rig.status->frames);
	assert_in_range(tally.mean_lead_ns, 5 * NS_PER_MS, 7 * NS_PER_MS);
}

TEST(the_lead_follows_the_cost_up_and_down)
{
	start_at(60000);
	rig.least_cost_ns = rig.most_cost_ns = 9 * NS_PER_MS;
	assert_int_equal(rig_run(2000).missed, 1);
	assert_in_range(rig.status->worst_cost_ns, 9 * NS_PER_MS, 9 * NS_PER_MS + NS_PER_US);

	rig.least_cost_ns = rig.most_cost_ns = NS_PER_MS;
	rig_run(18000);
	assert_in_range(rig_run(1000).mean_lead_ns, NS_PER_MS, 3 * NS_PER_MS);
	assert_int_equal(rig.status->mean_cost_ns, NS_PER_MS);
}

TEST(a_driver_that_latches_early_is_learnt_by_backing_off)
{
	sim.cards[0].early_latch_ns = 3500 * NS_PER_US;
	start_at(60000);
	assert_in_range(rig.status->missed_flips, 1, 7);

	/* The back-off wears off, and is earned again. */
	struct tally tally = rig_run(130000);
	assert_in_range(tally.missed, 0, tally.frames / 750);
}

/* The frames take 3 ms; the blanking and the spare time are 1.7 ms. */
#define STEADY_LEAD_NS (4800 * NS_PER_US)

/* Two minutes in which `stall` runs once in 400 frames, at random. Returns the mean lead. */
static int64_t lead_with_stalls_ns(void (*stall)(void))
{
	int64_t leads_ns = 0, frames = 0, stalls = 0;

	start_at(60000);
	while (frames < 7200) {
		if (rng_range(&rig.rng, 1, 400) == 1) {
			stall();
			stalls++;
		}

		struct tally tally = rig_run(16);
		leads_ns += tally.mean_lead_ns * tally.frames;
		frames += tally.frames;
	}
	assert_in_range(stalls, 12, 24);
	assert_in_range(rig.status->missed_flips, stalls / 2, stalls);
	return leads_ns / frames;
}

static void run_slow_frames(int count)
{
	rig.least_cost_ns = rig.most_cost_ns = 10 * NS_PER_MS;
	for (int frames = 0; frames < count;)
		frames += (int)rig_run(1).frames;
	rig.least_cost_ns = rig.most_cost_ns = 3 * NS_PER_MS;
}

static void stall_a_frame(void)
{
	run_slow_frames(1);
}

static void stall_a_commit(void)
{
	sim.cards[0].early_latch_ns = 7 * NS_PER_MS;
	while (rig_run(1).frames == 0)
		;
	sim.cards[0].early_latch_ns = 0;
}

TEST(a_rare_stall_in_a_frame_does_not_delay_the_others)
{
	assert_in_range(lead_with_stalls_ns(stall_a_frame), 0, STEADY_LEAD_NS + NS_PER_MS / 2);
}

TEST(a_rare_stall_in_the_kernel_does_not_delay_the_others)
{
	assert_in_range(lead_with_stalls_ns(stall_a_commit), 0, STEADY_LEAD_NS + NS_PER_MS / 2);
}

TEST(a_burst_of_slow_frames_misses_one_flip_and_is_soon_forgotten)
{
	start_at(60000);
	rig_run(20000);
	run_slow_frames(60);
	rig_run(200);
	assert_int_equal(rig.status->missed_flips, 1);
	assert_in_range(rig_run(1000).mean_lead_ns, 0, STEADY_LEAD_NS);
}

TEST(a_slow_frame_that_comes_every_second_is_allowed_for)
{
	uint64_t missed = 0;

	start_at(60000);
	for (int second = 0; second < 60; second++) {
		if (second == 10)
			missed = rig.status->missed_flips;
		run_slow_frames(1);
		rig_run(1000);
	}
	assert_int_equal(rig.status->missed_flips, missed);
}

TEST(only_short_frames_on_a_vertical_blank_have_real_time_priority)
{
	start_at(60000);
	assert_true(sim.realtime);
	rig.least_cost_ns = rig.most_cost_ns = 12 * NS_PER_MS;
	rig_run(5000);
	assert_false(sim.realtime);
	rig.least_cost_ns = rig.most_cost_ns = NS_PER_MS;
	rig_run(5000);
	assert_true(sim.realtime);
	sim.cards[0].no_vblank = true;
	rig_run(1000);
	assert_false(sim.realtime);
}

TEST(a_refusal_of_real_time_priority_is_told_once)
{
	sim.realtime_denied = true;
	start_at(60000);
	assert_int_equal(rig_logged("no real-time priority"), 1);
	assert_int_equal(rig.status->missed_flips, 0);
}

TEST(an_interlaced_television_misses_no_field)
{
	drmModeModeInfo *ntsc = sim_add_monitor(720, 480, 60000)->connectors[0].monitor.modes;

	ntsc->clock = 13500;
	ntsc->htotal = 858;
	ntsc->vtotal = 525;
	ntsc->flags = DRM_MODE_FLAG_INTERLACE;
	rig_start();
	assert_int_equal(rig_run(5000).missed, 0);
}

TEST(input_and_signals_end_a_wait_but_never_starve_frames)
{
	int ticks = 0;

	start_at(60000);
	sim.signal = true;
	assert_int_equal(display_wait(rig.display, SIM_WAKE_FD), 0);
	sim.wake_ns = sim.now_ns + 4 * NS_PER_MS;
	assert_int_equal(display_wait(rig.display, SIM_WAKE_FD), 0);
	assert_in_range(sim.now_ns - sim.wake_ns, 0, 100 * NS_PER_US);

	for (int i = 0; i < 10000; i++, sim.now_ns += 99 * NS_PER_US) {
		int more = display_wait(rig.display, SIM_WAKE_FD);

		if (more > 0)
			display_present(rig.display, &rig.canvas, 0);
		ticks += more;
	}
	assert_in_range(ticks, 59, 61);
}

TEST(with_no_display_late_frames_are_counted_past_32_bits)
{
	rig.options.kind = DISPLAY_NONE;
	rig_start();
	assert_true(rig.status->visible);
	assert_in_range(rig_run(1000).frames, 60, 61);
	assert_int_equal(rig.status->missed_flips, 0);

	rig.least_cost_ns = rig.most_cost_ns = 40 * NS_PER_MS;
	rig_run(1);
	rig.least_cost_ns = rig.most_cost_ns = NS_PER_MS;
	rig_run(1000);
	assert_int_equal(rig.status->missed_flips, 2);

	sim.now_ns += INT64_C(3) * 365 * 24 * 3600 * NS_PER_SECOND;
	rig_run(100);
	assert_true(rig.status->missed_flips > UINT32_MAX);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		rig_test(at_60_and_59_94_hz_every_flip_shows_one_tick),
		rig_test(at_other_rates_the_game_keeps_its_speed),
		rig_test(where_flips_complete_at_once_a_timer_sets_the_pace),
		rig_test(a_slow_spi_panel_shows_fewer_frames_of_the_same_game),
		rig_test(flips_with_no_timestamps_are_timed_by_their_arrival),
		rig_test(a_slow_machine_catches_up_with_several_ticks_a_frame),
		rig_test(with_drawing_from_1_to_5_ms_under_one_flip_in_1000_is_missed),
		rig_test(the_lead_follows_the_cost_up_and_down),
		rig_test(a_driver_that_latches_early_is_learnt_by_backing_off),
		rig_test(a_rare_stall_in_a_frame_does_not_delay_the_others),
		rig_test(a_rare_stall_in_the_kernel_does_not_delay_the_others),
		rig_test(a_burst_of_slow_frames_misses_one_flip_and_is_soon_forgotten),
		rig_test(a_slow_frame_that_comes_every_second_is_allowed_for),
		rig_test(only_short_frames_on_a_vertical_blank_have_real_time_priority),
		rig_test(a_refusal_of_real_time_priority_is_told_once),
		rig_test(an_interlaced_television_misses_no_field),
		rig_test(input_and_signals_end_a_wait_but_never_starve_frames),
		rig_test(with_no_display_late_frames_are_counted_past_32_bits),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
