/*
 * Messages for people, one line each, on standard error. Under systemd they carry their priority
 * to the journal. Control characters are replaced, so names from outside are safe to pass. Any
 * thread may log.
 */
#pragma once

#include "coinop/base/util.h"

void log_info(const char *format, ...) PRINTF_LIKE(1, 2);
void log_warning(const char *format, ...) PRINTF_LIKE(1, 2);
void log_error(const char *format, ...) PRINTF_LIKE(1, 2);

/* What a retry loop last complained of. Zero it when the trouble ends. */
struct complaint {
	uint64_t text_hash;
};

/* A warning, unless it repeats the last one: a fault that lasts is in the journal once. */
void log_once(struct complaint *last, const char *format, ...) PRINTF_LIKE(2, 3);
