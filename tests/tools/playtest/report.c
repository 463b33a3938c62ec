#include "report.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

struct series report_play(struct report *report, const struct trial *trial)
{
	struct series series = series_play(trial);

	report->unended += series.unended;
	report->shortest = fmin(report->shortest, series.shortest);
	report->longest = fmax(report->longest, series.longest);
	return series;
}

void report_row(struct report *report, const char *measure, const char *needed, bool met,
                const char *format, ...)
{
	va_list arguments;

	printf("  %-5s  %-37s %-16s ",
	       !report->judged ? ""
	       : met           ? "met"
	                       : "SHORT",
	       measure, report->judged ? needed : "");
	va_start(arguments, format);
	vprintf(format, arguments);
	va_end(arguments);
	putchar('\n');
	report->short_rows += report->judged && !met;
}

void report_series(const struct report *report, const char *name, const struct series *series)
{
	const struct game *game = report->trial.kit->game;

	printf("  %-8s %4.0f s, score %.0f, level %.0f; in control %.0f%%, early deaths %.1f%%\n",
	       name, series->seconds, series->score, series->level,
	       percent(series->control_ticks, series->seat_ticks),
	       percent(series->early_deaths, series->deaths));
	printf("%11sended on", "");
	for (int level = 0; level <= SERIES_MAX_LEVEL; level++) {
		if (series->ended_on[level])
			printf(" %d:%d", level, series->ended_on[level]);
	}
	if (series->completed)
		printf("; completed %d", series->completed);
	for (int i = 0; i < series->stat_count; i++)
		printf("; %s %d%s", series->stats[i].label, series->stats[i].value,
		       series->stats[i].unit ? series->stats[i].unit : "");
	for (int i = 0; i < PROBE_MAX_MEASURES && game->player->measures[i]; i++)
		printf("; %s %.0f%%", game->player->measures[i],
		       percent(series->measure_ticks[i], series->control_ticks));
	putchar('\n');
}
