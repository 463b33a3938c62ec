/* coinop controls: how each input device is understood. */
#include <string.h>

#include "app/machine/devices.h"

static int run(struct invocation *invocation)
{
	static const char *const formats[] = {"table", "json", NULL};
	const char *from = invocation_option(invocation, "from");
	struct input_options controls = devices_input_options(invocation);
	struct error error;
	int json = false;

	if (!invocation_choice(invocation, "format", formats, &json))
		return EXIT_USAGE;
	if (from && strcmp(from, "-") == 0)
		from = "/dev/stdin";
	if (!input_report(&controls, from, json, stdout, &error))
		return command_fail(&error);
	return EXIT_SUCCESS;
}

static const struct command_option options[] = {
	{"from", "FILE", "A copy of any machine's /proc/bus/input/devices; - for standard input"},
	{"format", "table|json", "How to print it (default: table)"},
	{0},
};

const struct command command_controls = {
	.name = "controls",
	.summary = "Show how each input device is understood",
	.options = options,
	.run = run,
};
