/*
 * Saves a backup, the reports and doctor's findings in a new folder on the stick. The backup is
 * written straight there, so it needs no room in memory, nor on a card that may be full or failing.
 */
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "app/files/setup_files.h"
#include "app/files/tree.h"
#include "coinop/base/text.h"
#include "contents.h"
#include "os/log.h"
#include "os/path.h"

#define MESSAGES "messages.txt"
#define STATEMENT "statement.html"

static const struct {
	const char *file;
	const char *arguments[HELPER_COMMAND_WORDS];
	int worst_status; /* 1 where doctor finds a fault, or there has been no collection */
} outputs[] = {
	{"doctor.txt", {"doctor"}, EXIT_FAILURE},
	{"scores.csv", {"scores", "--format=csv", "--limit=100"}, EXIT_SUCCESS},
	{"audit.csv", {"audit", "--format=csv", "--days=100000"}, EXIT_SUCCESS},
	{"counters.csv", {"audit", "--format=csv", "--counters"}, EXIT_SUCCESS},
	{"collections.csv", {"audit", "--format=csv", "--collections"}, EXIT_SUCCESS},
	{"games.csv", {"audit", "--format=csv", "--by=game"}, EXIT_SUCCESS},
	{"running.csv", {"audit", "--format=csv", "--running", "--days=100000"}, EXIT_SUCCESS},
	{"switches.csv", {"audit", "--format=csv", "--switches"}, EXIT_SUCCESS},
	{STATEMENT, {"statement", "--format=html"}, EXIT_FAILURE},
};

/* The files that could not be made. A worker inherits the list. */
static char missing[160];

static void add_missing(const char *file)
{
	text_append(missing, sizeof(missing), "%s%s", *missing ? ", " : "", file);
}

/* One that fails stops no other: doctor is most wanted when the database cannot be read. */
static void make_outputs(const struct helper *helper)
{
	for (int i = 0; i < ARRAY_LEN(outputs); i++) {
		struct path path = path_append(STAGE "/", outputs[i].file);
		int status = helper_run_command(helper, outputs[i].arguments, path.text,
		                                STAGE "/" MESSAGES);

		if (status < 0 || status > outputs[i].worst_status)
			add_missing(outputs[i].file);
	}
}

/* A clock that is not set may give one time twice. */
static void choose_folder(const char *cabinet, char *path, char *draft, size_t size)
{
	time_t now = time(NULL);
	struct tm local;
	char date[32];
	int number = 1;

	strftime(date, sizeof(date), "%Y-%m-%d_%H%M", localtime_r(&now, &local));
	do {
		text_format(path, size, STICK "/coinop/%s/%s", cabinet, date);
		if (number > 1)
			text_append(path, size, "-%d", number);
		text_format(draft, size, "%s" UNFINISHED, path);
		number++;
	} while (path_exists(path) || path_exists(draft));
}

/* False, with errno set, if the stick is to blame. The rest is worth saving without a backup. */
static bool write_backup(const struct invocation *invocation, const char *folder)
{
	struct setup_archiving archiving = {.invocation = invocation};
	char kept[PATH_MAX];
	struct error error;

	if (!freopen(path_append(folder, "/" MESSAGES).text, "ae", stderr))
		return false;
	if (!backup_file_write(invocation->db_path, path_append(folder, "/" BACKUP_FILE).text,
	                       setup_files_archive, &archiving, kept, &error)) {
		/* An error has no code, but every full disk has this remedy. */
		if (strstr(error.text, "; free some space")) {
			errno = ENOSPC;
			return false;
		}
		log_error("%s", error.text);
		add_missing(BACKUP_FILE);
	} else if (archiving.lost_count > 0) {
		add_missing(TEXT_OF("%d of the files for " BACKUP_FILE, archiving.lost_count));
	}
	return fflush(stderr) == 0 && fsync(fileno(stderr)) == 0;
}

/* A worker's step. A save that lacks a file is done, but its reply has failed. */
static bool write_to_stick(struct helper *helper, struct error *error)
{
	struct helper_reply *reply = &helper->reply;
	char cabinet[32], path[128], draft[128];

	contents_cabinet_folder(config_settings(helper->invocation->config)->name, cabinet,
	                        sizeof(cabinet));
	choose_folder(cabinet, path, draft, sizeof(path));
	if (tree_file_holds(STAGE "/" STATEMENT, "", 0))
		unlink(STAGE "/" STATEMENT);
	if (tree_copy(STAGE, draft, NULL, error) && write_backup(helper->invocation, draft) &&
	    rename(draft, path) == 0) {
		text_format(reply->text, sizeof(reply->text),
		            "Saved as %s in the folder coinop/%s.", strrchr(path, '/') + 1,
		            cabinet);
		if (*missing)
			text_append(reply->text, sizeof(reply->text),
			            " But it lacks %s; " MESSAGES " there says why.", missing);
		else
			text_append(reply->text, sizeof(reply->text),
			            " You can pull the stick out.");
		reply->state = *missing ? HELPER_FAILED : HELPER_DONE;
		return true;
	}

	int cause = errno;
	tree_remove(draft);
	if (cause == ENOSPC)
		return error_set(
			error,
			"The stick is full, so nothing was saved. Make room, or use another.");
	return error_set(error,
	                 "The stick cannot be written: %s. Check it on a PC, or use another.",
	                 strerror(cause));
}

bool helper_save(struct helper *helper, struct error *error)
{
	if (!helper_enter_workspace(helper, error))
		return false;
	make_outputs(helper);
	return helper_use_stick(helper, true, write_to_stick, error) &&
	       (helper->reply.state == HELPER_DONE || error_set(error, "%s", helper->reply.text));
}
