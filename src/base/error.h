/*
 * A function that can fail takes a struct error last, and returns false or NULL with one line of
 * text in it. The line names the file, the cause and, where there is one, the remedy. Whoever
 * can decide what to do about the failure prints it.
 */
#pragma once

#include "coinop/base/text.h"

struct error {
	char text[512];
};

void error_format(struct error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* For `return error_set(error, ...)`. A macro, so that static analysis sees the false. */
#define error_set(...) (error_format(__VA_ARGS__), false)

/* In place of an error that nobody will read. */
#define ERROR_IGNORED (&(struct error){""})

/* Puts "context: " in front of the text, on the way up. */
#define error_prefix(error, ...)                                                                   \
	error_format(error, "%s: %s", TEXT_OF(__VA_ARGS__), TEXT_OF("%s", (error)->text))

/* Zeroed memory to free(), or NULL with the error set. */
void *error_calloc(size_t size, struct error *error);
