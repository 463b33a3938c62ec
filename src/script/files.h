/*
 * A script's files, from its folder or from the binary. A name is looked for in the folder's
 * listing, in any letter case, so none can lead outside it. Links, which could, are passed over.
 */
#pragma once

#include "contents.h"
#include "os/path.h"

/* Its path, or "". A NULL ends the extensions, which may follow the name. */
struct path files_find(const struct script *script, const char *name,
                       const char *const *extensions);

bool files_has(const struct script *script, const char *file);

/* An error for a file that is missing names the nearest that is there. */
void files_blame_missing(const struct script *script, const char *file, struct error *error);

char *files_read_lua(const struct script *script, const char *file, struct error *error);
bool files_read_picture(const struct script *script, const char *file, struct image *image,
                        struct error *error);
