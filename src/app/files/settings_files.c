#include "settings_files.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/ini_file.h"
#include "base/text_lines.h"
#include "coinop/base/hash.h"
#include "coinop/base/text.h"
#include "os/file.h"
#include "os/path.h"
#include "sdcard/setup.h"

#define LOCK_TIMEOUT_MS 5000
#define LOCK_POLL_MS 10

struct file {
	struct path path;
	char *bytes; /* NULL if it was not read */
	size_t size;
	bool is_missing;
	struct error error;
};

static struct file read_file(struct path path)
{
	struct file file = {.path = path};

	file.bytes = file_read(path.text, INI_FILE_MAX_BYTES, &file.size, &file.error);
	file.is_missing = !file.bytes && (errno == ENOENT || errno == ENOTDIR);
	return file;
}

/* The same from any working folder, and whether or not the file is there. */
static struct text_value identify(const char *path)
{
	struct path real = path_sibling(path, "");
	uint64_t hash = HASH_START;

	if (realpath(path_folder(path).text, real.text))
		real = path_append(real.text, "/");
	hash_text(&hash, path_append(real.text, basename(path)).text);
	return text_value("%016" PRIx64, hash);
}

static bool read_last_good(const struct invocation *invocation, struct config *config)
{
	struct file file = read_file(path_sibling(invocation->db_path, LAST_GOOD_FILE));
	bool found =
		file.bytes && config_read_last_good(config, identify(invocation->config_path).text,
	                                            file.bytes, file.size);

	free(file.bytes);
	return found;
}

/* Only the SD image has these. */
static void read_card_files(const char *config_path, struct config *config)
{
	struct file problems = read_file(path_sibling(config_path, SETUP_PROBLEMS_FILE));
	struct file defaults = read_file(path_sibling(config_path, SETUP_DEFAULTS_FILE));
	struct error problem;

	if (problems.bytes) {
		struct text_lines lines = text_lines_over(problems.bytes, problems.size);

		while (text_lines_next(&lines, problem.text, sizeof(problem.text)))
			config_add_notice(config, &problem);
	}
	if (defaults.bytes)
		config_read(config, LAYER_CARD, defaults.path.text, defaults.bytes, defaults.size);
	else if (path_exists(defaults.path.text))
		config_add_notice(config, &defaults.error);
	free(problems.bytes);
	free(defaults.bytes);
}

/* False if there is no reading the settings file, or none. */
static bool read_settings(const struct invocation *invocation, struct config *config,
                          struct error *error)
{
	struct file file = read_file(path_copy(invocation->config_path));

	read_card_files(invocation->config_path, config);
	if (!file.bytes) {
		if (file.is_missing)
			config_read(config, LAYER_FILE, file.path.text, "", 0);
		else
			config_lose(config, LAYER_FILE, file.path.text, &file.error);
		*error = file.error;
		return false;
	}
	config_read(config, LAYER_FILE, file.path.text, file.bytes, file.size);
	free(file.bytes);
	return true;
}

/* False if it is there and cannot be read. */
static bool read_menu(const struct invocation *invocation, struct config *config,
                      struct error *error)
{
	struct file file = read_file(path_sibling(invocation->db_path, MENU_FILE));

	if (!file.bytes && !file.is_missing) {
		config_lose(config, LAYER_MENU, file.path.text, &file.error);
		*error = file.error;
		return false;
	}
	config_read(config, LAYER_MENU, file.path.text, file.bytes ? file.bytes : "",
	            file.bytes ? file.size : 0);
	free(file.bytes);
	return true;
}

/* A --config that is absent is a slip, except for the command that is about to make it. */
static bool requires_settings_file(const struct invocation *invocation)
{
	return invocation_option(invocation, "config") &&
	       !(strcmp(invocation->command->name, "restore") == 0 &&
	         invocation_option(invocation, "all"));
}

bool settings_files_read(const struct invocation *invocation, struct config *config,
                         struct error *error)
{
	bool is_known = read_last_good(invocation, config);

	if (!read_settings(invocation, config, error) && !is_known &&
	    requires_settings_file(invocation))
		return false;
	read_menu(invocation, config, ERROR_IGNORED);
	return true;
}

/*
 * The lock is on the folder, so there is no lock file for root to own. Any user can hold it, hence
 * the timeout. Returns a descriptor to close, or -1.
 */
static int lock_folder(const char *db_path, struct error *error)
{
	struct path path = path_folder(db_path);
	int folder = open(path.text, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

	if (folder < 0) {
		file_fail(path.text, "open", error);
		return -1;
	}
	for (int waited_ms = 0; flock(folder, LOCK_EX | LOCK_NB) != 0; waited_ms += LOCK_POLL_MS) {
		if (errno != EWOULDBLOCK || waited_ms >= LOCK_TIMEOUT_MS) {
			error_format(error,
			             "%s: cannot lock: %s; end the program that has it locked",
			             path.text, strerror(errno));
			close(folder);
			return -1;
		}
		usleep(LOCK_POLL_MS * 1000);
	}
	return folder;
}

/* It writes only what differs, to spare the card. Text of no size is no file. */
static bool save(const char *db_path, const char *name, const char *text, size_t size,
                 struct error *error)
{
	struct file file = read_file(path_sibling(db_path, name));
	bool is_same = file.bytes ? file.size == size && memcmp(file.bytes, text, size) == 0
	                          : file.is_missing && size == 0;

	free(file.bytes);
	if (is_same)
		return true;
	if (size == 0)
		return unlink(file.path.text) == 0 || file_fail(file.path.text, "delete", error);
	return file_replace(file.path.text, text, size, error);
}

static bool save_last_good(const struct invocation *invocation, const struct config *config,
                           struct error *error)
{
	char text[CONFIG_LAST_GOOD_MAX_BYTES];

	return save(invocation->db_path, LAST_GOOD_FILE, text,
	            config_write_last_good(config, identify(invocation->config_path).text, text),
	            error);
}

static bool save_menu(const struct invocation *invocation, struct config *config,
                      struct error *error)
{
	char text[CONFIG_MENU_MAX_BYTES];

	if (!save(invocation->db_path, MENU_FILE, text, config_write_menu(config, text), error))
		return false;
	config_set_changes_saved(config);
	return true;
}

/* A menu's file that cannot be read is not written over, since its changes would be lost. */
static bool read_changed(const struct invocation *invocation, const struct config *changed,
                         struct config *fresh, struct error *error)
{
	struct error listed;

	read_settings(invocation, fresh, &listed);
	bool has_menu = read_menu(invocation, fresh, &listed);
	config_take_changes(fresh, changed);
	return has_menu || !config_menu_is_unsaved(fresh) || error_set(error, "%s", listed.text);
}

bool settings_files_merge(const struct invocation *invocation, const struct config *running,
                          struct config *fresh, struct error *error)
{
	int lock = lock_folder(invocation->db_path, error);

	config_take_last_good(fresh, running);
	bool saved = read_changed(invocation, running, fresh, error) && lock >= 0 &&
	             (!config_menu_is_unsaved(fresh) || save_menu(invocation, fresh, error)) &&
	             save_last_good(invocation, fresh, error);
	if (lock >= 0)
		close(lock);
	return saved;
}

typedef bool edit_function(const struct invocation *, struct config *fresh, struct error *);

/* A command that is given another settings file leaves the cabinet's last good values alone. */
static bool edit_files(const struct invocation *invocation, edit_function *edit,
                       struct error *error)
{
	int lock = lock_folder(invocation->db_path, error);
	struct path last_good = path_sibling(invocation->db_path, LAST_GOOD_FILE);

	if (lock < 0)
		return false;

	/* The cabinet must be able to read them, whoever this is. */
	umask(022);

	struct config *fresh = config_create();
	bool remembers =
		fresh && (read_last_good(invocation, fresh) || !path_exists(last_good.text));
	bool done = (fresh || error_set(error, "out of memory")) &&
	            edit(invocation, fresh, error) &&
	            (!remembers || save_last_good(invocation, fresh, error));
	config_destroy(fresh);
	close(lock);
	return done;
}

static bool add_changes(const struct invocation *invocation, struct config *fresh,
                        struct error *error)
{
	return read_changed(invocation, invocation->config, fresh, error) &&
	       save_menu(invocation, fresh, error);
}

bool settings_files_change(const struct invocation *invocation, const char *assignment,
                           struct error *error)
{
	umask(022); /* for the folder too */
	if (!config_change(invocation->config, assignment, error) ||
	    !file_make_parents(invocation->db_path, error) ||
	    !edit_files(invocation, add_changes, error))
		return false;
	config_set_changes_saved(invocation->config);
	return true;
}

static bool forget_changes(const struct invocation *invocation, struct config *fresh,
                           struct error *error)
{
	read_settings(invocation, fresh, ERROR_IGNORED);
	config_forget_menu(fresh);
	return save_menu(invocation, fresh, error);
}

bool settings_files_reset(const struct invocation *invocation, struct error *error)
{
	return (!path_exists(path_sibling(invocation->db_path, MENU_FILE).text) &&
	        errno == ENOENT) ||
	       edit_files(invocation, forget_changes, error);
}

static bool change_nothing(const struct invocation *invocation, struct config *fresh,
                           struct error *error)
{
	read_settings(invocation, fresh, error);
	read_menu(invocation, fresh, error);
	return true;
}

void settings_files_forget_last_good(const struct invocation *invocation)
{
	unlink(path_sibling(invocation->db_path, LAST_GOOD_FILE).text);
}

void settings_files_remember(const struct invocation *invocation)
{
	if (access(invocation->db_path, W_OK) == 0)
		edit_files(invocation, change_nothing, ERROR_IGNORED);
}
