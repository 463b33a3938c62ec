/* No player that never looks at the game may outdo a novice. */
#include "report.h"

/* All the mindless players try a few seeds, and this many of the best, each way, play them all. */
#define FINALISTS 2
#define SCREENING_SHARE 20
#define SCREENING_LEAST 3

static double value_of(const struct series *series, bool score)
{
	return score ? series->score : series->seconds;
}

/* The best of the players that have played all the seeds, or of those that have not. */
static int best_of(const struct series *all, const bool *in_full, int count, bool full, bool score)
{
	int best = -1;

	for (int i = 0; i < count; i++) {
		if (in_full[i] == full &&
		    (best < 0 || value_of(&all[i], score) > value_of(&all[best], score)))
			best = i;
	}
	return best;
}

void judge_mindless(struct report *report)
{
	static struct series all[MINDLESS_MAX];
	const struct series *novice = &report->by_skill[SKILL_NOVICE];
	struct mindless players[MINDLESS_MAX];
	bool in_full[MINDLESS_MAX] = {0};
	struct trial trial = report->trial;
	int count = mindless_list(game_area(trial.setup.layout).width, players);

	trial.seeds = clamp_int(trial.seeds / SCREENING_SHARE, SCREENING_LEAST, trial.seeds);
	for (int i = 0; i < count; i++) {
		trial.mindless = &players[i];
		all[i] = report_play(report, &trial);
		series_finish(&all[i]);
	}
	trial.seeds = report->trial.seeds;
	for (int i = 0; i < 2 * FINALISTS; i++) {
		int best = best_of(all, in_full, count, false, i % 2);

		trial.mindless = &players[best];
		all[best] = report_play(report, &trial);
		series_finish(&all[best]);
		in_full[best] = true;
	}

	int longest = best_of(all, in_full, count, true, false);
	int highest = best_of(all, in_full, count, true, true);
	report_row(report, "The longest mindless play", "under a novice",
	           all[longest].seconds < novice->seconds, "%.0f s: %s", all[longest].seconds,
	           players[longest].name);
	report_row(report, "The best mindless score", "under a novice",
	           all[highest].score < novice->score, "%.0f: %s", all[highest].score,
	           players[highest].name);
}
