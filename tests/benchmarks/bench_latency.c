/*
 * latency: the mean time from a press to the flip that answers it. The real frame loop runs on the
 * simulated machine of tests/unit/kms, at 1080p and 60 Hz, and drawing takes 3 ms. The peer is the
 * same loop, woken as each flip completes to read the controls then, as most programs do.
 */
#include <stdlib.h>

#include "coinop/base/rng.h"
#include "display/display.h"
#include "harness.h"
#include "kms/sim.h"

#define DRAW_NS (3 * NS_PER_MS)
#define WARM_UP_NS (2 * NS_PER_SECOND)
#define PRESSES 4000

struct player {
	struct rng rng;
	int64_t next_press_ns;
};

/* When the press that has happened since the last look did, or 0. Presses are frames apart. */
static int64_t read_controls(struct player *player)
{
	int64_t press_ns = player->next_press_ns;

	if (press_ns > sim.now_ns)
		return 0;
	player->next_press_ns += rng_range(&player->rng, 20 * NS_PER_MS, 70 * NS_PER_MS);
	return press_ns;
}

/* Waits for the next frame, and returns the press that it will answer, or 0. */
static int64_t wait_and_read(struct display *display, struct player *player, bool late)
{
	int64_t press_ns = 0;

	if (!late) {
		sim.wake_ns = max_i64(sim.cards[0].flip_ns, sim.now_ns);
		int ticks = display_wait(display, SIM_WAKE_FD);
		press_ns = read_controls(player);
		if (ticks > 0)
			return press_ns;
	}
	while (display_wait(display, -1) == 0)
		;
	return late ? read_controls(player) : press_ns;
}

static double mean_latency_ms(bool late)
{
	static const struct canvas canvas;
	struct display_options options = {.kind = DISPLAY_KMS, .device = "", .connector = ""};
	struct error error;
	int64_t total_ns = 0;

	sim_reset();
	const struct sim_card *card = sim_add_monitor(1920, 1080, 60000);
	struct display *display = display_create(&options, &error);
	if (!display)
		bench_fail("%s", error.text);

	struct player player = {rng_seeded(1, 0), sim.now_ns + WARM_UP_NS};
	for (int presses = 0; presses < PRESSES;) {
		int64_t press_ns = wait_and_read(display, &player, late);

		sim.now_ns += DRAW_NS;
		display_present(display, &canvas, press_ns);
		total_ns += press_ns ? card->flip_ns - press_ns : 0;
		presses += press_ns != 0;
	}
	if (display_status(display)->missed_flips > 0 || !display_status(display)->visible)
		bench_fail("latency: the loop did not hold 60 flips a second");
	display_destroy(display);
	return (double)total_ns / PRESSES / NS_PER_MS;
}

int main(void)
{
	display_use_simd(bench_simd());

	double ours = mean_latency_ms(true);
	bench_report("latency", ours, mean_latency_ms(false), "ms", "input read at the flip");
	return EXIT_SUCCESS;
}
