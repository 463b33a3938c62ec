/* Dates on the command line. A bad one is reported, and the command returns EXIT_USAGE. */
#pragma once

#include "command.h"
#include "store/reports/report.h"

/* An end of a range, if the option is given: "2026-03-01", or "2026-03" for all of that month. */
bool invocation_date(const struct invocation *invocation, const char *name, bool is_end,
                     char date[REPORT_DATE_SIZE]);

/* Business days, counted from 1970. The second is that of --daily [DATE], or 0 without it. */
int invocation_today(const struct invocation *invocation);
bool invocation_daily(const struct invocation *invocation, int *day);

/* Replaces a game by its daily challenge, or reports that it has none. */
bool invocation_challenge(const struct invocation *invocation, const struct game **game);
