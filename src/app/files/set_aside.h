/*
 * Keeps what a restore replaces, as PATH.replaced-N; the highest N is the latest. An older copy is
 * deleted only when a later one has all that it has, byte for byte.
 */
#pragma once

#include <stddef.h>

#include "tree.h"

/* These two accept a path at which there is nothing. */
bool set_aside_file(const char *path, struct error *error);
bool set_aside_folder(const char *path, struct error *error);

/* Does nothing if the file has these bytes already. A power cut leaves the old file or the new. */
bool set_aside_and_write(const char *path, const void *bytes, size_t size, struct error *error);

/*
 * Moves the folder `draft` to `path`. Does nothing if the folder there has the same files already,
 * of those that pass the filter, or of all if it is NULL.
 */
bool set_aside_and_move(const char *path, const char *draft, tree_filter *filter,
                        struct error *error);
