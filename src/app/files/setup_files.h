/*
 * The files that make a cabinet what it is, besides its database: the settings, the menu's changes,
 * the controller mappings, the theme and the owner's games. They go into a backup under fixed
 * names, and come back to wherever this invocation keeps them. Nothing else is stored, so
 * export.env's password never is. They have nothing to do with `coinop setup`.
 */
#pragma once

#include "app/cli/invocation.h"
#include "store/backup/backup_file.h"

struct setup_archiving {
	const struct invocation *invocation;
	struct db *archive;
	int lost_count; /* files that are there and should be stored, but cannot be read */
};

/* A backup_archiver, for a setup_archiving. It logs each file that it leaves out. */
void setup_files_archive(void *context, struct db *archive);

/* Counts the files in a backup, and fails if one has a name that a backup never gives. */
bool setup_files_check(struct store_reader *backup, int *count, struct error *error);

/* Fails if a restore would have to change the settings file, and may not. */
bool setup_files_check_rights(const struct invocation *invocation, struct store_reader *backup,
                              struct error *error);

/*
 * For a backup that has an archive. Sets aside each file that it changes or that the backup lacks,
 * though no game that it lacks, and loads the invocation's settings again.
 */
bool setup_files_restore(struct invocation *invocation, struct store_reader *backup,
                         struct error *error);

/* Writes the files of these restore_parts under their stored names. Check the backup first. */
bool setup_files_unpack(struct store_reader *backup, int parts, const char *folder,
                        struct error *error);
