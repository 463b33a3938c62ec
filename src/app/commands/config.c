/* coinop config, config set and config reset. */
#include <string.h>

#include "app/files/settings_files.h"
#include "app/machine/signals.h"
#include "os/log.h"
#include "os/path.h"

static int show(struct invocation *invocation)
{
	config_print(invocation->config, invocation_option(invocation, "explain") != NULL, stdout);
	settings_files_remember(invocation);
	return config_has_faults(invocation->config) ? EXIT_FAILURE : EXIT_SUCCESS;
}

/* Returns whether all went well, which it does when no cabinet is running. */
static bool tell_cabinet(const struct invocation *invocation, enum request request,
                         struct error *error)
{
	pid_t cabinet = store_find_cabinet(invocation->db_path);

	return !cabinet || signals_send(cabinet, request, error);
}

static bool has_problem(const struct config *config, const char *problem)
{
	for (int i = 0; i < config_problem_count(config); i++) {
		if (strcmp(config_problem(config, i), problem) == 0)
			return true;
	}
	return false;
}

/* Those that the settings had before have been logged already. */
static void log_new_problems(const struct config *before, const struct config *after)
{
	for (int i = 0; i < config_problem_count(after); i++) {
		if (!has_problem(before, config_problem(after, i)))
			log_warning("%s", config_problem(after, i));
	}
}

static int set(struct invocation *invocation)
{
	struct error error;
	struct config *before = invocation_read_config(invocation, &error);
	bool changed = before && settings_files_change(invocation,
	                                               invocation_argument(invocation, 0), &error);

	if (changed)
		log_new_problems(before, invocation->config);
	config_destroy(before);
	if (!changed || !tell_cabinet(invocation, REQUEST_RELOAD, &error))
		return command_fail(&error);
	log_info("the change is kept in %s", path_sibling(invocation->db_path, MENU_FILE).text);
	return EXIT_SUCCESS;
}

static int reset(struct invocation *invocation)
{
	struct error error;

	/* A running cabinet may have changes that it has not yet been able to save. */
	if (!settings_files_reset(invocation, &error) ||
	    !tell_cabinet(invocation, REQUEST_FORGET_MENU, &error))
		return command_fail(&error);
	puts("The service menu's changes are forgotten.");
	return EXIT_SUCCESS;
}

static const struct command_option options[] = {
	{"explain", NULL, "Say what each setting is for"},
	{0},
};

const struct command command_config = {
	.name = "config",
	.summary = "Print the settings in force, and where each came from",
	.options = options,
	.run = show,
};

const struct command command_config_set = {
	.name = "config set",
	.arguments = "SECTION.KEY=VALUE",
	.summary = "Change a setting for good, also on a running cabinet",
	.run = set,
};

const struct command command_config_reset = {
	.name = "config reset",
	.summary = "Forget the changes of the service menu and config set",
	.run = reset,
};
