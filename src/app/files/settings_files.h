/*
 * The files that hold the settings. Whoever writes one reads them all again first, with the folder
 * locked, so that no writer undoes another. All of this waits on the disk.
 */
#pragma once

#include "app/cli/invocation.h"

/* Into a config that has only its defaults. Fails if --config names a file that was never read. */
bool settings_files_read(const struct invocation *invocation, struct config *config,
                         struct error *error);

/*
 * Makes `fresh`, which has only its defaults, what the files say with the flags and the unsaved
 * changes of `running`, and saves that. If it cannot, the changes are still unsaved in `fresh`.
 */
bool settings_files_merge(const struct invocation *invocation, const struct config *running,
                          struct config *fresh, struct error *error);

/* Changes "section.key=value" for good, in the invocation's settings too. It tells no cabinet. */
bool settings_files_change(const struct invocation *invocation, const char *assignment,
                           struct error *error);

/* Forgets every change. */
bool settings_files_reset(const struct invocation *invocation, struct error *error);

/* For after a restore, since they are of the settings that it has replaced. */
void settings_files_forget_last_good(const struct invocation *invocation);

/* Notes the last good values, if the cabinet's folder can be written and has no other file's. */
void settings_files_remember(const struct invocation *invocation);
