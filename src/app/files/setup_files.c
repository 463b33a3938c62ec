#include "setup_files.h"

#include <argz.h>
#include <errno.h>
#include <fnmatch.h>
#include <fts.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "coinop/base/text.h"
#include "os/file.h"
#include "os/log.h"
#include "os/path.h"
#include "set_aside.h"
#include "settings_files.h"
#include "tree.h"

#define THEME_PREFIX "theme/"
#define THEME_MAX_DEPTH 3

/* The first is the settings file. The others lie beside the database. */
static const char *const conf_names[] = {SETTINGS_FILE, MENU_FILE, CONTROLS_FILE};

struct restorer {
	const struct invocation *invocation;
	char *names; /* of the backup's files, as argz_add(3) keeps them */
	size_t names_size;
	bool has_theme;
	char theme[PATH_MAX];
};

/* `name` is as it would be stored. It is NULL for a path that cannot be read, with errno set. */
typedef bool theme_visitor(void *context, const char *name, const char *path, struct error *error);

static struct path conf_path(const struct invocation *invocation, int index)
{
	return index == 0 ? path_append(invocation->config_path, "")
	                  : path_sibling(invocation->db_path, conf_names[index]);
}

static int conf_index(const char *name)
{
	int index = ARRAY_LEN(conf_names) - 1;

	while (index >= 0 && strcmp(name, conf_names[index]) != 0)
		index--;
	return index;
}

/* Pictures, colours and sounds. No part of the name starts with a dot, so none is "..". */
bool setup_files_is_in_theme(const char *name)
{
	static const char *const patterns[] = {
		THEME_PREFIX "*.png", THEME_PREFIX "*.gpl",  THEME_PREFIX "*.wav",
		THEME_PREFIX "*.ogg", THEME_PREFIX "*.flac", THEME_PREFIX "colors.conf",
	};

	for (int i = 0; i < ARRAY_LEN(patterns); i++) {
		if (fnmatch(patterns[i], name, FNM_CASEFOLD) == 0)
			return !strstr(name, "/.");
	}
	return false;
}

static void warn_left_out(const struct error *error)
{
	log_warning("%s; the backup is made without it", error->text);
}

static bool each_theme_file(const char *folder, theme_visitor *visit, void *context,
                            struct error *error)
{
	char root[PATH_MAX], name[PATH_MAX], path[PATH_MAX];
	bool going = true;

	text_format(root, sizeof(root), "%s/.", folder);
	FTS *walk = fts_open((char *[]){root, NULL}, FTS_LOGICAL, NULL);
	for (FTSENT *entry; going && walk && (entry = fts_read(walk));) {
		const char *rest = entry->fts_path + strlen(root);
		int type = entry->fts_info;

		text_format(name, sizeof(name), "theme%s", rest);
		text_format(path, sizeof(path), "%s%s", folder, rest);
		if (entry->fts_level == THEME_MAX_DEPTH || strstr(name, "/."))
			fts_set(walk, entry, FTS_SKIP);
		errno = entry->fts_errno;
		if (type == FTS_NS || type == FTS_DNR)
			going = visit(context, NULL, path, error);
		else if ((type == FTS_F || type == FTS_SLNONE) && setup_files_is_in_theme(name))
			going = visit(context, name, path, error);
	}
	if (walk)
		fts_close(walk);
	return going;
}

static bool archive_theme_file(void *archive, const char *name, const char *path,
                               struct error *error)
{
	if (!(name ? store_archive_add(archive, name, path, error)
	           : file_fail(path, "read", error)))
		warn_left_out(error);
	return true;
}

void setup_files_archive(void *invocation, struct store_archive *archive)
{
	const char *theme = invocation_theme(invocation).folder;
	struct error error;

	for (int i = 0; i < ARRAY_LEN(conf_names); i++) {
		if (!store_archive_add(archive, conf_names[i], conf_path(invocation, i).text,
		                       &error) &&
		    errno != ENOENT)
			warn_left_out(&error);
	}
	if (theme && *theme)
		each_theme_file(theme, archive_theme_file, archive, &error);
}

static bool check_name(void *count, const char *name, const void *bytes, size_t size,
                       struct error *error)
{
	(void)bytes, (void)size;
	++*(int *)count;
	return conf_index(name) >= 0 || setup_files_is_in_theme(name) ||
	       error_set(error, "it holds \"%s\", which is no setting and no part of a theme",
	                 name);
}

bool setup_files_check(struct store_reader *backup, int *count, struct error *error)
{
	*count = 0;
	return store_each_archived_file(backup, NULL, check_name, count, error);
}

struct comparison {
	const char *path;
	bool differs;
};

static bool compare_settings(void *context, const char *name, const void *bytes, size_t size,
                             struct error *error)
{
	struct comparison *comparison = context;

	(void)name;
	(void)error;
	comparison->differs = !tree_file_holds(comparison->path, bytes, size);
	return true;
}

/* An empty file stands for none where the file is expected: --config refuses one that is absent. */
static bool needs_settings_file(const struct invocation *invocation)
{
	return invocation_option(invocation, "config") ||
	       access(invocation->config_path, F_OK) == 0;
}

bool setup_files_check_rights(const struct invocation *invocation, struct store_reader *backup,
                              struct error *error)
{
	const char *path = invocation->config_path;
	struct comparison settings = {path, needs_settings_file(invocation) &&
	                                            !tree_file_holds(path, "", 0)};

	if (!store_each_archived_file(backup, SETTINGS_FILE, compare_settings, &settings, error))
		return false;
	return !settings.differs ||
	       (file_make_parents(path, error) && access(path_folder(path).text, W_OK) == 0) ||
	       error_set(error, "%s cannot be written: %s; use sudo, or name another with --config",
	                 path, strerror(errno));
}

static bool is_in_backup(const struct restorer *restorer, const char *name)
{
	const char *stored = NULL;

	do
		stored = argz_next(restorer->names, restorer->names_size, stored);
	while (stored && strcmp(stored, name) != 0);
	return stored != NULL;
}

static bool list_and_restore_conf(void *context, const char *name, const void *bytes, size_t size,
                                  struct error *error)
{
	struct restorer *restorer = context;
	int index = conf_index(name);

	if (argz_add(&restorer->names, &restorer->names_size, name) != 0)
		return error_set(error, "out of memory");
	restorer->has_theme |= index < 0;
	if (index < 0)
		return true;
	return set_aside_and_write(conf_path(restorer->invocation, index).text, bytes, size, error);
}

/* Settings that the backed-up cabinet did not have would make this one differ from it. */
static bool restore_confs(struct restorer *restorer, struct store_reader *backup,
                          struct error *error)
{
	bool done = store_each_archived_file(backup, NULL, list_and_restore_conf, restorer, error);

	for (int i = 0; done && i < ARRAY_LEN(conf_names); i++) {
		if (is_in_backup(restorer, conf_names[i]))
			continue;
		struct path path = conf_path(restorer->invocation, i);
		done = i == 0 && needs_settings_file(restorer->invocation)
		               ? set_aside_and_write(path.text, "", 0, error)
		               : set_aside_file(path.text, error);
	}
	settings_files_forget_last_good(restorer->invocation);
	return done;
}

/* Fails if a folder between the theme's and the file is a symbolic link. */
static bool check_within_theme(const struct restorer *restorer, const char *path,
                               struct error *error)
{
	char folder[PATH_MAX];
	struct stat status;

	for (const char *slash = path + strlen(restorer->theme);
	     (slash = strchr(slash + 1, '/'));) {
		text_format(folder, sizeof(folder), "%.*s", (int)(slash - path), path);
		if (lstat(folder, &status) == 0 && S_ISLNK(status.st_mode))
			return error_set(error,
			                 "%s: is behind a symbolic link, which may lead out of the "
			                 "theme; remove the link",
			                 path);
	}
	return true;
}

static bool set_aside_if_later(void *restorer, const char *name, const char *path,
                               struct error *error)
{
	if (!name)
		return errno == ENOENT || file_fail(path, "read", error);
	return is_in_backup(restorer, name) ||
	       (check_within_theme(restorer, path, error) && set_aside_file(path, error));
}

static bool restore_theme_file(void *context, const char *name, const void *bytes, size_t size,
                               struct error *error)
{
	const struct restorer *restorer = context;
	char path[PATH_MAX];

	if (!setup_files_is_in_theme(name))
		return true;
	if (!text_format(path, sizeof(path), "%s/%s", restorer->theme, name + strlen(THEME_PREFIX)))
		return error_set(error, "%s: the name is too long", name);
	return tree_file_holds(path, bytes, size) ||
	       (check_within_theme(restorer, path, error) &&
	        set_aside_and_write(path, bytes, size, error));
}

bool setup_files_use_theme(const struct invocation *invocation, const char *folder,
                           struct error *error)
{
	if (strcmp(config_settings(invocation->config)->theme, folder) == 0)
		return true;
	if (!settings_files_change(invocation, path_append("cabinet.theme=", folder).text, error))
		return false;
	tree_give_to_folders_owner(path_sibling(invocation->db_path, MENU_FILE).text);
	return true;
}

/* The later files go first, since FAT takes one name in two letter cases for one file. */
static bool restore_theme(struct restorer *restorer, struct store_reader *backup,
                          struct error *error)
{
	const char *named = invocation_theme(restorer->invocation).folder;
	char absolute[PATH_MAX];

	if (named && *named)
		text_copy(restorer->theme, sizeof(restorer->theme), named);
	else if (restorer->has_theme)
		file_sibling(restorer->theme, restorer->invocation->config_path, THEME_FOLDER);
	else
		return true;
	if (!each_theme_file(restorer->theme, set_aside_if_later, restorer, error) ||
	    !store_each_archived_file(backup, NULL, restore_theme_file, restorer, error))
		return false;
	if (named && *named)
		return true;

	/* The backed-up cabinet had its theme from --assets alone. */
	if (!realpath(restorer->theme, absolute))
		return file_fail(restorer->theme, "open", error);
	log_info("the backup's settings name no theme, so cabinet.theme is set to %s", absolute);
	return setup_files_use_theme(restorer->invocation, absolute, error);
}

/* It is the restored settings that say where the theme goes. */
static bool load_again(struct invocation *invocation, struct error *error)
{
	invocation_finish(invocation);
	return invocation_load(invocation) == EXIT_SUCCESS ||
	       error_set(error, "the theme is not restored");
}

bool setup_files_restore(struct invocation *invocation, struct store_reader *backup,
                         struct error *error)
{
	struct restorer restorer = {.invocation = invocation};

	bool done = restore_confs(&restorer, backup, error) && load_again(invocation, error) &&
	            restore_theme(&restorer, backup, error);
	free(restorer.names);
	return done;
}
