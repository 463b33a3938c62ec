/* Profiles as INI text, which docs/controls.md describes. */
#pragma once

#include <stddef.h>

#include "profile.h"

struct profile_problems {
	void (*report)(void *context,
	               const char *text); /* "FILE:LINE: cause; remedy"; NULL logs it */
	void *context;
	int count;
};

/* Adds the profiles in the text to the set. Bad lines are reported, and the rest is still read. */
void profile_file_parse(struct profile_set *set, const char *file_name, const char *bytes,
                        size_t size, struct profile_problems *problems);

/* A NULL path, or a file that does not exist, is no problem. */
void profile_file_load(struct profile_set *set, const char *path,
                       struct profile_problems *problems);

void profile_file_load_built_in(struct profile_set *set, struct profile_problems *problems);

/* Returns the length. Any set fits in INPUT_MAPPINGS_MAX_BYTES, which `out` has. */
size_t profile_file_write(const struct profile_set *set, char *out);
