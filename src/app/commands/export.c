/* coinop export postgres. */
#include <unistd.h>

#include "app/cli/progress.h"
#include "app/reports/books.h"
#include "store/reports/export_postgres.h"

static int run(struct invocation *invocation)
{
	struct progress progress = progress_start("Exporting");
	struct error error;
	struct store_reader *reader = books_open(invocation, &error);

	/* A script that goes to the terminal is its own sign of progress. */
	progress.on_terminal &= !isatty(STDOUT_FILENO);
	bool done =
		reader && store_export_postgres(reader, stdout, progress_update, &progress, &error);
	progress_clear(&progress);
	store_reader_close(reader);
	return done ? EXIT_SUCCESS : command_fail(&error);
}

const struct command command_export_postgres = {
	.name = "export postgres",
	.summary = "Print SQL that feeds a shared PostgreSQL database through psql",
	.run = run,
};
