/*
 * Messages for people, one line each, on standard error. Under systemd they carry their priority
 * to the journal. Control characters are replaced, so names from outside are safe to pass. Any
 * thread may log.
 */
#pragma once

#include <stddef.h>
#include <syslog.h>

#include "coinop/base/util.h"

/* What a retry loop last complained of. Zero it when the trouble ends. */
struct complaint {
	uint64_t text_hash;
};

void log_line(int priority, struct complaint *last, const char *format, ...) PRINTF_LIKE(3, 4);

#define log_info(...) log_line(LOG_INFO, NULL, __VA_ARGS__)
#define log_warning(...) log_line(LOG_WARNING, NULL, __VA_ARGS__)
#define log_error(...) log_line(LOG_ERR, NULL, __VA_ARGS__)

/* A warning, unless it repeats the last one: a fault that lasts is in the journal once. */
#define log_once(last, ...) log_line(LOG_WARNING, last, __VA_ARGS__)
