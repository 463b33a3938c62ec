#include "settings_sync.h"

#include "app/files/settings_files.h"
#include "os/clock.h"
#include "signals.h"

#define RETRY_NS (5 * NS_PER_SECOND)

static void run(void *context)
{
	struct settings_sync *sync = context;
	struct config *fresh = sync->work.fresh;
	struct error error;

	config_clear(fresh);
	sync->work.error = (struct error){""};
	if (settings_files_merge(sync->invocation, sync->work.running, fresh, &error)) {
		sync->work.complaint = (struct complaint){0};
	} else {
		sync->work.error = error;
		log_once(&sync->work.complaint, "%s; the settings hold until a restart",
		         error.text);
	}
	if (!sync->work.is_reload)
		return;
	for (int i = 0; i < config_problem_count(fresh); i++)
		log_warning("%s", config_problem(fresh, i));
	log_info("the settings have been read again");
}

static void start(struct settings_sync *sync, bool is_reload)
{
	config_copy(sync->work.running, sync->invocation->config);
	config_set_changes_saved(sync->invocation->config);
	sync->work.is_reload = is_reload;
	sync->retry_ns = clock_now_ns() + RETRY_NS;
	job_start(&sync->job);
}

/* Changes that were made while the job ran stay on top of what it has read. */
static void collect(struct settings_sync *sync)
{
	config_take_changes(sync->work.fresh, sync->invocation->config);
	config_copy(sync->invocation->config, sync->work.fresh);
	sync->error = sync->work.error;
}

bool settings_sync_init(struct settings_sync *sync, const struct invocation *invocation,
                        struct error *error)
{
	sync->invocation = invocation;
	sync->work.running = config_create();
	sync->work.fresh = config_create();
	if (!sync->work.running || !sync->work.fresh)
		return error_set(error, "out of memory");
	if (!job_init(&sync->job, run, sync, error))
		return false;
	start(sync, false);
	return true;
}

void settings_sync_finish(struct settings_sync *sync)
{
	bool is_started = sync->retry_ns != 0;

	if (job_wait(&sync->job))
		collect(sync);
	if (is_started && (*sync->error.text || config_menu_is_unsaved(sync->invocation->config))) {
		start(sync, false);
		job_wait(&sync->job);
		collect(sync);
	}
	job_finish(&sync->job);
	config_destroy(sync->work.running);
	config_destroy(sync->work.fresh);
	*sync = (struct settings_sync){0};
}

bool settings_sync_update(struct settings_sync *sync)
{
	struct config *config = sync->invocation->config;

	if (job_poll(&sync->job)) {
		collect(sync);
		return true;
	}
	if (job_is_busy(&sync->job))
		return false;

	bool is_reset = signals_take(REQUEST_FORGET_MENU);
	bool is_reload = signals_take(REQUEST_RELOAD) || is_reset;
	bool is_due = *sync->error.text ? clock_now_ns() >= sync->retry_ns
	                                : config_menu_is_unsaved(config);
	if (is_reset)
		config_set_changes_saved(config);
	if (is_reload || is_due)
		start(sync, is_reload);
	return false;
}
