#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "coinop/base/file.h"
#include "coinop/base/log.h"
#include "invocation.h"
#include "signals.h"

static int show(struct invocation *invocation)
{
	config_print(invocation->config, invocation_option(invocation, "explain") != NULL, stdout);
	return config_problem_count(invocation->config) ? EXIT_FAILURE : EXIT_SUCCESS;
}

/* Returns whether all went well, which it does when no cabinet is running. */
static bool tell_cabinet(const struct invocation *invocation, enum request request,
                         struct error *error)
{
	pid_t cabinet = store_find_cabinet(invocation->db_path);

	return !cabinet || signals_send(cabinet, request, error);
}

static int set(struct invocation *invocation)
{
	static char text[CONFIG_MENU_MAX_BYTES];
	char path[PATH_MAX];
	struct error error;

	if (!config_change(invocation->config, invocation_argument(invocation, 0), &error))
		return command_fail(&error);

	/* The cabinet must be able to read it, whoever this is. */
	umask(022);
	file_sibling(path, invocation->db_path, MENU_FILE);
	if (!file_make_parents(path, &error) ||
	    !file_replace(path, text, config_write_menu(invocation->config, text), &error) ||
	    !tell_cabinet(invocation, REQUEST_RELOAD, &error))
		return command_fail(&error);
	log_info("the change is kept in %s", path);
	return EXIT_SUCCESS;
}

static int reset(struct invocation *invocation)
{
	char path[PATH_MAX];
	struct error error;

	file_sibling(path, invocation->db_path, MENU_FILE);
	if (unlink(path) != 0 && errno != ENOENT) {
		error_format(&error, "%s: cannot delete: %s; try with sudo", path, strerror(errno));
		return command_fail(&error);
	}

	/* A running cabinet would otherwise write the changes back with its next one. */
	if (!tell_cabinet(invocation, REQUEST_FORGET_MENU, &error))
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
	.min_arguments = 1,
	.max_arguments = 1,
	.summary = "Change a setting for good, also on a running cabinet",
	.run = set,
};

const struct command command_config_reset = {
	.name = "config reset",
	.summary = "Forget the changes of the service menu and config set",
	.run = reset,
};
