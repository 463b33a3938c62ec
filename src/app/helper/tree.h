/* Copying and removing files and folders. No link is followed. */
#pragma once

#include "coinop/base/error.h"

/* Makes `to`, which must not exist, and syncs it. On failure errno has the cause. */
bool tree_copy_file(const char *from, const char *to, struct error *error);

/* `name` is the path within the folder. */
typedef bool tree_filter(const char *name);

/* The same for the plain files of a folder that pass the filter, or for all if it is NULL. */
bool tree_copy(const char *from, const char *to, tree_filter *filter, struct error *error);

/* As much as it can. */
void tree_remove(const char *folder);
