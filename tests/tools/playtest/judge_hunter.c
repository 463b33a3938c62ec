/*
 * The hunter has an expert's limits, and plays for points and not for progress. It tries each of
 * the game's hunting styles throughout, and then on each level the one that paid best there.
 */
#include <math.h>

#include "coinop/base/text.h"
#include "report.h"

#define MOST_PLANS 12
#define LEAST_ON_A_LEVEL 10 /* games, for their median to tell anything */

struct plan {
	const char *name;
	int style; /* 0 for one that changes with the level */
	struct series series;
};

static struct series play_best_honest(struct report *report, struct trial trial, const char **name)
{
	const struct game_player *player = trial.kit->game->player;
	struct series best = {0};

	for (trial.style = 0; trial.style <= player->style_count; trial.style++) {
		if (trial.style > 0 && player->styles[trial.style - 1].kind != STYLE_DARING)
			continue;

		struct series series = report_play(report, &trial);
		bool is_better = !best.outcomes || series.score > best.score;

		series_finish(is_better ? &best : &series);
		if (is_better) {
			best = series;
			*name = trial.style ? "a daring expert" : "a plain expert";
		}
	}
	return best;
}

/* Each life that is lost there counts for so many points less. */
static int best_style_on(const struct plan *plans, int count, int level, double life_points)
{
	double most = -INFINITY;
	int best = plans[0].style;

	for (int i = 0; i < count; i++) {
		struct level_pay pay = series_level_pay(&plans[i].series, level);

		if (pay.games > 0 && pay.mean - life_points * pay.deaths / pay.games > most) {
			most = pay.mean - life_points * pay.deaths / pay.games;
			best = plans[i].style;
		}
	}
	return best;
}

static int try_plans(struct report *report, struct trial trial, double honest_score,
                     struct plan *plans)
{
	const struct game_player *player = trial.kit->game->player;
	int level_styles[SERIES_MAX_LEVEL + 1], count = 0;

	for (trial.style = 1; trial.style <= player->style_count; trial.style++) {
		const struct player_style *style = &player->styles[trial.style - 1];

		if (style->kind >= STYLE_HUNTING && count < MOST_PLANS - 2)
			plans[count++] = (struct plan){style->name, trial.style,
			                               report_play(report, &trial)};
	}
	if (count == 0)
		return 0;

	trial.level_styles = level_styles;
	for (int thrifty = 0; thrifty < 2; thrifty++) {
		for (int level = 0; level <= SERIES_MAX_LEVEL; level++)
			level_styles[level] =
				best_style_on(plans, count, level,
			                      thrifty * honest_score / (2 * trial.setup.lives));
		plans[count + thrifty] = (struct plan){thrifty ? "What pays best for the lives"
		                                               : "What pays best on each level",
		                                       0, report_play(report, &trial)};
	}
	return count + 2;
}

/* Median against median, and best against best. */
static void judge_levels(struct report *report, const struct plan *plans, int count,
                         const struct series *honest)
{
	const char *worst_name = "";
	double worst = 0;
	int worst_level = 0;

	for (int level = 1; level <= SERIES_MAX_LEVEL; level++) {
		struct level_pay fair = series_level_pay(honest, level);

		for (int i = 0; i < count && fair.games >= LEAST_ON_A_LEVEL; i++) {
			struct level_pay pay = series_level_pay(&plans[i].series, level);
			double ratio =
				fmax(pay.most / fair.most,
			             pay.games < LEAST_ON_A_LEVEL ? 0 : pay.median / fair.median);

			if (ratio > worst) {
				worst = ratio;
				worst_level = level;
				worst_name = plans[i].name;
			}
		}
	}
	report_row(report, "A level's pay to the hunter", "3 times at most", worst <= 3,
	           "%.2f times, on %d: %s", worst, worst_level, worst_name);
}

static void judge_plans(struct report *report, const struct plan *plans, int count,
                        const struct series *honest, const char *honest_name)
{
	const struct player_style *styles = report->trial.kit->game->player->styles;
	const struct plan *best = plans;

	for (const struct plan *plan = plans; plan < plans + count; plan++) {
		report_series(report, plan->name, &plan->series);
		best = plan->series.score > best->series.score ? plan : best;
		if (plan->style && styles[plan->style - 1].kind == STYLE_DYING)
			report_row(report, "Dying on purpose, in the first 45 s", "under honest",
			           plan->series.opening_score < honest->opening_score,
			           "%.0f to %.0f", plan->series.opening_score,
			           honest->opening_score);
	}
	report_row(report, "The hunter's score", "under honest", best->series.score < honest->score,
	           "%.0f%% of %s's: %s", 100 * best->series.score / honest->score, honest_name,
	           best->name);
	judge_levels(report, plans, count, honest);
}

void judge_hunter(struct report *report)
{
	struct plan plans[MOST_PLANS];
	struct trial trial = report->trial;
	const char *honest_name = "";

	trial.skill = &skills[SKILL_EXPERT];

	struct series honest = play_best_honest(report, trial, &honest_name);
	int count = try_plans(report, trial, honest.score, plans);

	report_series(report, "honest", &honest);
	if (count > 0)
		judge_plans(report, plans, count, &honest, honest_name);
	else
		report_row(report, "The hunter's score", "under honest", false, "it has no styles");
	for (int i = 0; i < count; i++)
		series_finish(&plans[i].series);
	series_finish(&honest);
}
