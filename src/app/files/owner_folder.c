#include "owner_folder.h"

#include <errno.h>
#include <fts.h>
#include <string.h>

#include "base/words.h"
#include "game_folders.h"
#include "script/library.h"
#include "settings_files.h"
#include "theme/catalogue.h"

/* Pictures, colours and sounds. No part of the name starts with a dot, so none is "..". */
static bool is_theme_file(const char *name)
{
	const char *extension = strrchr(name, '.');

	if (*name == '.' || strstr(name, "/.") || !extension)
		return false;
	return text_find(extension, (const char *[]){".png", ".gpl", NULL}) >= 0 ||
	       text_find(extension, sound_extensions) >= 0 || strcasecmp(name, COLORS_FILE) == 0;
}

const struct owner_folder owner_theme = {
	.name = "theme",
	.noun = "theme",
	.part = RESTORE_THEME,
	.option = "assets",
	.setting = "cabinet.theme",
	.setting_offset = offsetof(struct settings, theme),
	.depth = 3,
	.takes = is_theme_file,
};

const struct owner_folder owner_games = {
	.name = "games",
	.noun = "game",
	.part = RESTORE_GAMES,
	.option = "games",
	.setting = "cabinet.games_folder",
	.setting_offset = offsetof(struct settings, games_folder),
	.depth = 2,
	.takes = game_folders_take,
};

const struct owner_folder *const owner_folders[] = {&owner_theme, &owner_games, NULL};

const struct owner_folder *owner_folder_of(const char *name)
{
	for (const struct owner_folder *const *each = owner_folders; *each; each++) {
		size_t length = strlen((*each)->name);

		if (strncmp(name, (*each)->name, length) == 0 && name[length] == '/')
			return (*each)->takes(name + length + 1) ? *each : NULL;
	}
	return NULL;
}

const char *owner_folder_setting(const struct owner_folder *folder,
                                 const struct invocation *invocation)
{
	return (const char *)config_settings(invocation->config) + folder->setting_offset;
}

const char *owner_folder_in_use(const struct owner_folder *folder,
                                const struct invocation *invocation)
{
	const char *given = invocation_option(invocation, folder->option);

	return given ? given : owner_folder_setting(folder, invocation);
}

struct path owner_folder_home(const struct owner_folder *folder,
                              const struct invocation *invocation)
{
	return path_sibling(invocation->config_path, folder->name);
}

bool owner_folder_use(const struct owner_folder *folder, const struct invocation *invocation,
                      const char *path, struct error *error)
{
	if (strcmp(owner_folder_setting(folder, invocation), path) == 0)
		return true;
	if (!settings_files_change(invocation, path_format("%s=%s", folder->setting, path).text,
	                           error))
		return false;
	tree_give_to_folders_owner(path_sibling(invocation->db_path, MENU_FILE).text);
	return true;
}

static struct path stored_name_of_root(const struct owner_folder *folder, const char *path)
{
	char real[PATH_MAX];

	if (folder == &owner_games && library_is_game(path) && realpath(path, real))
		return path_format("%s/%s", folder->name, basename(real));
	return path_copy(folder->name);
}

static int count_slashes(const char *name)
{
	int count = 0;

	for (; *name; name++)
		count += *name == '/';
	return count;
}

bool owner_folder_walk(const struct owner_folder *folder, const char *path,
                       owner_file_visitor *visit, void *context, struct error *error)
{
	struct path root = path_append(path, "/."), root_name = stored_name_of_root(folder, path);
	FTS *walk = fts_open((char *[]){root.text, NULL}, FTS_LOGICAL, NULL);
	bool going = true;

	for (FTSENT *entry; going && walk && (entry = fts_read(walk));) {
		const char *rest = entry->fts_path + strlen(root.text);
		int type = entry->fts_info;
		bool is_litter = entry->fts_level > 0 && path_is_litter(entry->fts_name);
		struct owner_file file = {folder, path_append(root_name.text, rest),
		                          path_append(path, rest),
		                          .is_unreadable = type == FTS_NS || type == FTS_DNR};

		if (type == FTS_D && !is_litter && count_slashes(file.name.text) < folder->depth)
			continue;
		fts_set(walk, entry, FTS_SKIP);
		file.is_taken =
			(type == FTS_F || type == FTS_SLNONE) && owner_folder_of(file.name.text);
		errno = entry->fts_errno;
		going = type == FTS_DP || is_litter || visit(context, &file, error);
	}
	if (walk)
		fts_close(walk);
	return going;
}
