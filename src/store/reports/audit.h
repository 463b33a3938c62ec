/* The reports that cover a range of business days. */
#pragma once

#include "report.h"
#include "store/database/db.h"

/* `today` must outlast it. */
sqlite3_stmt *audit_query(struct db *db, enum report_kind kind, const struct report_filter *filter,
                          const char *today);
