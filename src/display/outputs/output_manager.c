#include "output_manager.h"

#include <limits.h>
#include <stdlib.h>

#include "coinop/base/text.h"
#include "os/clock.h"
#include "os/job.h"
#include "os/log.h"
#include "terminal.h"
#include "uevents.h"

/* Not every change sends a uevent: a connector forced through sysfs, a DRM master that quits. */
#define POLL_INTERVAL_NS NS_PER_SECOND
/* Once an output has worked this long, losing it is logged as a new fault. */
#define STABLE_NS (10 * NS_PER_SECOND)

enum task {
	TASK_SEARCH, /* closes the output, if there is one, and searches for the best */
	TASK_CLOSE,
	TASK_SWITCH_OFF,
	TASK_CHECK, /* whether the monitor is still there, as far as the kernel knows */
	TASK_PROBE, /* the same, asking the monitor */
};

struct output_manager {
	struct display_options options;
	char device[PATH_MAX], connector[64];
	struct udev_monitor *uevents;
	bool has_uevent;
	int64_t next_poll_ns, opened_ns;

	struct output *output;
	bool lost;
	bool should_be_off;
	bool master_is_held; /* by another DRM master, at the last search */
	uint64_t losses;     /* since an output was last stable */
	struct error reason; /* why there is no output */
	struct complaint logged_reason, logged_unmet;

	struct job job;
	enum task task;
	struct { /* the job's */
		struct output *output;
		struct search_result result;
		bool changed;
	} work;
};

static bool keeps_output(enum task task)
{
	return task == TASK_CHECK || task == TASK_PROBE;
}

static void run_task(void *context)
{
	struct output_manager *manager = context;
	struct output *output = manager->work.output;

	terminal_mute();
	if (keeps_output(manager->task)) {
		manager->work.changed =
			output->ops->has_changed(output, manager->task == TASK_PROBE);
		return;
	}
	if (manager->task == TASK_SWITCH_OFF) {
		output->ops->switch_off(output);
		return;
	}
	if (output)
		output->ops->close(output);
	manager->work.output = NULL;
	if (manager->task == TASK_SEARCH) {
		manager->work.result =
			(struct search_result){.had_monitor = manager->work.result.had_monitor};
		manager->work.output = output_search(&manager->options, &manager->work.result);
	}
}

static void start_task(struct output_manager *manager, enum task task)
{
	manager->task = task;
	manager->has_uevent = false;
	if (!keeps_output(task)) {
		manager->output = NULL;
		manager->lost = false;
	}
	job_start(&manager->job);
}

static void take_search_result(struct output_manager *manager, int64_t now_ns)
{
	const struct search_result *result = &manager->work.result;

	manager->output = manager->work.output;
	manager->master_is_held = !manager->output && result->master_is_held;
	terminal_set_graphics(manager->output != NULL);
	if (!manager->output) {
		manager->reason = result->error;
		log_once(&manager->logged_reason, "waiting for a screen: %s", manager->reason.text);
		return;
	}

	/* An output that fails again and again is reopened in silence. */
	if (manager->losses <= 1 || manager->logged_reason.text_hash != 0)
		log_info("screen: %s", manager->output->name);
	manager->opened_ns = now_ns;
	manager->logged_reason = (struct complaint){0};
	if (result->unmet.text[0])
		log_once(&manager->logged_unmet,
		         "%s cannot be had, so the picture is on %s; `coinop doctor` lists the "
		         "choices",
		         result->unmet.text, manager->output->name);
	else
		manager->logged_unmet = (struct complaint){0};
}

static void finish_task(struct output_manager *manager, int64_t now_ns)
{
	manager->next_poll_ns = now_ns + POLL_INTERVAL_NS;
	if (manager->task == TASK_SEARCH)
		take_search_result(manager, now_ns);
	else if (keeps_output(manager->task) && manager->work.changed)
		output_manager_reset(manager, "the monitor was unplugged or changed");
	else if (keeps_output(manager->task) && now_ns - manager->opened_ns >= STABLE_NS &&
	         !manager->lost)
		manager->losses = 0;
}

static void yield_terminal(struct output_manager *manager)
{
	error_format(&manager->reason, "another terminal is in front; press Ctrl-Alt-F%d",
	             terminal_number());
	if (manager->work.output) {
		start_task(manager, TASK_CLOSE);
		return;
	}
	log_once(&manager->logged_reason, "waiting for a screen: %s", manager->reason.text);
	terminal_set_graphics(false);
	terminal_yield();
	manager->next_poll_ns = 0;
}

static void watch_output(struct output_manager *manager, int64_t now_ns)
{
	if (manager->should_be_off) {
		error_format(&manager->reason, "switched off");
		start_task(manager, TASK_SWITCH_OFF);
	} else if (manager->has_uevent && manager->output->fallback) {
		error_format(&manager->reason, "looking for a better screen");
		start_task(manager, TASK_SEARCH);
	} else if (manager->has_uevent) {
		start_task(manager, TASK_PROBE);
	} else if (now_ns >= manager->next_poll_ns) {
		start_task(manager, TASK_CHECK);
	}
}

struct output *output_manager_update(struct output_manager *manager, struct display_status *status)
{
	int64_t now_ns = clock_now_ns();

	manager->has_uevent |= uevents_drain(manager->uevents);
	if (job_is_busy(&manager->job)) {
		if (job_poll(&manager->job))
			finish_task(manager, now_ns);
	} else if (!terminal_is_ours()) {
		yield_terminal(manager);
	} else if (manager->output && !manager->lost) {
		watch_output(manager, now_ns);
	} else if (manager->task == TASK_SWITCH_OFF
	                   ? !manager->should_be_off
	                   : manager->has_uevent || now_ns >= manager->next_poll_ns) {
		start_task(manager, TASK_SEARCH);
	}

	/* With no terminal of ours, another DRM master is a desktop, which has the keyboard. */
	status->has_console = terminal_number() > 0 ? terminal_is_ours() : !manager->master_is_held;
	if (manager->output && !manager->lost)
		return manager->output;
	text_copy(status->screen, sizeof(status->screen), manager->reason.text);
	return NULL;
}

void output_manager_reset(struct output_manager *manager, const char *reason)
{
	if (manager->lost)
		return;
	manager->lost = true;
	manager->output->needs_reset = true;
	manager->next_poll_ns = manager->opened_ns + POLL_INTERVAL_NS;
	error_format(&manager->reason, "%s", reason);
	if (++manager->losses == 1)
		log_warning("%s: %s", manager->output->name, reason);
}

void output_manager_set_power(struct output_manager *manager, bool on)
{
	manager->should_be_off = !on;
}

struct output_manager *output_manager_create(const struct display_options *options,
                                             struct error *error)
{
	struct output_manager *manager = error_calloc(sizeof(*manager), error);

	if (!manager || !job_init(&manager->job, run_task, manager, error)) {
		free(manager);
		return NULL;
	}
	text_copy(manager->device, sizeof(manager->device), options->device);
	text_copy(manager->connector, sizeof(manager->connector), options->connector);
	manager->options = *options;
	manager->options.device = manager->device;
	manager->options.connector = manager->connector;

	/* Subscribing comes first, so that no uevent after the search is missed. */
	manager->uevents = uevents_create();
	terminal_acquire();
	if (terminal_is_ours()) {
		start_task(manager, TASK_SEARCH);
		job_wait(&manager->job);
		finish_task(manager, clock_now_ns());
	}
	return manager;
}

void output_manager_destroy(struct output_manager *manager)
{
	if (!manager)
		return;
	job_finish(&manager->job);
	if (manager->work.output)
		manager->work.output->ops->close(manager->work.output);
	terminal_release();
	uevents_destroy(manager->uevents);
	free(manager);
}
