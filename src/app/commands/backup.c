/* coinop backup and coinop restore. */
#include <sys/stat.h>

#include "app/files/setup_files.h"
#include "app/reports/books.h"
#include "os/log.h"
#include "store/backup/restore.h"

static int run_backup(struct invocation *invocation)
{
	const char *path = invocation->db_path;
	const char *copy = invocation_argument(invocation, 0);
	struct setup_archiving archiving = {.invocation = invocation};
	char kept[PATH_MAX];
	struct error error;

	if (!backup_file_write(path, copy, setup_files_archive, &archiving, kept, &error))
		return command_fail(&error);
	log_info("%s is a checked copy of %s", copy, path);
	if (*kept)
		log_warning(
			"the old %s has records or files that this copy lacks, and is kept as %s",
			copy, kept);
	return EXIT_SUCCESS;
}

static bool restore_database(const struct invocation *invocation, struct store_reader *backup,
                             struct error *error)
{
	const char *copy = invocation_argument(invocation, 0);
	struct store_options store = invocation_store(invocation);
	struct store_terms terms = books_terms_of(backup, invocation);
	struct restore_report report;
	bool restored = store_restore(&store, copy, &terms, &report, error);

	if (restored)
		log_info("%s is restored from %s%s%s", store.path, copy,
		         *report.summary ? ". " : "", report.summary);
	if (*report.kept)
		log_info("the old database is kept as %s", report.kept);
	return restored;
}

static int run_restore(struct invocation *invocation)
{
	const char *copy = invocation_argument(invocation, 0);
	bool all = invocation_option(invocation, "all");
	struct error error;
	int file_count = 0;

	/* If the copy cannot be opened, it is store_restore() that says why. */
	struct store_reader *backup = store_reader_open(copy, &error);
	bool done = !backup || setup_files_check(backup, &file_count, &error) || !all;
	bool has_setup = backup && archive_exists(backup);

	/* The cabinet runs as another user, and must be able to read what is restored. */
	if (all)
		umask(022);
	done = done && (!all || !has_setup || setup_files_check_rights(invocation, backup, &error));
	if (!done)
		error_prefix(&error, "%s: nothing was changed", copy);
	done = done && restore_database(invocation, backup, &error);
	if (done && all && has_setup)
		done = setup_files_restore(invocation, backup, &error);
	else if (done && all)
		log_warning(
			"%s holds no settings, mappings, theme or games; these are as they were",
			copy);
	else if (done && file_count > 0)
		log_info("the settings, mappings, theme and games were left as they are; "
		         "`coinop restore --all` puts back those in %s",
		         copy);
	store_reader_close(backup);
	return done ? EXIT_SUCCESS : command_fail(&error);
}

const struct command command_backup = {
	.name = "backup",
	.arguments = "FILE",
	.summary = "Copy the scores and settings, even while the cabinet runs",
	.run = run_backup,
};

static const struct command_option restore_options[] = {
	{"all", NULL, "Also put back the settings, mappings, theme and games"},
	{0},
};

const struct command command_restore = {
	.name = "restore",
	.arguments = "FILE",
	.summary = "Put a backup in the database's place, keeping the old one",
	.options = restore_options,
	.run = run_restore,
};
