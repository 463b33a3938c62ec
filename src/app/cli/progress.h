/*
 * A line on standard error that shows how far a long job has got. Unless standard error is a
 * terminal, it prints nothing.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct progress {
	const char *label;
	bool on_terminal;
	int shown_percent; /* -1 while the line is blank */
};

struct progress progress_start(const char *label);

/* A store_progress, whose context is a struct progress. */
void progress_update(void *context, int64_t done, int64_t total);

/* Blanks the line: at the end, and before printing anything else. An update brings it back. */
void progress_clear(struct progress *progress);
