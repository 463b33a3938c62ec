/* One run of the program: its command line, and the settings and paths that follow from it. */
#pragma once

#include "command.h"
#include "config/config.h"
#include "os/cpu.h"
#include "os/path.h"
#include "theme/folder.h"

#define INVOCATION_MAX_OPTIONS 64

#define SETTINGS_FILE "coinop.conf"

/* Files that the cabinet keeps beside its database. */
#define MENU_FILE "menu.conf"
#define LAST_GOOD_FILE "last-good.conf"
#define CONTROLS_FILE "controls.conf"

struct given_option {
	const char *name, *value;
};

struct invocation {
	const struct command *command;
	bool named;     /* the command was named, and is not the default */
	bool names_pin; /* so no message may repeat a number from the command line */
	int argument_count;
	const char *arguments[COMMAND_MAX_ARGUMENTS];
	int option_count;
	struct given_option options[INVOCATION_MAX_OPTIONS];

	enum simd simd;
	struct config *config;
	char db_path[PATH_MAX];
	struct path controls_path;
	char config_path[PATH_MAX]; /* there may be no such file */
};

/* NULL-ended. The first is the default. */
extern const struct command *const commands[];
extern const struct command_option common_options[];

/* These return EXIT_SUCCESS, or say what is wrong and return the exit status. */
int invocation_parse(struct invocation *invocation, int argc, char **argv);
int invocation_load(struct invocation *invocation);

/* The first half of invocation_load(). It opens no file. */
int invocation_find_paths(struct invocation *invocation);

/* Reads the files again, into a config that the caller destroys. Any thread may call it. */
struct config *invocation_read_config(const struct invocation *invocation, struct error *error);

/* The same, into the invocation's own. It keeps what it had if that fails. */
bool invocation_reload(const struct invocation *invocation, struct error *error);

/* Loads the games in Lua again, and works cabinet.games out afresh. Nothing may be using them. */
void invocation_reload_games(const struct invocation *invocation);

void invocation_finish(struct invocation *invocation);
void invocation_print_help(const struct invocation *invocation);

/* The theme of --assets, else that of the settings. */
struct theme invocation_theme(const struct invocation *invocation);

/* The folder of --games, else that of the settings, else NULL. */
const char *invocation_games_folder(const struct invocation *invocation);
