/* The PNG, .conf, .sql and .css files and the web page under assets/, built into the binary. */
#pragma once

#include <stddef.h>

struct embedded_file {
	const char *name; /* relative to assets/ */
	const unsigned char *bytes;
	size_t size; /* a NUL follows, so that text is a string */
};

/* Sorted by name. A NULL name ends it. */
extern const struct embedded_file embedded_files[];

const struct embedded_file *embedded_find(const char *name);
