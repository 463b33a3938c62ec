/* Registers the games, chooses the SIMD, and runs the command that was asked for. */
#include <errno.h>
#include <string.h>

#include "app/cli/invocation.h"
#include "gfx/kernels.h"
#include "mask/kernels.h"
#include "os/log.h"

static int dispatch(struct invocation *invocation)
{
	struct error error;

	if (invocation_option(invocation, "help")) {
		invocation_print_help(invocation);
		return EXIT_SUCCESS;
	}
	if (!simd_choose(&invocation->simd, &error))
		return command_fail(&error);
	if (invocation_option(invocation, "version")) {
		printf("coinop %s (%s)\n", COINOP_VERSION, simd_names[invocation->simd]);
		return EXIT_SUCCESS;
	}
	mask_use_simd(invocation->simd);
	canvas_use_simd(invocation->simd);

	int status = invocation->command->reads_no_settings ? invocation_find_paths(invocation)
	                                                    : invocation_load(invocation);
	return status == EXIT_SUCCESS ? invocation->command->run(invocation) : status;
}

int main(int argc, char **argv)
{
	struct invocation invocation = {0};
	struct error error;
	int status = games_register_built_in(&error) ? invocation_parse(&invocation, argc, argv)
	                                             : command_fail(&error);

	if (status == EXIT_SUCCESS)
		status = dispatch(&invocation);
	invocation_finish(&invocation);

	if (fflush(stdout) != 0 || ferror(stdout)) {
		log_error("cannot write to standard output: %s", strerror(errno));
		return EXIT_FAILURE;
	}
	return status;
}
