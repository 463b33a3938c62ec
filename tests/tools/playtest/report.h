/* The table of one game in one layout: what its parts share, and the parts. */
#pragma once

#include "series.h"

struct report {
	struct trial trial;
	struct series by_skill[SKILL_COUNT];
	bool judged; /* or else rows are only shown */
	int short_rows;

	/* Of every game that has been played for it. */
	int unended;
	double shortest, longest;
};

/* The caller finishes the series. */
struct series report_play(struct report *report, const struct trial *trial);

void report_series(const struct report *report, const char *name, const struct series *series);

PRINTF_LIKE(5, 6)
void report_row(struct report *report, const char *measure, const char *needed, bool met,
                const char *format, ...);

static inline double percent(int64_t part, int64_t whole)
{
	return whole ? 100.0 * (double)part / (double)whole : 0;
}

/* Each of these comes after the three skills have played. */
void judge_calibration(struct report *report);
void judge_skills(struct report *report);
void judge_styles(struct report *report);
void judge_routes(struct report *report);
void judge_settings(struct report *report);
void judge_mindless(struct report *report);
void judge_hunter(struct report *report);
void judge_duel(struct report *report);

/* This stands alone. The usual length is a regular's median in the family's arcade mode. */
void judge_days(struct report *report, int days, double usual_seconds);
