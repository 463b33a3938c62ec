/* What `coinop doctor` finds. Each module examines its own hardware and reports here. */
#pragma once

#include <stdio.h>

#include "coinop/base/util.h"

struct checkup {
	FILE *out;
	const char *area; /* "screen", "sound", ... */
	int warnings, failures;
};

void checkup_ok(struct checkup *checkup, const char *format, ...) PRINTF_LIKE(2, 3);

/* The cabinet plays, but not as well as it could. */
void checkup_warn(struct checkup *checkup, const char *remedy, const char *format, ...)
	PRINTF_LIKE(3, 4);

/* The cabinet cannot be played, or cannot keep scores. */
void checkup_fail(struct checkup *checkup, const char *remedy, const char *format, ...)
	PRINTF_LIKE(3, 4);
