/* The first half of a restore, which changes nothing: from the stick to the stage, with checks. */
#pragma once

#include "app/files/owner_folder.h"
#include "helper.h"

#define STAGED_BACKUP STAGE "/" BACKUP_FILE
#define STAGED_SETTINGS STAGE "/" SETTINGS_FILE
#define STAGED_THEME STAGE "/theme"
#define STAGED_GAMES STAGE "/games"

/* A worker's step. It stages those of the request's parts that the item has; at least one. */
helper_function unpack_item;

/* The parts that are staged, of those asked for. */
int unpack_staged_parts(const struct helper *helper);

/* What the operator calls the first of these parts. */
const char *unpack_part_name(int parts);
