/* Finds the settings and the database that an invocation works with. */
#include "invocation.h"

#include <pwd.h>
#include <string.h>
#include <unistd.h>

#include "app/files/settings_files.h"
#include "app/reports/books.h"
#include "coinop/base/text.h"
#include "os/log.h"
#include "script/library.h"

#define INSTALLED_SETTINGS "/etc/coinop"
#define INSTALLED_STATE "/var/lib/coinop"
#define INSTALLED_USER "coinop"

static const char *environment(const char *name)
{
	const char *value = getenv(name);

	return value && *value ? value : NULL;
}

static bool is_restore(const struct invocation *invocation)
{
	return strcmp(invocation->command->name, "restore") == 0;
}

/*
 * The cabinet needs a folder that it can write; the other commands go where the scores are. A
 * service that has never run has no folder, and systemd hands it the one that root's restore makes.
 */
static bool uses_installed_state(const struct invocation *invocation)
{
	bool is_cabinet = invocation->command == commands[0];

	return access(INSTALLED_STATE, W_OK) == 0 ||
	       (is_restore(invocation) && geteuid() == 0 && getpwnam(INSTALLED_USER)) ||
	       (!is_cabinet && path_exists(INSTALLED_STATE "/scores.db"));
}

static bool find_database(struct invocation *invocation)
{
	const char *given = invocation_option(invocation, "db");
	const char *service_state = environment("STATE_DIRECTORY");
	const char *user_state = environment("XDG_STATE_HOME");
	const char *home = environment("HOME");
	char *path = invocation->db_path;

	if (given)
		return text_copy(path, PATH_MAX, given);
	if (service_state)
		return text_format(path, PATH_MAX, "%s/scores.db", service_state);
	if (uses_installed_state(invocation) || (!user_state && !home))
		return text_copy(path, PATH_MAX, INSTALLED_STATE "/scores.db");
	return text_format(path, PATH_MAX, "%s%s/coinop/scores.db", user_state ? user_state : home,
	                   user_state ? "" : "/.local/state");
}

/* --display is short for a --set, and comes after them all. */
static bool apply_flags(const struct invocation *invocation, struct config *config,
                        struct error *error)
{
	const char *display = invocation_option(invocation, "display");

	/* Twice, since an amount may come before the currency that it needs. */
	for (int pass = 0; pass < 2; pass++) {
		for (int i = 0; i < invocation->option_count; i++) {
			const struct given_option *option = &invocation->options[i];

			if (strcmp(option->name, "set") == 0 &&
			    !config_set(config, option->value, error) && pass > 0)
				return false;
		}
	}
	return !display ||
	       config_set(config, TEXT_OF("display.kind=%s", display ? display : ""), error);
}

int invocation_find_paths(struct invocation *invocation)
{
	const char *given = invocation_option(invocation, "config");
	const char *folder = environment("CONFIGURATION_DIRECTORY");

	if (given)
		text_copy(invocation->config_path, PATH_MAX, given);
	else
		text_format(invocation->config_path, PATH_MAX, "%s/" SETTINGS_FILE,
		            folder ? folder : INSTALLED_SETTINGS);
	if (!find_database(invocation))
		return command_misuse(invocation, "the database's path is too long");
	invocation->controls_path = path_sibling(invocation->db_path, CONTROLS_FILE);
	return EXIT_SUCCESS;
}

/* Whoever names a folder by hand is writing a game, and wants to see what it prints. */
static void load_library(const struct invocation *invocation)
{
	library_load(invocation_games_folder(invocation), invocation_option(invocation, "games"));
}

int invocation_load(struct invocation *invocation)
{
	struct error error = {"out of memory"};

	if (!invocation_choice(invocation, "display", display_kind_names, &(int){0}) ||
	    invocation_find_paths(invocation) != EXIT_SUCCESS)
		return EXIT_USAGE;
	invocation->config = config_create();
	if (!invocation->config || !settings_files_read(invocation, invocation->config, &error))
		return command_fail(&error);

	/* The settings say where the games are, and may name them, so they are read twice. */
	apply_flags(invocation, invocation->config, ERROR_IGNORED);
	load_library(invocation);
	config_clear(invocation->config);
	if (!settings_files_read(invocation, invocation->config, &error))
		return command_fail(&error);
	if (!apply_flags(invocation, invocation->config, &error))
		return command_misuse(invocation, "--set: %s", error.text);
	for (int i = 0; i < config_problem_count(invocation->config); i++)
		log_warning("%s", config_problem(invocation->config, i));
	return EXIT_SUCCESS;
}

struct config *invocation_read_config(const struct invocation *invocation, struct error *error)
{
	struct config *config = config_create();

	error_format(error, "out of memory");
	if (config && settings_files_read(invocation, config, error) &&
	    apply_flags(invocation, config, error))
		return config;
	config_destroy(config);
	return NULL;
}

bool invocation_reload(const struct invocation *invocation, struct error *error)
{
	struct config *config = invocation_read_config(invocation, error);

	if (!config)
		return false;
	config_copy(invocation->config, config);
	config_destroy(config);
	return true;
}

void invocation_reload_games(const struct invocation *invocation)
{
	load_library(invocation);
	config_resolve(invocation->config);
}

void invocation_finish(struct invocation *invocation)
{
	library_finish();
	config_destroy(invocation->config);
}

struct store_options invocation_store(const struct invocation *invocation)
{
	static struct store_run run; /* a process is one */
	const struct settings *settings = config_settings(invocation->config);

	return (struct store_options){
		.path = invocation->db_path,
		.cabinet_name = settings->name,
		.games = games_names(),
		.rude_initials = settings->rude_initials,
		.day_starts_minute = settings->day_starts_minute,
		.terms = books_terms(settings),
		.run = &run,
	};
}

struct theme invocation_theme(const struct invocation *invocation)
{
	const char *given = invocation_option(invocation, "assets");
	const char *setting = config_settings(invocation->config)->theme;

	return (struct theme){.folder = given || !*setting ? given : setting};
}

const char *invocation_games_folder(const struct invocation *invocation)
{
	const char *given = invocation_option(invocation, "games");
	const char *setting = config_settings(invocation->config)->games_folder;

	return given || !*setting ? given : setting;
}
