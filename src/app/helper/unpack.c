#include "unpack.h"

#include <string.h>

#include "app/files/game_folders.h"
#include "app/files/setup_files.h"
#include "base/ini_file.h"
#include "contents.h"
#include "os/file.h"
#include "os/path.h"
#include "script/library.h"
#include "theme/theme.h"

#define MAX_FILES 10000

int unpack_staged_parts(const struct helper *helper)
{
	return helper->request.parts & ((path_type(STAGED_BACKUP) ? RESTORE_SCORES : 0) |
	                                (path_type(STAGED_SETTINGS) ? RESTORE_SETTINGS : 0) |
	                                (path_type(STAGED_THEME) ? RESTORE_THEME : 0) |
	                                (path_type(STAGED_GAMES) ? RESTORE_GAMES : 0));
}

/* A database that was copied from a card by hand has its newest records in the WAL beside it. */
static bool copy_database(const char *path, struct error *error)
{
	struct path wal = path_append(path, "-wal");

	return tree_copy_file(path, STAGED_BACKUP, error) &&
	       (!path_exists(wal.text) || tree_copy_file(wal.text, STAGED_BACKUP "-wal", error));
}

/* Empty settings and an empty theme put a cabinet that had none back as it was. */
static bool stage_blanks(int parts, struct error *error)
{
	return (!(parts & RESTORE_SETTINGS) || file_write(STAGED_SETTINGS, "", 0, error)) &&
	       (parts != RESTORE_ALL || file_make_parents(STAGED_THEME "/", error));
}

static bool unpack_backup(const char *path, int parts, struct error *error)
{
	if (!copy_database(path, error))
		return false;

	struct store_reader *backup = store_reader_open(STAGED_BACKUP, error);
	bool unpacked = backup && setup_files_check(backup, &(int){0}, error) &&
	                (!archive_exists(backup) || stage_blanks(parts, error)) &&
	                setup_files_unpack(backup, parts, STAGE, error);
	store_reader_close(backup);
	if (!unpacked)
		error_prefix(error, "That backup cannot be used");
	return unpacked;
}

/* A person wrote this one, and should hear of a mistake while the old settings still hold. */
static bool unpack_settings(const char *path, struct error *error)
{
	struct config *config = config_create();
	size_t size;
	char *bytes = file_read(path, INI_FILE_MAX_BYTES, &size, error);
	bool valid = bytes && (config || error_set(error, "There is not enough memory."));

	if (valid) {
		config_read(config, LAYER_FILE, path + sizeof(STICK), bytes, size);
		if (!config_is_as_written(config))
			valid = error_set(error, "%s", config_problem(config, 0));
		else if (size == 0)
			valid = error_set(error, "%s is empty.", path + sizeof(STICK));
	}
	valid = valid && file_write(STAGED_SETTINGS, bytes, size, error);
	config_destroy(config);
	free(bytes);
	return valid;
}

/* A file that no backup could hold is refused now, while its owner is at hand. */
static bool stage_file(void *context, const struct owner_file *file, struct error *error)
{
	const char *path = file->path.text;
	struct path staged = path_append(STAGE "/", file->name.text);
	int *count = context;

	if (file->is_unreadable)
		return file_fail(path, "read", error);
	if (!file->is_taken)
		return true;
	if (++*count > MAX_FILES)
		return error_set(error, "There are over %d files. Is it the right folder?",
		                 MAX_FILES);
	if (path_stat(path).st_size > (off_t)ARCHIVE_MAX_FILE_BYTES)
		return error_set(error, "%s is over %zu MiB. Make it smaller, or delete it.",
		                 path + sizeof(STICK), ARCHIVE_MAX_FILE_BYTES >> 20);
	return file_make_parents(staged.text, error) && tree_copy_file(path, staged.text, error);
}

/* A folder that is no game must not take the place of one. */
static bool stage_game_file(void *count, const struct owner_file *file, struct error *error)
{
	const char *path = file->path.text;
	struct path game = path_format("%.*s", (int)(strrchr(path, '/') - path), path);
	bool is_in_game = strchr(file->name.text, '/') != strrchr(file->name.text, '/');

	if (is_in_game && !file->is_unreadable && !library_is_game(game.text))
		return error_set(error,
		                 "%s has no game.lua. Put one there, or move the folder away.",
		                 game.text + sizeof(STICK));
	return stage_file(count, file, error);
}

static bool unpack_theme(const char *path, struct error *error)
{
	struct theme theme = {.folder = path, .forgiving = true};
	struct artwork artwork;
	bool loaded = theme_load(&theme, &artwork, NULL, error);

	artwork_finish(&artwork);
	if (loaded && theme.problem_count > 0)
		return error_set(error, "%s", theme.problems[0].text);
	if (loaded && *theme.first_misnamed.text)
		return error_set(error, "%s", theme.first_misnamed.text);
	return loaded && owner_folder_walk(&owner_theme, path, stage_file, &(int){0}, error);
}

/* Whether they run is for the cabinet to find out. */
static bool unpack_games(const char *path, struct error *error)
{
	return owner_folder_walk(&owner_games, path, stage_game_file, &(int){0}, error);
}

const char *unpack_part_name(int parts)
{
	return parts & RESTORE_SCORES     ? "scores and takings"
	       : parts & RESTORE_SETTINGS ? "settings"
	       : parts & RESTORE_THEME    ? "theme"
	                                  : "games";
}

bool unpack_item(struct helper *helper, struct error *error)
{
	int parts = helper->request.parts;
	struct stick_item item;
	char path[PATH_MAX];

	if (!contents_find(helper, &item, path, error))
		return false;

	bool unpacked = item.parts == RESTORE_SETTINGS ? unpack_settings(path, error)
	                : item.parts == RESTORE_THEME  ? unpack_theme(path, error)
	                : item.parts == RESTORE_GAMES  ? unpack_games(path, error)
	                                               : unpack_backup(path, parts, error);
	return unpacked &&
	       (unpack_staged_parts(helper) ||
	        error_set(error, "%s holds no %s.", item.name, unpack_part_name(parts)));
}
