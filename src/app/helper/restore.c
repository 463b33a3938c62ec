/*
 * The second half of a restore: from the stage into place, while the cabinet has its files closed.
 * Whatever is replaced is kept. Root writes only the settings file and the folders `theme` and
 * `games` beside it, wherever the settings may say that those are.
 */
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/files/game_folders.h"
#include "app/files/set_aside.h"
#include "app/files/settings_files.h"
#include "app/reports/books.h"
#include "base/ini_file.h"
#include "coinop/base/text.h"
#include "os/file.h"
#include "os/path.h"
#include "script/library.h"
#include "store/backup/restore.h"
#include "unpack.h"

static struct path draft_of(const struct helper *helper, const struct owner_folder *folder)
{
	return path_append(owner_folder_home(folder, helper->invocation).text, ".new");
}

static struct path note_of(const struct owner_folder *folder)
{
	return path_append(STAGE "/old-", folder->name);
}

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

	return (empty && !*owner_folder_setting(&owner_theme, invocation)) ||
	       owner_folder_use(&owner_theme, invocation,
	                        owner_folder_home(&owner_theme, invocation).text, error);
}

/* A worker's step. To change the setting from another folder would hide the games that it has. */
static bool use_restored_games(struct helper *helper, struct error *error)
{
	const char *named = owner_folder_setting(&owner_games, helper->invocation);
	struct path home = owner_folder_home(&owner_games, helper->invocation);
	struct stat named_status = path_stat(named), home_status = path_stat(home.text);
	char *text = helper->reply.text;

	if (!game_folders_has_games(named) && !library_is_game(named))
		return owner_folder_use(&owner_games, helper->invocation, home.text, error);
	if (!stat_is_same_file(&named_status, &home_status))
		text_append(text, sizeof(helper->reply.text),
		            "%sTo play them, change %s from %s to %s.", *text ? " " : "",
		            owner_games.setting, named, home.text);
	return true;
}

/* A worker's step, before the settings change. */
static bool note_folders(struct helper *helper, struct error *error)
{
	for (const struct owner_folder *const *each = owner_folders; *each; each++) {
		const char *path = owner_folder_setting(*each, helper->invocation);

		if (!file_write(note_of(*each).text, path, strlen(path), error))
			return false;
	}
	return true;
}

static bool keep_folder(const struct invocation *invocation, const struct owner_folder *folder,
                        struct error *error)
{
	char *old = file_read_text(note_of(folder).text, PATH_MAX, error);
	bool kept = old && (path_exists(owner_folder_setting(folder, invocation)) ||
	                    owner_folder_use(folder, invocation, old, error));

	free(old);
	return kept;
}

/* A worker's step. A folder that is not restored stays in use, unless another that is here is
 * named. */
static bool keep_folders(struct helper *helper, struct error *error)
{
	for (const struct owner_folder *const *each = owner_folders; *each; each++) {
		if (!(unpack_staged_parts(helper) & (*each)->part) &&
		    !keep_folder(helper->invocation, *each, error))
			return false;
	}
	return true;
}

static bool restore_settings(struct helper *helper, struct error *error)
{
	/* The file goes by way of root's own folder, which refuses a link in the stage. */
	return helper_run_worker(helper, note_folders, error) &&
	       tree_copy_file(STAGED_SETTINGS, SETTINGS_FILE, error) &&
	       put_staged(SETTINGS_FILE, helper->invocation->config_path, error) &&
	       helper_run_worker(helper, restore_menu_and_controls, error) &&
	       helper_run_worker(helper, keep_folders, error);
}

static bool restore_theme(struct helper *helper, struct error *error)
{
	return set_aside_and_move(owner_folder_home(&owner_theme, helper->invocation).text,
	                          draft_of(helper, &owner_theme).text, NULL, error) &&
	       helper_run_worker(helper, use_restored_theme, error);
}

static bool restore_games(struct helper *helper, struct error *error)
{
	return game_folders_install(draft_of(helper, &owner_games).text,
	                            owner_folder_home(&owner_games, helper->invocation).text,
	                            error) &&
	       helper_run_worker(helper, use_restored_games, error);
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
		helper_function *restore;
	} steps[] = {
		{RESTORE_SCORES, restore_database},
		{RESTORE_SETTINGS, restore_settings},
		{RESTORE_THEME, restore_theme},
		{RESTORE_GAMES, restore_games},
	};

	for (int i = 0; i < ARRAY_LEN(steps); i++) {
		const char *name = unpack_part_name(steps[i].part);

		if (!(parts & steps[i].part))
			continue;
		if (!steps[i].restore(helper, error)) {
			error_prefix(error, "Cannot restore the %s", name);
			return false;
		}
		text_append(restored, size, "%s%s", *restored ? ", " : "", name);
	}
	return true;
}

/* Root's own copy of a staged folder, from which a rename puts it in place. */
static bool make_draft(const struct helper *helper, const struct owner_folder *folder,
                       struct error *error)
{
	struct path draft = draft_of(helper, folder);

	if (mkdir(draft.text, 0755) != 0)
		return file_fail(draft.text, "make the folder", error);
	return tree_copy(path_append(STAGE "/", folder->name).text, draft.text, folder->takes,
	                 error);
}

static void remove_drafts(const struct helper *helper)
{
	for (const struct owner_folder *const *each = owner_folders; *each; each++)
		tree_remove(draft_of(helper, *each).text);
}

/* All that can be done while the cabinet runs. */
static bool prepare(struct helper *helper, struct error *error)
{
	remove_drafts(helper);
	if (!helper_enter_workspace(helper, error) || !helper_move_stage_to_card(helper, error) ||
	    !helper_use_stick(helper, false, unpack_item, error))
		return false;
	for (const struct owner_folder *const *each = owner_folders; *each; each++) {
		if (unpack_staged_parts(helper) & (*each)->part &&
		    !make_draft(helper, *each, error))
			return false;
	}
	return await_cabinet(helper, error);
}

bool helper_restore(struct helper *helper, struct error *error)
{
	char restored[64] = "", summary[sizeof(helper->reply.text)];

	if (!helper_await_other_restores(helper, error))
		return false;

	bool prepared = prepare(helper, error);
	bool done = prepared && restore_parts(helper, unpack_staged_parts(helper), restored,
	                                      sizeof(restored), error);

	remove_drafts(helper);
	helper_clear_card_stage(helper);
	if (!prepared)
		error_prefix(error, "Nothing was changed");
	else if (!done && *restored)
		error_prefix(error, "Restored only the %s", restored);

	/* The steps have left what the operator should know, such as what was set aside. */
	text_copy(summary, sizeof(summary), helper->reply.text);
	text_format(helper->reply.text, sizeof(helper->reply.text),
	            "Restored: %s. %s%sWhat was replaced is kept on the card. You can pull the "
	            "stick out.",
	            restored, summary, *summary ? " " : "");
	return done;
}
