/* coinop theme export and theme check. */
#include "theme/theme.h"
#include "app/cli/command.h"

static int run_export(struct invocation *invocation)
{
	const char *folder = invocation_argument(invocation, 0);
	struct error error;
	int count;

	if (!*folder)
		return command_misuse(invocation, "the folder's name is empty");
	if (!theme_export(folder, &count, &error))
		return command_fail(&error);
	printf("Wrote %d files to %s. Keep those that you change, and delete the rest.\n", count,
	       folder);
	return EXIT_SUCCESS;
}

static int run_check(struct invocation *invocation)
{
	const char *folder = invocation_argument(invocation, 0);
	struct error error;

	if (!theme_check(folder, stdout, &error)) {
		fflush(stdout); /* the list comes before the verdict */
		return command_fail(&error);
	}
	printf("%s: no faults\n", folder);
	return EXIT_SUCCESS;
}

const struct command command_theme_export = {
	.name = "theme export",
	.arguments = "DIR",
	.summary = "Write the built-in pictures, sounds, tunes and colours out to edit",
	.run = run_export,
};

const struct command command_theme_check = {
	.name = "theme check",
	.arguments = "DIR",
	.summary = "List every fault and unused file of a theme",
	.run = run_check,
};
