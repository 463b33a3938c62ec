/* coinop setup: checks an SD card's setup.txt, and writes the system's files from it. */
#include "sdcard/setup.h"
#include "app/cli/command.h"
#include "os/log.h"

static int run(struct invocation *invocation)
{
	const char *folder = invocation_option(invocation, "write");
	struct error error;

	if (folder && !*folder)
		return command_misuse(invocation, "the folder's name is empty");
	struct setup *setup = setup_read(invocation_argument(invocation, 0), &error);
	if (!setup)
		return command_fail(&error);

	int status = setup_problem(setup, 0) ? EXIT_FAILURE : EXIT_SUCCESS;
	for (int i = 0; setup_problem(setup, i); i++)
		log_error("%s", setup_problem(setup, i));
	setup_print(setup, stdout);
	if (folder && !setup_write(setup, folder, &error))
		status = command_fail(&error);
	free(setup);
	return status;
}

static const struct command_option options[] = {
	{"write", "DIR", "Write the services' files into this empty folder, as the card does"},
	{0},
};

const struct command command_setup = {
	.name = "setup",
	.arguments = "FILE",
	.summary = "Check an SD card's setup.txt, and say what it turns on",
	.options = options,
	.run = run,
	.reads_no_settings = true,
};
