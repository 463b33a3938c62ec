/* coinop game new and game check. */
#include <ctype.h>
#include <string.h>

#include "app/cli/invocation.h"
#include "app/reports/report_output.h"
#include "audio/clips.h"
#include "base/embedded.h"
#include "gfx/fonts.h"
#include "os/file.h"
#include "os/log.h"
#include "script/script.h"

#define TEMPLATE "new-game/"
#define DEFINITIONS TEMPLATE "coinop.lua"
#define TITLE_KEY "title = \""

static bool check_name(const char *folder, char name[GAME_NAME_SIZE], struct error *error)
{
	if (!script_name(folder, name, error))
		return false;
	/* These commands load no library, so the registry lacks the game that is built in. */
	if (games_name_is_taken(name) || strcmp(name, SCRIPT_BUILT_IN) == 0)
		return error_set(error, "%s: the name %s is taken; give the folder another", folder,
		                 name);
	return true;
}

static bool is_wanted(const struct embedded_file *file, const char *model)
{
	return strncmp(file->name, model, strlen(model)) == 0 ||
	       strcmp(file->name, DEFINITIONS) == 0;
}

static struct path path_in(const char *folder, const struct embedded_file *file)
{
	return path_format("%s/%s", folder, basename(file->name));
}

/* game.lua gets the new game's name as its title. */
static bool write_file(const char *path, const struct embedded_file *file, const char *name,
                       struct error *error)
{
	const char *text = (const char *)file->bytes;
	const char *title =
		strcmp(basename(path), SCRIPT_MAIN) == 0 ? strstr(text, TITLE_KEY) : NULL;
	char capitals[GAME_NAME_SIZE] = "", *changed = NULL;

	if (!title)
		return file_write(path, file->bytes, file->size, error);
	title += strlen(TITLE_KEY);
	for (int i = 0; name[i]; i++)
		capitals[i] = strchr("-_", name[i]) ? ' ' : (char)toupper(name[i]);

	int size = asprintf(&changed, "%.*s%s%s", (int)(title - text), text, capitals,
	                    strchr(title, '"'));
	bool written = size < 0 ? error_set(error, "out of memory")
	                        : file_write(path, changed, size, error);

	free(changed);
	return written;
}

static bool write_game(const char *folder, const char *model, struct error *error)
{
	char name[GAME_NAME_SIZE];

	if (!check_name(folder, name, error))
		return false;
	for (const struct embedded_file *file = embedded_files; file->name; file++) {
		if (is_wanted(file, model) && path_type(path_in(folder, file).text))
			return error_set(
				error, "%s: a game's file, %s, is there already; name a new folder",
				folder, basename(file->name));
	}
	for (const struct embedded_file *file = embedded_files; file->name; file++) {
		struct path path = path_in(folder, file);

		if (is_wanted(file, model) && !(file_make_parents(path.text, error) &&
		                                write_file(path.text, file, name, error)))
			return false;
	}
	return true;
}

static int run_new(struct invocation *invocation)
{
	const char *folder = invocation_argument(invocation, 0);
	const char *model = invocation_option(invocation, "from") ? SCRIPT_BUILT_IN "/" : TEMPLATE;
	struct error error;

	if (!invocation_choice(invocation, "from", (const char *[]){SCRIPT_BUILT_IN, NULL},
	                       &(int){0}))
		return EXIT_USAGE;
	if (!write_game(folder, model, &error))
		return command_fail(&error);
	log_info("play it with `coinop --games %s`, and then change %s/" SCRIPT_MAIN " and save it",
	         folder, folder);
	return EXIT_SUCCESS;
}

static void find_faults(const char *folder, struct script_faults *faults)
{
	struct script *script = script_load(folder, false, faults);
	struct clips clips = {.thorough = true};
	struct fonts fonts = {0};
	struct error error;

	if (!script)
		return;
	if (!check_name(folder, (char[GAME_NAME_SIZE]){0}, &error))
		script_faults_add(faults, &error);
	script_load_sounds(script, &clips, faults);
	if (fonts_load(&fonts, theme_art(NULL), &error))
		script_check(script, &fonts, faults, stdout);
	else
		script_faults_add(faults, &error);
	fonts_finish(&fonts);
	clips_finish(&clips);
	script_destroy(script);
}

static int run_check(struct invocation *invocation)
{
	const char *folder = invocation_argument(invocation, 0);
	struct script_faults faults = {0};

	find_faults(folder, &faults);
	for (int i = 0; i < faults.count; i++)
		print_line(faults.all[i].text);
	fflush(stdout);
	if (faults.count == 0) {
		log_info("%s: the game has no faults", folder);
		return EXIT_SUCCESS;
	}
	log_error("%s: the game has %d %s", folder, faults.count,
	          faults.count == 1 ? "fault" : "faults");
	return EXIT_FAILURE;
}

static const struct command_option new_options[] = {
	{"from", "GAME",
         "Start from a copy of " SCRIPT_BUILT_IN ", the game in Lua that is built in"},
	{0},
};

const struct command command_game_new = {
	.name = "game new",
	.arguments = "DIR",
	.summary = "Write a small game in Lua to start from",
	.options = new_options,
	.run = run_new,
	.reads_no_settings = true,
};

const struct command command_game_check = {
	.name = "game check",
	.arguments = "DIR",
	.summary = "Play a game in Lua in several ways, and list its faults",
	.run = run_check,
	.reads_no_settings = true,
};
