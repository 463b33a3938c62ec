#include "game_folders.h"

#include <dirent.h>
#include <string.h>

#include "os/file.h"
#include "os/path.h"
#include "script/library.h"
#include "set_aside.h"
#include "tree.h"

/* Set `folder` to start. It is closed after the last entry. */
struct listing {
	const char *folder;
	DIR *stream;
	struct path path;
	const char *name;
};

static bool next_entry(struct listing *listing)
{
	if (!listing->stream && !(listing->stream = opendir(listing->folder)))
		return false;
	for (const struct dirent *entry; (entry = readdir(listing->stream));) {
		if (!path_is_litter(entry->d_name)) {
			listing->name = entry->d_name;
			listing->path = path_format("%s/%s", listing->folder, entry->d_name);
			return true;
		}
	}
	closedir(listing->stream);
	return false;
}

bool game_folders_has_games(const char *path)
{
	bool found = false;

	for (struct listing games = {.folder = path}; next_entry(&games);)
		found = found || library_is_game(games.path.text);
	return found;
}

/* ".." starts with a dot, and so is litter. */
bool game_folders_take(const char *name)
{
	int length = (int)strcspn(name, "/");

	return length > 0 && name[length] == '/' &&
	       !path_is_litter(path_format("%.*s", length, name).text) &&
	       library_is_game_file(name + length + 1);
}

static bool set_aside_other_spellings(const char *folder, const char *name, struct error *error)
{
	bool done = true;

	for (struct listing games = {.folder = folder}; next_entry(&games);) {
		if (strcasecmp(games.name, name) == 0 && strcmp(games.name, name) != 0)
			done = done && set_aside_folder(games.path.text, error);
	}
	return done;
}

bool game_folders_install(const char *drafts, const char *folder, struct error *error)
{
	bool done = file_make_parents(path_append(folder, "/").text, error);

	for (struct listing games = {.folder = drafts}; next_entry(&games);) {
		done = done && set_aside_other_spellings(folder, games.name, error) &&
		       set_aside_and_move(path_format("%s/%s", folder, games.name).text,
		                          games.path.text, library_is_game_file, error);
	}
	return done;
}
