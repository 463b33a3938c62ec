/* The first half of a restore, which changes nothing: from the stick to the stage, with checks. */
#pragma once

#include "app/files/setup_files.h"
#include "helper.h"

#define STAGED_BACKUP STAGE "/" BACKUP_FILE
#define STAGED_SETTINGS STAGE "/" SETTINGS_FILE
#define STAGED_THEME STAGE "/" THEME_FOLDER

/* A worker's step. It stages those of the request's parts that the item has; at least one. */
helper_function unpack_item;

/* A tree_filter, for the files that a theme may have. */
bool unpack_is_theme_file(const char *name);

/* The parts that are staged, of those asked for. */
int unpack_staged_parts(const struct helper *helper);
