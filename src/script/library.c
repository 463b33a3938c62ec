#include "library.h"

#include <dirent.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#include "base/words.h"
#include "coinop/base/hash.h"
#include "os/file.h"
#include "os/log.h"
#include "os/path.h"
#include "theme/catalogue.h"

#define MAX_TOTAL_PIXELS (16 << 20) /* of all the games together */

struct entry {
	char name[GAME_NAME_SIZE]; /* "" if its folder's is no good */
	uint64_t stamp;
	struct script *script; /* NULL if it has a fault */
	struct error fault;
};

static struct {
	struct path folder;
	bool prints, is_one_game;
	struct script *built_in;
	int count, pixel_count;
	struct entry entries[GAMES_MAX];
	int problem_count;
	struct error problems[LIBRARY_MAX_PROBLEMS];
} library;

static void add_problem(const struct error *problem)
{
	log_warning("%s", problem->text);
	if (library.problem_count < LIBRARY_MAX_PROBLEMS)
		library.problems[library.problem_count++] = *problem;
}

static int is_wanted(const struct dirent *entry)
{
	return !path_is_litter(entry->d_name);
}

bool library_is_game_file(const char *name)
{
	const char *extension = strrchr(name, '.');

	return extension && !strchr(name, '/') && !path_is_litter(name) &&
	       (text_find(extension, (const char *[]){".lua", ".png", NULL}) >= 0 ||
	        text_find(extension, sound_extensions) >= 0);
}

static int is_game_file(const struct dirent *entry)
{
	return library_is_game_file(entry->d_name);
}

static int is_main_file(const struct dirent *entry)
{
	return strcasecmp(entry->d_name, SCRIPT_MAIN) == 0;
}

/* Visits in the order of their names, and returns how many there are, or -1. */
static int each_entry(const char *folder, int (*filter)(const struct dirent *),
                      void (*visit)(const char *path, void *context), void *context)
{
	struct dirent **entries = NULL;
	int count = scandir(folder, &entries, filter, alphasort);

	for (int i = 0; i < count; i++) {
		if (visit)
			visit(path_format("%s/%s", folder, entries[i]->d_name).text, context);
		free(entries[i]);
	}
	free(entries);
	return count;
}

bool library_is_game(const char *folder)
{
	return each_entry(folder, is_main_file, NULL, NULL) > 0;
}

static void stamp_file(const char *path, void *stamp)
{
	struct stat status = path_stat(path);

	hash_text(stamp, path);
	HASH_INTS(stamp, status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

static uint64_t stamp_of(const char *folder)
{
	uint64_t stamp = HASH_START;

	hash_text(&stamp, folder);
	each_entry(folder, is_game_file, stamp_file, &stamp);
	return stamp;
}

static bool each_game(void (*visit)(const char *path, void *context), void *context)
{
	if (!library.is_one_game)
		return each_entry(library.folder.text, is_wanted, visit, context) >= 0;
	visit(library.folder.text, context);
	return true;
}

static bool is_folder(const char *path)
{
	return S_ISDIR(path_stat(path).st_mode);
}

static bool offer(const struct script *script, struct error *error)
{
	const struct game *game = script_game(script);
	int pixels = library.pixel_count;

	for (int i = GAME_SPRITE_OWN; i < game->sprite_count; i++)
		pixels +=
			game->sprites[i].width * game->sprites[i].height * game->sprites[i].frames;
	if (pixels > MAX_TOTAL_PIXELS)
		return error_set(error, "with it, the games' pictures would have over %d pixels",
		                 MAX_TOTAL_PIXELS);
	if (!games_register(game, error))
		return false;
	library.pixel_count = pixels;
	return true;
}

static void add_game(const char *path, void *context)
{
	struct script_faults faults = {0};
	struct error problem;

	(void)context;
	if (!is_folder(path) && fnmatch("*.zip", path, FNM_CASEFOLD) == 0) {
		error_format(&problem, "%s: unpack it, since a game is a folder", path);
		add_problem(&problem);
	}
	if (!is_folder(path) || library.count == GAMES_MAX)
		return;

	struct entry *entry = &library.entries[library.count++];

	*entry = (struct entry){.stamp = stamp_of(path)};
	if (!script_name(path, entry->name, ERROR_IGNORED))
		*entry->name = '\0';
	entry->script = script_load(path, library.prints, &faults);
	entry->fault = faults.all[0];
	if (entry->script && !offer(entry->script, &entry->fault)) {
		error_prefix(&entry->fault, "%s", path);
		script_destroy(entry->script);
		entry->script = NULL;
	}
	if (!entry->script)
		add_problem(&entry->fault);
}

static void add_built_in(void)
{
	struct script_faults faults = {0};

	library.built_in = script_load_built_in(SCRIPT_BUILT_IN, &faults);
	if (!library.built_in || !offer(library.built_in, &faults.all[0]))
		add_problem(&faults.all[0]);
}

void library_load(const char *folder, bool prints)
{
	struct error problem;

	/* An editor may have taken game.lua away for a moment. */
	bool was_one_game = library.is_one_game && library_is_of(folder);

	library_finish();
	add_built_in();
	library.folder = path_copy(folder ? folder : "");
	library.prints = prints;
	library.is_one_game = was_one_game || (folder && library_is_game(folder));
	if (folder && !each_game(add_game, NULL) &&
	    !file_fail(folder, "open the games' folder", &problem))
		add_problem(&problem);
}

void library_finish(void)
{
	games_forget_scripts();
	script_destroy(library.built_in);
	for (int i = 0; i < library.count; i++)
		script_destroy(library.entries[i].script);
	library.built_in = NULL;
	library.count = library.pixel_count = library.problem_count = 0;
}

bool library_is_of(const char *folder)
{
	return strcmp(library.folder.text, folder ? folder : "") == 0;
}

void library_load_sounds(struct clips *clips)
{
	for (int i = 0; i < library.count; i++) {
		struct script_faults faults = {0};

		if (library.entries[i].script)
			script_load_sounds(library.entries[i].script, clips, &faults);
		if (faults.count > 0)
			add_problem(&faults.all[0]);
	}
}

const char *library_problem(int index)
{
	return index < library.problem_count ? library.problems[index].text : NULL;
}

const char *library_fault(const char *name)
{
	for (int i = 0; i < library.count; i++) {
		if (!library.entries[i].script && strcasecmp(library.entries[i].name, name) == 0)
			return library.entries[i].fault.text;
	}
	return NULL;
}

const char *library_only_game(void)
{
	return library.is_one_game && library.count > 0 ? library.entries[0].name : NULL;
}

struct survey {
	int unchanged;
	bool found;
	char *name;
};

static void compare_game(const char *path, void *context)
{
	struct survey *survey = context;

	if (!is_folder(path) || survey->unchanged == GAMES_MAX)
		return;

	uint64_t stamp = stamp_of(path);

	for (int i = 0; i < library.count; i++) {
		if (library.entries[i].stamp == stamp) {
			survey->unchanged++;
			return;
		}
	}
	survey->found = true;
	if (!script_name(path, survey->name, ERROR_IGNORED))
		*survey->name = '\0';
}

bool library_has_changed(char name[GAME_NAME_SIZE])
{
	struct survey survey = {.name = name};

	*name = '\0';
	each_game(compare_game, &survey);
	return survey.found || survey.unchanged < library.count;
}
