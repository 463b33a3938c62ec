/* What `coinop doctor` finds. Each module examines its own hardware and reports here. */
#pragma once

#include <stdio.h>

#include "coinop/base/util.h"

struct checkup {
	FILE *out;
	const char *area; /* "screen", "sound", ... */
	int warnings, failures;
};

enum checkup_verdict {
	CHECKUP_OK,
	CHECKUP_WARN, /* the cabinet plays, but not as well as it could */
	CHECKUP_FAIL, /* it cannot be played, or cannot keep scores */
};

void checkup_report(struct checkup *checkup, enum checkup_verdict verdict, const char *remedy,
                    const char *format, ...) PRINTF_LIKE(4, 5);

#define checkup_ok(checkup, ...) checkup_report(checkup, CHECKUP_OK, NULL, __VA_ARGS__)
#define checkup_warn(checkup, remedy, ...)                                                         \
	checkup_report(checkup, CHECKUP_WARN, remedy, __VA_ARGS__)
#define checkup_fail(checkup, remedy, ...)                                                         \
	checkup_report(checkup, CHECKUP_FAIL, remedy, __VA_ARGS__)
