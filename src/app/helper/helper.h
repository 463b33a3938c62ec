/*
 * The helper: `coinop helper`, which systemd starts as root for one request from the cabinet.
 *
 * Root mounts the stick, sets the clock, and replaces the settings file and the theme and games
 * beside it. It parses nothing from the stick and opens nothing in the cabinet's folder: all of
 * that is done by workers, which have only the rights of whoever asked. Only they load games.
 *
 * Errors here are read on the cabinet's screen, and so are whole sentences.
 */
#pragma once

#include <sys/socket.h>

#include "app/cli/invocation.h"
#include "model/helper.h"

/*
 * Folders in the helper's working directory, which is private to its unit. All that comes from the
 * stick passes through the stage, so a stick that fails leaves nothing half done.
 */
#define STICK "stick"
#define STAGE "copy"
#define BACKUP_FILE "backup.db"
#define HELPER_COMMAND_WORDS 4

struct helper {
	struct invocation *invocation; /* its paths; only a worker loads the settings */
	int connection;
	struct helper_request request;
	struct helper_reply reply;
};

/* A task, or a step of one. What it has to tell the operator goes in the reply's text. */
typedef bool helper_function(struct helper *helper, struct error *error);

helper_function helper_set_clock, helper_save, helper_list, helper_restore;

/* Who is asking, by the kernel's word. */
bool helper_peer(const struct helper *helper, struct ucred *peer);

/* Makes the working directory, and goes there. */
helper_function helper_enter_workspace;

/* A restore calls this before it touches the card. */
helper_function helper_await_other_restores;

/* The working directory may be in memory. This also gives SQLite its place for temporary files. */
helper_function helper_move_stage_to_card;
void helper_clear_card_stage(const struct helper *helper);

/* Runs a step in a worker, which has the settings loaded and can start no process or thread. */
bool helper_run_worker(struct helper *helper, helper_function *step, struct error *error);

/* Runs this program with a worker's rights, appending to two files. Returns its exit status. */
int helper_run_command(const struct helper *helper,
                       const char *const arguments[HELPER_COMMAND_WORDS], const char *output,
                       const char *messages);

/* Mounts the stick, runs the step in a worker, and leaves the stick safe to pull out. */
bool helper_use_stick(struct helper *helper, bool writing, helper_function *step,
                      struct error *error);
