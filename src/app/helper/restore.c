/*
 * The second half of a restore: from the stage into place, while the cabinet has its files closed.
 * Whatever is replaced is kept. Root writes only the settings file and the folder `theme` beside
 * it, wherever the settings may say that a theme is.
 */
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/files/set_aside.h"
#include "app/files/settings_files.h"
#include "app/files/tree.h"
#include "app/reports/books.h"
#include "base/ini_file.h"
#include "coinop/base/text.h"
#include "os/file.h"
#include "os/path.h"
#include "store/backup/restore.h"
#include "unpack.h"

#define THEME_DRAFT "theme.new"
#define OLD_THEME_SETTING STAGE "/old-theme"

static bool put_staged(const char *staged, const char *path, struct error *error)
{
	size_t size;
	void *bytes = file_read(staged, INI_FILE_MAX_BYTES, &size, error);
	bool put = bytes && set_aside_and_write(path, bytes, size, error);

	free(bytes);
	return put;
}

static bool await_cabinet(struct helper *helper, struct error *error)
{
	struct helper_reply ready = {.task = HELPER_RESTORE, .state = HELPER_READY};

	return (send(helper->connection, &ready, sizeof(ready), MSG_NOSIGNAL) > 0 &&
	        recv(helper->connection, &(char){0}, 1, 0) == 1) ||
	       error_set(error, "The cabinet did not close its files.");
}

/* A worker's step. */
static bool restore_scores(struct helper *helper, struct error *error)
{
	struct store_options store = invocation_store(helper->invocation);
	struct store_reader *backup = store_reader_open(STAGED_BACKUP, error);
	struct store_terms terms = books_terms_of(backup, helper->invocation);
	struct restore_report report;

	store_reader_close(backup);
	bool restored = store_restore(&store, STAGED_BACKUP, &terms, &report, error);
	text_copy(helper->reply.text, sizeof(helper->reply.text), report.summary);
	return restored;
}

/* A worker's step. The menu's old changes would override the settings that are restored. */
static bool restore_menu_and_controls(struct helper *helper, struct error *error)
{
	static const char *const names[] = {MENU_FILE, CONTROLS_FILE};
	int count = path_exists(STAGED_BACKUP) ? 2 : 1;
	bool done = true;

	for (int i = 0; done && i < count; i++) {
		struct path staged = path_sibling(STAGE "/", names[i]);
		struct path path = path_sibling(helper->invocation->db_path, names[i]);

		done = path_exists(staged.text) ? put_staged(staged.text, path.text, error)
		                                : set_aside_file(path.text, error);
	}
	settings_files_forget_last_good(helper->invocation);
	return done;
}

/* A worker's step. An empty theme is the built-in one, for which no folder need be named. */
static bool use_restored_theme(struct helper *helper, struct error *error)
{
	const struct invocation *invocation = helper->invocation;
	bool empty = rmdir(STAGED_THEME) == 0;

	return (empty && !*config_settings(invocation->config)->theme) ||
	       setup_files_use_theme(
		       invocation, path_sibling(invocation->config_path, THEME_FOLDER).text, error);
}

/* A worker's step, before the settings change. */
static bool note_theme(struct helper *helper, struct error *error)
{
	const char *folder = config_settings(helper->invocation->config)->theme;

	return file_write(OLD_THEME_SETTING, folder, strlen(folder), error);
}

/* A worker's step. Settings alone leave the theme as it was, unless they name one that is here. */
static bool keep_theme(struct helper *helper, struct error *error)
{
	char *old = file_read_text(OLD_THEME_SETTING, PATH_MAX, error);
	bool kept = old && (path_exists(config_settings(helper->invocation->config)->theme) ||
	                    setup_files_use_theme(helper->invocation, old, error));

	free(old);
	return kept;
}

static bool restore_settings(struct helper *helper, struct error *error)
{
	bool alone = helper->request.parts == RESTORE_SETTINGS;

	/* The file goes by way of root's own folder, which refuses a link in the stage. */
	return helper_run_worker(helper, note_theme, error) &&
	       tree_copy_file(STAGED_SETTINGS, SETTINGS_FILE, error) &&
	       put_staged(SETTINGS_FILE, helper->invocation->config_path, error) &&
	       helper_run_worker(helper, restore_menu_and_controls, error) &&
	       (!alone || helper_run_worker(helper, keep_theme, error));
}

static bool replace_folder(const char *folder, const char *draft, struct error *error)
{
	if (tree_contains(folder, draft) && tree_contains(draft, folder))
		return true;
	return set_aside_folder(folder, error) &&
	       (rename(draft, folder) == 0 || file_fail(folder, "replace", error)) &&
	       file_sync_parent(folder, error);
}

static bool restore_theme(struct helper *helper, struct error *error)
{
	const char *settings = helper->invocation->config_path;

	return replace_folder(path_sibling(settings, THEME_FOLDER).text,
	                      path_sibling(settings, THEME_DRAFT).text, error) &&
	       helper_run_worker(helper, use_restored_theme, error);
}

static bool restore_database(struct helper *helper, struct error *error)
{
	return helper_run_worker(helper, restore_scores, error);
}

/* The scores are first, since it is they that may yet prove damaged or find no room. */
static bool restore_parts(struct helper *helper, int parts, char *restored, size_t size,
                          struct error *error)
{
	static const struct {
		int part;
		const char *name;
		helper_function *restore;
	} steps[] = {
		{RESTORE_SCORES, "scores and takings", restore_database},
		{RESTORE_SETTINGS, "settings", restore_settings},
		{RESTORE_THEME, "theme", restore_theme},
	};

	for (int i = 0; i < ARRAY_LEN(steps); i++) {
		if (!(parts & steps[i].part))
			continue;
		if (!steps[i].restore(helper, error)) {
			error_prefix(error, "Cannot restore the %s", steps[i].name);
			return false;
		}
		text_append(restored, size, "%s%s", *restored ? ", " : "", steps[i].name);
	}
	return true;
}

/* All that can be done while the cabinet runs. */
static bool prepare(struct helper *helper, const char *theme_draft, struct error *error)
{
	tree_remove(theme_draft);
	if (!helper_enter_workspace(helper, error) || !helper_move_stage_to_card(helper, error) ||
	    !helper_use_stick(helper, false, unpack_item, error))
		return false;
	if (unpack_staged_parts(helper) & RESTORE_THEME) {
		if (mkdir(theme_draft, 0755) != 0)
			return file_fail(theme_draft, "make the folder", error);
		if (!tree_copy(STAGED_THEME, theme_draft, unpack_is_theme_file, error))
			return false;
	}
	return await_cabinet(helper, error);
}

bool helper_restore(struct helper *helper, struct error *error)
{
	struct path theme_draft = path_sibling(helper->invocation->config_path, THEME_DRAFT);
	char restored[64] = "", summary[sizeof(helper->reply.text)];

	if (!helper_await_other_restores(helper, error))
		return false;

	bool prepared = prepare(helper, theme_draft.text, error);
	bool done = prepared && restore_parts(helper, unpack_staged_parts(helper), restored,
	                                      sizeof(restored), error);

	tree_remove(theme_draft.text);
	helper_clear_card_stage(helper);
	if (!prepared)
		error_prefix(error, "Nothing was changed");
	else if (!done && *restored)
		error_prefix(error, "Restored only the %s", restored);

	/* The step for the scores has left what it kept and what it set aside. */
	text_copy(summary, sizeof(summary), helper->reply.text);
	text_format(helper->reply.text, sizeof(helper->reply.text),
	            "Restored: %s. %s%sWhat was replaced is kept on the card. You can pull the "
	            "stick out.",
	            restored, summary, *summary ? " " : "");
	return done;
}
