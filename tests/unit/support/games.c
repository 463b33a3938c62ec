/* Linked into every unit test, benchmark and tool, in the place of the program's main(). */
#include <stdio.h>
#include <stdlib.h>

#include "game/registry.h"

__attribute__((constructor)) static void register_games(void)
{
	struct error error;

	if (!games_register_built_in(&error)) {
		fprintf(stderr, "%s\n", error.text);
		abort();
	}
}
