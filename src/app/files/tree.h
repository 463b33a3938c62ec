/* Copying, comparing and removing files and folders. No link within a folder is followed. */
#pragma once

#include <stddef.h>

#include "base/error.h"

/* Makes `to`, which must not exist, and syncs it. On failure errno has the cause. */
bool tree_copy_file(const char *from, const char *to, struct error *error);

/* `name` is the path within the folder. */
typedef bool tree_filter(const char *name);

/* The same for the plain files of a folder that pass the filter, or for all if it is NULL. */
bool tree_copy(const char *from, const char *to, tree_filter *filter, struct error *error);

/*
 * Whether each file of `part`, a file or a folder, is at the same place in `whole` and the same.
 * With a filter, only those that pass it count.
 */
bool tree_contains(const char *whole, const char *part, tree_filter *filter);

bool tree_file_holds(const char *path, const void *bytes, size_t size);

/* For a file that root has made, so that no cabinet is locked out. Others need do nothing. */
void tree_give_to_folders_owner(const char *path);

/* As much as it can of a folder or a file. */
void tree_remove(const char *path);
