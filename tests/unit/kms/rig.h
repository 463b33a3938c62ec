/* The cabinet's frame loop on the simulated machine, with what it logged and how it ran. */
#pragma once

#include "coinop/base/rng.h"
#include "display/display.h"
#include "sim.h"
#include "support/unit.h"

extern struct rig {
	struct display_options options;
	struct display *display;
	const struct display_status *status;
	struct canvas canvas;
	int64_t least_cost_ns, most_cost_ns; /* of drawing a frame */
	struct rng rng;
	char log[4096];
} rig;

/* Of one rig_run(). */
struct tally {
	int64_t elapsed_ns, frames, ticks, missed;
	int most_ticks;
	int64_t unseen_frames;
	int64_t longest_wait_ns;
	int64_t mean_lead_ns; /* from the start of a frame to its flip on card 0 */
};

/* cmocka fixtures. The teardown destroys the display, and checks that it left nothing behind. */
int rig_setup(void **fixture);
int rig_teardown(void **fixture);

#define rig_test(name) cmocka_unit_test_setup_teardown(name, rig_setup, rig_teardown)

void rig_start(void);
void rig_stop(void);

/* The picture is a red, a green, a blue and a white quarter, with a dot that moves. */
void rig_paint(enum layout layout, bool upside_down);
struct tally rig_run(int milliseconds);

/* How often the log has this text. */
int rig_logged(const char *text);

/* Checks that the picture fills exactly this part of the surface, the canvas's way up. */
void rig_assert_shown(const struct surface *surface, struct rect area);
