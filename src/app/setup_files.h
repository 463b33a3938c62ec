/*
 * The files that make a cabinet what it is, besides its database: the settings, the menu's changes,
 * the controller mappings and the theme. They go into a backup under fixed names, and come back to
 * wherever this invocation keeps them. Nothing else is stored, so export.env's password never is.
 */
#pragma once

#include "coinop/store/admin.h"
#include "invocation.h"

/* A store_archiver. A file that cannot be read is passed over with a warning. */
void setup_files_archive(void *invocation, struct store_archive *archive);

/* Counts the files in a backup, and fails if one has a name that a backup never gives. */
bool setup_files_check(struct store_reader *backup, int *count, struct error *error);

/* Keeps each file that it changes as FILE.replaced-N, and loads the invocation's settings again. */
bool setup_files_restore(struct invocation *invocation, struct store_reader *backup,
                         struct error *error);

/* Whether a stored name is that of a theme's file: "theme/invaders/ship.png". */
bool setup_files_is_in_theme(const char *name);

/* These keep what is at the path, if anything is, as PATH.replaced-N. */
bool setup_files_put(const char *path, const void *bytes, size_t size, struct error *error);
bool setup_files_set_aside(const char *path, struct error *error);
