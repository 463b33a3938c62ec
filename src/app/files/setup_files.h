/*
 * The files that make a cabinet what it is, besides its database: the settings, the menu's changes,
 * the controller mappings and the theme. They go into a backup under fixed names, and come back to
 * wherever this invocation keeps them. Nothing else is stored, so export.env's password never is.
 * They have nothing to do with `coinop setup`.
 */
#pragma once

#include "app/cli/invocation.h"
#include "store/backup/backup_file.h"

/* Beside the settings file, for a restored theme that has no other place. */
#define THEME_FOLDER "theme"

/* A backup_archiver. A file that cannot be read is passed over with a warning. */
void setup_files_archive(void *invocation, struct db *archive);

/* Counts the files in a backup, and fails if one has a name that a backup never gives. */
bool setup_files_check(struct store_reader *backup, int *count, struct error *error);

/* Fails if a restore would have to change the settings file, and may not. */
bool setup_files_check_rights(const struct invocation *invocation, struct store_reader *backup,
                              struct error *error);

/*
 * For a backup that has an archive. Sets aside each file that it changes or that the backup lacks,
 * and loads the invocation's settings again.
 */
bool setup_files_restore(struct invocation *invocation, struct store_reader *backup,
                         struct error *error);

/* Whether a stored name is that of a theme's file: "theme/invaders/ship.png". */
bool setup_files_is_in_theme(const char *name);

/* Unless the settings name this theme, makes it one of the menu's changes. */
bool setup_files_use_theme(const struct invocation *invocation, const char *folder,
                           struct error *error);
