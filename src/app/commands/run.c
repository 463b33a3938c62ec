/* coinop run: the cabinet itself, frame after frame. */
#include "app/machine/machine.h"
#include "app/machine/signals.h"
#include "os/log.h"

static int run(struct invocation *invocation)
{
	int64_t frames = INT64_MAX;
	struct error error;

	if (!invocation_number(invocation, "frames", 1, INT64_MAX, &frames))
		return EXIT_USAGE;

	signals_listen();
	struct machine *machine = machine_create(invocation, NULL, &error);
	if (!machine)
		return command_fail(&error);

	log_info("version %s, using %s, with scores in %s", COINOP_VERSION,
	         simd_names[invocation->simd], invocation->db_path);
	for (; frames > 0 && !machine->stopping; frames--) {
		machine_frame(machine);
		if (machine->reopening && !(machine = reopen(machine, &error)))
			return command_fail(&error);
	}

	int status = machine->exit_status;
	systemd_notify_stopping();
	if (!machine_destroy(machine, &error)) {
		log_error("%s", error.text);
		return status == EXIT_SUCCESS ? EXIT_FAILURE : status;
	}
	return status;
}

static const struct command_option options[] = {
	{"display", "KIND", "auto, kms, fbdev, window or none"},
	{"frames", "N", "Stop after N frames"},
	{0},
};

const struct command command_run = {
	.name = "run",
	.summary = "Run the cabinet",
	.options = options,
	.run = run,
};
