#include "display.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "coinop/base/text.h"
#include "display/outputs/output_manager.h"
#include "display/outputs/syscalls.h"
#include "display/outputs/terminal.h"
#include "display/pacing/rolling_stats.h"
#include "display/scaling/placement.h"
#include "os/clock.h"
#include "os/log.h"

#define LONGEST_WAIT_NS (25 * NS_PER_MS)
#define FLIP_TIMEOUT_NS NS_PER_SECOND
#define MAX_REALTIME_COST_NS (8 * NS_PER_MS)
#define MAX_REFUSALS 10
#define STATUS_BATCH_FRAMES (2 * TICKS_PER_SECOND)
#define LATENCY_BATCH_PRESSES 32

struct display {
	struct output_manager *manager; /* NULL for a window, and for DISPLAY_NONE */
	struct output *output;          /* NULL while there is none */
	struct scaler *scaler;
	struct display_look look;
	struct {
		struct point size, aspect;
		int rotate;
	} screen; /* the last output's */
	struct pacer pacer;
	int refusals; /* in a row */
	bool realtime, realtime_refused;

	int64_t begin_ns, submit_ns, press_ns; /* of the frame on its way */
	struct rolling_stats costs, latencies;
	struct display_status status;
};

/* The look, with the screen's own aspect and rotation where the settings give none. */
static struct display_look full_look(const struct display *display)
{
	struct display_look look = display->look;

	if (look.aspect.x <= 0 || look.aspect.y <= 0 || display->status.in_window)
		look.aspect = display->screen.aspect;
	if (look.follows_panel)
		look.rotate = display->screen.rotate;
	return look;
}

/* A screen that is lost is most likely to come back, so its shape stands until there is another. */
static void update_layout(struct display *display)
{
	const struct output *output = display->output;

	if (output) {
		display->screen.size =
			(struct point){output->buffers->width, output->buffers->height};
		display->screen.aspect = output->aspect;
		display->screen.rotate = output->rotate;
	}

	struct display_look look = full_look(display);
	display->status.layout = placement_best_layout(display->screen.size, &look);
}

static void use_output(struct display *display, struct output *output)
{
	display->output = output;
	display->refusals = 0;
	display->status.visible = output != NULL;
	pacer_reset(&display->pacer, output ? output->refresh : (struct refresh){0},
	            clock_now_ns());
	if (output) {
		output->needs_repaint = true;
		text_copy(display->status.screen, sizeof(display->status.screen), output->name);
		update_layout(display);
	}
}

static void update_output(struct display *display)
{
	if (display->output && display->output->flip_pending &&
	    clock_now_ns() - display->submit_ns > FLIP_TIMEOUT_NS)
		output_manager_reset(display->manager,
		                     "a page flip never completed; setting the mode again");

	struct output *output = output_manager_update(display->manager, &display->status);
	if (output != display->output)
		use_output(display, output);
}

static bool open_output(struct display *display, const struct display_options *options,
                        struct error *error)
{
	display->scaler = scaler_create(error);
	if (!display->scaler)
		return false;

	if (output_wants_window(options)) {
		use_output(display, window_open(options, error));
		display->status.in_window = display->output != NULL;
		if (display->output || (options->kind == DISPLAY_WINDOW && !options->falls_back))
			return display->output != NULL;
		log_warning("%s; looking for another screen", error->text);
	}

	display->manager = output_manager_create(options, error);
	if (!display->manager)
		return false;
	use_output(display, NULL);
	update_output(display);
	return true;
}

struct display *display_create(const struct display_options *options, struct error *error)
{
	struct display *display = error_calloc(sizeof(*display), error);

	if (!display)
		return NULL;
	display->look = options->look;
	display->screen.size = (struct point){CANVAS_WIDTH, CANVAS_HEIGHT};
	display->status =
		(struct display_status){.visible = true, .has_console = true, .screen = "none"};
	if (options->kind == DISPLAY_NONE) {
		pacer_reset(&display->pacer, (struct refresh){0}, clock_now_ns());
	} else if (!open_output(display, options, error)) {
		display_destroy(display);
		return NULL;
	}
	update_layout(display);
	return display;
}

static void set_realtime(struct display *display, bool realtime)
{
	if (realtime == display->realtime || display->realtime_refused)
		return;
	if (os_set_realtime(realtime) == 0) {
		display->realtime = realtime;
		return;
	}
	display->realtime_refused = true;
	log_info("screen: no real-time priority (%s), so other programs can delay a frame; "
	         "`ulimit -r 1` allows it",
	         strerror(errno));
}

void display_destroy(struct display *display)
{
	if (!display)
		return;
	/* A thread that is started later would inherit the priority. */
	set_realtime(display, false);
	if (display->status.in_window)
		display->output->ops->close(display->output);
	output_manager_destroy(display->manager);
	free(display->scaler);
	free(display);
}

static void record_flip(struct display *display, int64_t flip_ns)
{
	display->status.missed_flips += pacer_shown(&display->pacer, flip_ns);
	if (display->press_ns > 0 && display->status.visible) {
		rolling_stats_add(&display->latencies, flip_ns - display->press_ns,
		                  LATENCY_BATCH_PRESSES);
		display->status.mean_press_to_flip_ns = rolling_stats_mean(&display->latencies);
	}
	display->press_ns = 0;
}

static void take_flip(struct display *display, struct output *output)
{
	output->ops->dispatch(output);
	if (output->flip_pending)
		return;

	/* Some drivers stamp a flip with nothing, or with a vertical blank long past. */
	int64_t now_ns = clock_now_ns();
	bool plausible = output->flip_ns >= display->begin_ns &&
	                 output->flip_ns <= now_ns + output->refresh.period_ns;
	record_flip(display, plausible ? output->flip_ns : now_ns);
}

/* Returns whether the caller has something to attend to. */
static bool sleep_until(struct display *display, int64_t deadline_ns, int wake_fd)
{
	struct output *output = display->output;
	struct pollfd fds[] = {
		{.fd = wake_fd, .events = POLLIN},
		{.fd = output && output->flip_pending ? output->event_fd : -1, .events = POLLIN},
	};

	if (os_poll(fds, ARRAY_LEN(fds), max_i64(0, deadline_ns - clock_now_ns())) < 0)
		return true;
	if (output && (fds[1].revents & POLLIN))
		take_flip(display, output);
	else if (fds[1].revents)
		output_manager_reset(display->manager, "the card has gone");
	return fds[0].revents != 0;
}

static int begin_frame(struct display *display)
{
	if (display->status.in_window) {
		display->output->ops->dispatch(display->output);
		display->status.closed = display->output->closed;
	}
	update_layout(display);
	display->begin_ns = clock_now_ns();
	return pacer_begin(&display->pacer, display->begin_ns);
}

/* No frame starts while the last one is waiting for its flip. */
static int64_t next_start_ns(struct display *display)
{
	if (display->output && display->output->flip_pending)
		return INT64_MAX;
	return pacer_start_ns(&display->pacer, clock_now_ns());
}

int display_wait(struct display *display, int wake_fd)
{
	int64_t limit_ns = clock_now_ns() + LONGEST_WAIT_NS;

	for (;;) {
		bool woken =
			sleep_until(display, min_i64(next_start_ns(display), limit_ns), wake_fd);

		if (display->manager)
			update_output(display);
		if (next_start_ns(display) <= clock_now_ns())
			return begin_frame(display);
		if (woken || clock_now_ns() >= limit_ns)
			return 0;
	}
}

void display_wait_for_flip(struct display *display)
{
	if (display->output && display->output->flip_pending)
		sleep_until(display, clock_now_ns() + LONGEST_WAIT_NS, -1);
}

static bool draw_and_show(struct display *display, const struct canvas *canvas)
{
	struct output *output = display->output;
	const struct surface *surface = &output->buffers[output->back];
	struct damage damage;

	if (output->needs_repaint) {
		struct display_look look = full_look(display);

		scaler_configure(display->scaler, &look);
		output->needs_repaint = false;
	}
	scaler_draw(display->scaler, canvas, surface, output->back, &damage);
	if (!output->ops->show || output->ops->show(output, &damage)) {
		display->refusals = 0;
		return true;
	}

	/* The driver never heard of this frame's damage. */
	output->needs_repaint = true;
	if (++display->refusals == MAX_REFUSALS && display->manager) {
		output_manager_reset(display->manager,
		                     TEXT_OF("page flips are refused (%s); setting the mode again",
		                             strerror(errno)));
	}
	return false;
}

void display_present(struct display *display, const struct canvas *canvas, int64_t press_ns)
{
	struct display_status *status = &display->status;
	struct output *output = display->output;

	/* Both buffers are the screen's until the flip. */
	if (output && output->flip_pending)
		return;

	bool accepted = !output || draw_and_show(display, canvas);
	display->submit_ns = clock_now_ns();
	if (display->press_ns == 0)
		display->press_ns = press_ns;
	pacer_submit(&display->pacer, display->submit_ns);
	rolling_stats_add(&display->costs, display->submit_ns - display->begin_ns,
	                  STATUS_BATCH_FRAMES);
	status->mean_cost_ns = rolling_stats_mean(&display->costs);
	status->worst_cost_ns = rolling_stats_highest(&display->costs);
	status->frames++;

	/*
	 * Once anything preempts an ordinary thread, it may wait for a whole scheduler tick, and a
	 * frame that starts late cannot. But frames that are long would starve the sound of a CPU.
	 */
	set_realtime(display, pacer_follows_flips(&display->pacer) &&
	                              status->mean_cost_ns < MAX_REALTIME_COST_NS);

	if (!accepted)
		status->missed_flips++;
	else if (!output || !output->flip_pending)
		record_flip(display, display->submit_ns);
}

void display_set_look(struct display *display, const struct display_look *look)
{
	struct output *output = display->output;
	bool reshapes =
		look->layout != DISPLAY_LAYOUT_AUTO &&
		(look->layout != display->look.layout || look->rotate != display->look.rotate);

	display->look = *look;
	update_layout(display);
	if (!output)
		return;
	output->needs_repaint = true;
	if (reshapes && output->ops->take_shape)
		output->ops->take_shape(
			output, placement_picture_size(display->status.layout, look->rotate));
}

void display_set_power(struct display *display, bool on)
{
	if (display->manager)
		output_manager_set_power(display->manager, on);
}

void display_switch_terminal(struct display *display, int number)
{
	if (display->manager)
		terminal_switch(number);
}

const struct display_status *display_status(const struct display *display)
{
	return &display->status;
}
