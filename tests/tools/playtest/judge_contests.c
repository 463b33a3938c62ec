/* The measures of a duel, and of a year's challenges. */
#include <math.h>
#include <stdio.h>

#include "coinop/base/text.h"
#include "game/registry.h"
#include "report.h"

#define FIRST_DAY 20819 /* 2027-01-01 */
#define DAY_SHARE 20    /* of the seeds play each day */

static int wins(const struct series *series, int seat)
{
	int count = 0;

	for (int i = 0; i < series->games; i++)
		count += series->outcomes[i].status.winner == seat;
	return count;
}

void judge_duel(struct report *report)
{
	struct trial trial = report->trial;
	int regular_wins = 0;

	for (int skill = 0; skill < SKILL_COUNT; skill++) {
		const struct series *series = &report->by_skill[skill];
		double first = percent(wins(series, 0), series->games);

		report_row(report, TEXT_OF("Player 1's wins between %ss", skill_names[skill]),
		           "42-58%", first >= 42 && first <= 58, "%.1f%%", first);
		report_row(report, "Their median match", "100-150 s",
		           series->seconds >= 100 && series->seconds <= 150, "%.0f s",
		           series->seconds);
	}
	for (int seat = 0; seat < SEAT_COUNT; seat++) {
		trial.skill = &skills[seat == 0 ? SKILL_REGULAR : SKILL_NOVICE];
		trial.rival = &skills[seat == 1 ? SKILL_REGULAR : SKILL_NOVICE];

		struct series series = report_play(report, &trial);
		regular_wins += wins(&series, seat);
		series_finish(&series);
	}

	double share = percent(regular_wins, SEAT_COUNT * trial.seeds);
	report_row(report, "A regular's wins against a novice", "80% or more", share >= 80,
	           "%.1f%%", share);
}

/* A day can be played if some regular gets past its third level. */
void judge_days(struct report *report, int days, double usual_seconds)
{
	const struct game *game = report->trial.kit->game;
	struct trial trial = report->trial;
	double least = INFINITY, most = 0;
	int unplayable = 0;

	trial.skill = &skills[SKILL_REGULAR];
	trial.seeds = max_int(trial.seeds / DAY_SHARE, 1);
	for (int twist = 0; twist < min_int(game->twist_count, days); twist++) {
		double low = INFINITY, high = 0;

		for (int day = twist; day < days; day += game->twist_count) {
			trial.setup.seed = FIRST_DAY + day;

			struct series series = report_play(report, &trial);
			low = fmin(low, series.seconds);
			high = fmax(high, series.seconds);
			unplayable += series_level_pay(&series, 4).games == 0;
			series_finish(&series);
		}
		printf("  %-14s  %.0f to %.0f s\n", game_twist(game, trial.setup.seed)->name, low,
		       high);
		least = fmin(least, low / usual_seconds);
		most = fmax(most, high / usual_seconds);
	}
	report_row(report, "Days that cannot be played", "none", unplayable == 0, "%d of %d",
	           unplayable, days);
	report_row(report, "A regular's median, to the usual", "0.5-2 times",
	           least >= 0.5 && most <= 2, "%.2f to %.2f times %.0f s", least, most,
	           usual_seconds);
}
