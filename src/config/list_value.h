/* A " ;" starts a comment, but people also put one between the items of a list. */
#pragma once

#include "base/ini_file.h"
#include "setting.h"

struct list_value {
	char text[2 * INI_FILE_MAX_LINE];
};

/* The entry's value, with whatever follows a " ;" and is more of the same list. */
struct list_value list_value(const struct setting *setting, const struct ini_entry *entry);
