#include "setup_files.h"

#include <errno.h>
#include <fnmatch.h>
#include <fts.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "coinop/base/file.h"
#include "coinop/base/log.h"
#include "coinop/base/text.h"

#define THEME_PREFIX "theme/"
#define THEME_MAX_DEPTH 3

/* The first is the settings file. The others lie beside the database. */
static const char *const conf_names[] = {SETTINGS_FILE, MENU_FILE, CONTROLS_FILE};

struct restorer {
	const struct invocation *invocation;
	bool has_conf[ARRAY_LEN(conf_names)];
};

static void find_conf(char path[PATH_MAX], const struct invocation *invocation, int index)
{
	if (index == 0)
		text_copy(path, PATH_MAX, invocation->config_path);
	else
		file_sibling(path, invocation->db_path, conf_names[index]);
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

static void archive_theme(const char *folder, struct store_archive *archive)
{
	char root[PATH_MAX], name[PATH_MAX];
	struct error error;

	text_format(root, sizeof(root), "%s/.", folder);
	FTS *walk = fts_open((char *[]){root, NULL}, FTS_LOGICAL, NULL);
	for (FTSENT *entry; walk && (entry = fts_read(walk));) {
		text_format(name, sizeof(name), "theme%s", entry->fts_path + strlen(root));
		errno = entry->fts_errno;
		if (entry->fts_level == THEME_MAX_DEPTH || strstr(name, "/."))
			fts_set(walk, entry, FTS_SKIP);
		if (entry->fts_info == FTS_NS || entry->fts_info == FTS_DNR) {
			file_fail(entry->fts_level ? entry->fts_path : folder, "read", &error);
			warn_left_out(&error);
		} else if (entry->fts_info == FTS_F && setup_files_is_in_theme(name) &&
		           !store_archive_add(archive, name, entry->fts_path, &error)) {
			warn_left_out(&error);
		}
	}
	if (walk)
		fts_close(walk);
}

void setup_files_archive(void *invocation, struct store_archive *archive)
{
	const char *theme = invocation_theme(invocation).folder;
	char path[PATH_MAX];
	struct error error;

	for (int i = 0; i < ARRAY_LEN(conf_names); i++) {
		find_conf(path, invocation, i);
		if (!store_archive_add(archive, conf_names[i], path, &error) && errno != ENOENT)
			warn_left_out(&error);
	}
	if (theme && *theme)
		archive_theme(theme, archive);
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
	return store_each_archived_file(backup, check_name, count, error);
}

static bool has_content(const char *path, const void *bytes, size_t size)
{
	struct error ignored;
	size_t old_size;
	void *old = file_read(path, size, &old_size, &ignored);
	bool same = old && old_size == size && memcmp(old, bytes, size) == 0;

	free(old);
	return same;
}

/* A second name, so that the first has a whole file until the new one takes its place. */
static bool keep_old(const char *path, struct error *error)
{
	char kept[PATH_MAX + 32];
	int number = 0;

	do
		text_format(kept, sizeof(kept), "%s.replaced-%d", path, ++number);
	while (access(kept, F_OK) == 0);

	/* FAT has no hard links. */
	if (link(path, kept) != 0 && rename(path, kept) != 0)
		return errno == ENOENT || file_fail(path, "set it aside", error);
	log_info("the old %s is kept as %s", path, kept);
	return true;
}

bool setup_files_set_aside(const char *path, struct error *error)
{
	if (!keep_old(path, error))
		return false;
	unlink(path);
	return true;
}

/* The file gets the owner of its folder, so that root locks no cabinet out. */
bool setup_files_put(const char *path, const void *bytes, size_t size, struct error *error)
{
	char folder[PATH_MAX];
	struct stat status;

	if (has_content(path, bytes, size))
		return true;
	if (!file_make_parents(path, error) || !keep_old(path, error) ||
	    !file_replace(path, bytes, size, error))
		return false;
	file_sibling(folder, path, ".");
	if (geteuid() == 0 && stat(folder, &status) == 0 &&
	    lchown(path, status.st_uid, status.st_gid) != 0)
		log_warning("%s: cannot be given to its folder's owner: %s", path, strerror(errno));
	log_info("%s is restored", path);
	return true;
}

static bool restore_conf(void *context, const char *name, const void *bytes, size_t size,
                         struct error *error)
{
	struct restorer *restorer = context;
	int index = conf_index(name);
	char path[PATH_MAX];

	if (index < 0)
		return true;
	restorer->has_conf[index] = true;
	find_conf(path, restorer->invocation, index);
	return setup_files_put(path, bytes, size, error);
}

/* Whether a folder that the stored name passes through is a symbolic link. */
static bool leads_through_link(char *path, size_t theme_length)
{
	bool found = false;

	for (char *slash = path + theme_length; !found && (slash = strchr(slash + 1, '/'));) {
		struct stat status;

		*slash = '\0';
		found = lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
		*slash = '/';
	}
	return found;
}

static bool restore_theme_file(void *context, const char *name, const void *bytes, size_t size,
                               struct error *error)
{
	const struct restorer *restorer = context;
	const char *folder = invocation_theme(restorer->invocation).folder;
	char path[PATH_MAX];

	if (!setup_files_is_in_theme(name))
		return true;
	if (!folder || !*folder)
		return error_set(error, "the settings name no folder for the backup's theme; "
		                        "give one with --assets");
	if (!text_format(path, sizeof(path), "%s/%s", folder, name + strlen(THEME_PREFIX)))
		return error_set(error, "%s: the name is too long", name);
	if (leads_through_link(path, strlen(folder)) && !has_content(path, bytes, size))
		return error_set(error,
		                 "%s: is behind a symbolic link, which may lead out of the "
		                 "theme; remove the link",
		                 path);
	return setup_files_put(path, bytes, size, error);
}

bool setup_files_restore(struct invocation *invocation, struct store_reader *backup,
                         struct error *error)
{
	struct restorer restorer = {.invocation = invocation};
	char path[PATH_MAX];

	/* The cabinet runs as another user, and must be able to read them. */
	umask(022);
	if (!store_each_archived_file(backup, restore_conf, &restorer, error))
		return false;

	/* Changes that the backed-up cabinet did not have would override its settings. */
	for (int i = 1; i < ARRAY_LEN(conf_names); i++) {
		if (restorer.has_conf[i])
			continue;
		find_conf(path, invocation, i);
		if (!setup_files_set_aside(path, error))
			return false;
	}

	/* It is the restored settings that say where the theme goes. */
	invocation_finish(invocation);
	if (invocation_load(invocation) != EXIT_SUCCESS)
		return error_set(error, "the theme is not restored");
	return store_each_archived_file(backup, restore_theme_file, &restorer, error);
}
