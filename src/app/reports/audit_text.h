/* What `coinop audit` prints for people to read. */
#pragma once

#include "store/reports/report.h"

enum audit_part {
	AUDIT_ROWS,
	AUDIT_TOTALS,
	AUDIT_DOUBT,
	AUDIT_COUNTERS,
	AUDIT_TILLS,
	AUDIT_STATUS,
	AUDIT_PART_COUNT,
};

/* `kind` is that of the rows. */
void audit_print(enum report_kind kind, const struct report_filter *filter,
                 const struct report parts[AUDIT_PART_COUNT]);
