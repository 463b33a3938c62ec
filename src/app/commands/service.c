/* coinop service: signals the running cabinet to open its service menu. */
#include "app/cli/invocation.h"
#include "app/machine/signals.h"

static int run(struct invocation *invocation)
{
	pid_t cabinet = store_find_cabinet(invocation->db_path);
	struct error error;

	if (!cabinet)
		error_format(&error,
		             "no cabinet is running on %s; if it is, but has lost its disk, use "
		             "`systemctl kill --signal=USR1 coinop`",
		             invocation->db_path);
	if (!cabinet || !signals_send(cabinet, REQUEST_SERVICE, &error))
		return command_fail(&error);
	puts("The service menu is on the cabinet's screen.");
	return EXIT_SUCCESS;
}

const struct command command_service = {
	.name = "service",
	.summary = "Open the service menu on the running cabinet",
	.run = run,
};
