#include "setup_files.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "coinop/base/text.h"
#include "game_folders.h"
#include "os/file.h"
#include "os/log.h"
#include "os/path.h"
#include "owner_folder.h"
#include "script/library.h"
#include "set_aside.h"
#include "settings_files.h"

/* Within the games' folder, so that it is on the same disk. */
#define GAMES_DRAFT "/.restore"

/* The first is the settings file. The others lie beside the database. */
static const char *const conf_names[] = {SETTINGS_FILE, MENU_FILE, CONTROLS_FILE};

struct restorer {
	struct store_reader *backup;
	struct path theme;
};

static struct path conf_path(const struct invocation *invocation, int index)
{
	return index == 0 ? path_copy(invocation->config_path)
	                  : path_sibling(invocation->db_path, conf_names[index]);
}

static int conf_index(const char *name)
{
	int index = ARRAY_LEN(conf_names) - 1;

	while (index >= 0 && strcmp(name, conf_names[index]) != 0)
		index--;
	return index;
}

/* errno has the cause. */
static void warn_left_out(struct setup_archiving *archiving, const struct error *error)
{
	archiving->lost_count += errno != ENOENT;
	log_warning("%s; the backup is made without it", error->text);
}

static bool archive_file(void *context, const struct owner_file *file, struct error *error)
{
	struct setup_archiving *archiving = context;
	const char *path = file->path.text;

	if (file->is_unreadable) {
		file_fail(path, "read", error);
		warn_left_out(archiving, error);
	} else if (!file->is_taken) {
		log_info("%s is no part of a %s, so the backup is made without it", path,
		         file->folder->noun);
	} else if (!archive_add(archiving->archive, file->name.text, path, error)) {
		warn_left_out(archiving, error);
	}
	return true;
}

void setup_files_archive(void *context, struct db *archive)
{
	struct setup_archiving *archiving = context;
	const struct invocation *invocation = archiving->invocation;
	struct error error;

	archiving->archive = archive;
	for (int i = 0; i < ARRAY_LEN(conf_names); i++) {
		if (!archive_add(archive, conf_names[i], conf_path(invocation, i).text, &error) &&
		    errno != ENOENT)
			warn_left_out(archiving, &error);
	}
	for (const struct owner_folder *const *each = owner_folders; *each; each++) {
		const char *path = owner_folder_in_use(*each, invocation);

		if (*path)
			owner_folder_walk(*each, path, archive_file, archiving, &error);
	}
}

/* The restore_part that a stored name belongs to, or 0 if no backup gives that name. */
static int part_of(const char *name)
{
	const struct owner_folder *folder = owner_folder_of(name);

	return folder ? (int)folder->part : conf_index(name) >= 0 ? RESTORE_SETTINGS : 0;
}

bool setup_files_check(struct store_reader *backup, int *count, struct error *error)
{
	struct archived_file file = {0};

	for (*count = 0; archive_next(backup, &file, error);) {
		++*count;
		if (!part_of(file.name))
			return error_set(error,
			                 "it holds \"%s\", which is no setting and no part of a "
			                 "theme or a game",
			                 file.name);
	}
	return !file.failed;
}

bool setup_files_unpack(struct store_reader *backup, int parts, const char *folder,
                        struct error *error)
{
	struct archived_file file = {0};

	while (archive_next(backup, &file, error)) {
		struct path path = path_format("%s/%s", folder, file.name);

		if (parts & part_of(file.name) &&
		    !(file_make_parents(path.text, error) &&
		      file_replace(path.text, file.bytes, file.size, error)))
			return false;
	}
	return !file.failed;
}

/* An empty file stands for none where the file is expected: --config refuses one that is absent. */
static bool needs_settings_file(const struct invocation *invocation)
{
	return invocation_option(invocation, "config") || path_exists(invocation->config_path);
}

bool setup_files_check_rights(const struct invocation *invocation, struct store_reader *backup,
                              struct error *error)
{
	const char *path = invocation->config_path;
	struct archived_file file = {.only = SETTINGS_FILE};
	bool differs = needs_settings_file(invocation) && !tree_file_holds(path, "", 0);

	while (archive_next(backup, &file, error))
		differs = !tree_file_holds(path, file.bytes, file.size);
	if (file.failed)
		return false;
	return !differs ||
	       (file_make_parents(path, error) && access(path_folder(path).text, W_OK) == 0) ||
	       error_set(error, "%s cannot be written: %s; use sudo, or name another with --config",
	                 path, strerror(errno));
}

/* Adds to `parts` all that the backup has. */
static bool restore_confs(const struct invocation *invocation, struct store_reader *backup,
                          int *parts, struct error *error)
{
	bool is_restored[ARRAY_LEN(conf_names)] = {0};
	struct archived_file file = {0};
	bool done = true;

	while (done && archive_next(backup, &file, error)) {
		int index = conf_index(file.name);

		*parts |= part_of(file.name);
		if (index >= 0)
			done = is_restored[index] = set_aside_and_write(
				conf_path(invocation, index).text, file.bytes, file.size, error);
	}
	done = done && !file.failed;

	/* Settings that the backed-up cabinet did not have would make this one differ from it. */
	for (int i = 0; done && i < ARRAY_LEN(conf_names); i++) {
		struct path path = conf_path(invocation, i);

		if (!is_restored[i])
			done = i == 0 && needs_settings_file(invocation)
			               ? set_aside_and_write(path.text, "", 0, error)
			               : set_aside_file(path.text, error);
	}
	settings_files_forget_last_good(invocation);
	return done;
}

/* Fails if a folder between the theme's and the file is a symbolic link. */
static bool check_within_theme(const char *theme, const char *path, struct error *error)
{
	for (const char *slash = path + strlen(theme); (slash = strchr(slash + 1, '/'));) {
		if (S_ISLNK(path_type(path_format("%.*s", (int)(slash - path), path).text)))
			return error_set(error,
			                 "%s: is behind a symbolic link, which may lead out of the "
			                 "theme; remove the link",
			                 path);
	}
	return true;
}

static bool set_aside_if_later(void *context, const struct owner_file *file, struct error *error)
{
	const struct restorer *restorer = context;
	const char *path = file->path.text;

	if (file->is_unreadable)
		return errno == ENOENT || file_fail(path, "read", error);
	return !file->is_taken || archive_has(restorer->backup, file->name.text) ||
	       (check_within_theme(restorer->theme.text, path, error) &&
	        set_aside_file(path, error));
}

static bool restore_theme_files(struct store_reader *backup, const char *theme, struct error *error)
{
	struct archived_file file = {0};
	char path[PATH_MAX];

	while (archive_next(backup, &file, error)) {
		if (part_of(file.name) != RESTORE_THEME)
			continue;
		if (!text_format(path, sizeof(path), "%s%s", theme, strchr(file.name, '/')))
			return error_set(error, "%s: the name is too long", file.name);
		if (!tree_file_holds(path, file.bytes, file.size) &&
		    !(check_within_theme(theme, path, error) &&
		      set_aside_and_write(path, file.bytes, file.size, error)))
			return false;
	}
	return !file.failed;
}

/* For a folder that the backed-up cabinet had from an option alone. */
static bool use_home(const struct owner_folder *folder, const struct invocation *invocation,
                     struct error *error)
{
	struct path home = owner_folder_home(folder, invocation);
	char absolute[PATH_MAX];

	if (!realpath(home.text, absolute))
		return file_fail(home.text, "open", error);
	log_info("the backup's settings name no %s, so %s is set to %s", folder->name,
	         folder->setting, absolute);
	return owner_folder_use(folder, invocation, absolute, error);
}

/* The later files go first, since FAT takes one name in two letter cases for one file. */
static bool restore_theme(const struct invocation *invocation, struct store_reader *backup,
                          bool has_theme, struct error *error)
{
	const char *named = owner_folder_in_use(&owner_theme, invocation);
	struct restorer restorer = {backup, *named ? path_copy(named)
	                                           : owner_folder_home(&owner_theme, invocation)};
	const char *theme = restorer.theme.text;

	if (!*named && !has_theme)
		return true;
	return owner_folder_walk(&owner_theme, theme, set_aside_if_later, &restorer, error) &&
	       restore_theme_files(backup, theme, error) &&
	       (*named || use_home(&owner_theme, invocation, error));
}

static bool install_games(struct store_reader *backup, const char *folder, struct error *error)
{
	struct path draft = path_append(folder, GAMES_DRAFT);
	struct path games = path_format("%s/%s", draft.text, owner_games.name);

	tree_remove(draft.text);
	bool done = setup_files_unpack(backup, RESTORE_GAMES, draft.text, error) &&
	            game_folders_install(games.text, folder, error);
	tree_remove(draft.text);
	return done;
}

static bool restore_games(const struct invocation *invocation, struct store_reader *backup,
                          struct error *error)
{
	const char *named = owner_folder_in_use(&owner_games, invocation);
	struct path home = owner_folder_home(&owner_games, invocation);

	if (*named && !library_is_game(named))
		return install_games(backup, named, error);
	if (*named)
		log_warning("%s is one game's own folder, so the backup's games go to %s", named,
		            home.text);
	return install_games(backup, home.text, error) &&
	       (*named || use_home(&owner_games, invocation, error));
}

/* A backup from before there were games must not take them off the cabinet by its settings. */
static bool keep_games(const struct invocation *invocation, const char *old, struct error *error)
{
	return !path_exists(old) || path_exists(owner_folder_setting(&owner_games, invocation)) ||
	       owner_folder_use(&owner_games, invocation, old, error);
}

bool setup_files_restore(struct invocation *invocation, struct store_reader *backup,
                         struct error *error)
{
	struct path old_games = path_copy(owner_folder_setting(&owner_games, invocation));
	int parts = 0;

	if (!restore_confs(invocation, backup, &parts, error))
		return false;

	/* It is the restored settings that say where the folders go. */
	invocation_finish(invocation);
	if (invocation_load(invocation) != EXIT_SUCCESS)
		return error_set(error, "the theme and the games are not restored");
	return restore_theme(invocation, backup, parts & RESTORE_THEME, error) &&
	       (parts & RESTORE_GAMES ? restore_games(invocation, backup, error)
	                              : keep_games(invocation, old_games.text, error));
}
