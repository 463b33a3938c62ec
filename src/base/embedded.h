/* The files under assets/ and the WebAssembly module, built into the binary. */
#pragma once

#include <stddef.h>

struct embedded_file {
	const char *name; /* relative to assets/ */
	const unsigned char *bytes;
	size_t size; /* a NUL follows, so that text is a string */
};

/* A NULL name ends it. */
extern const struct embedded_file embedded_files[];

const struct embedded_file *embedded_find(const char *name);
