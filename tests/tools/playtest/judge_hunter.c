/*
 * The hunter has an expert's limits, and plays for points and not for progress. It tries each of
 * the game's hunting styles throughout, and then on each level the one that paid best there.
 */
#include <math.h>

#include "coinop/base/text.h"
#include "report.h"

#define MOST_PLANS 12
#define LEAST_ON_A_LEVEL 10 /* games, for their median to tell anything */

/* The median of 200 games is a twentieth out by chance, so a close call is played on more. */
#define CLOSE_CALL 0.9
#define CLOSE_CALL_FACTOR 5 /* times the seeds */

struct plan {
	const char *name;
	int style; /* 0 for one that changes with the level */
	int level_styles[SERIES_MAX_LEVEL + 1];
	struct series series;
};

static void play_plan(struct report *report, struct trial trial, struct plan *plan)
{
	trial.level_styles = plan->level_styles;
	series_finish(&plan->series);
	plan->series = report_play(report, &trial);
}

static struct plan play_style(struct report *report, struct trial trial, const char *name,
                              int style)
{
	struct plan plan = {.name = name, .style = style};

	for (int level = 0; level <= SERIES_MAX_LEVEL; level++)
		plan.level_styles[level] = style;
	play_plan(report, trial, &plan);
	return plan;
}

static struct plan play_best_honest(struct report *report, struct trial trial)
{
	const struct game_player *player = trial.kit->game->player;
	struct plan best = play_style(report, trial, "a plain expert", 0);

	for (int style = 1; style <= player->style_count; style++) {
		if (player->styles[style - 1].kind != STYLE_DARING)
			continue;

		struct plan plan = play_style(report, trial, "a daring expert", style);
		bool is_better = plan.series.score > best.series.score;

		series_finish(is_better ? &best.series : &plan.series);
		if (is_better)
			best = plan;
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
	int count = 0;

	for (int i = 0; i < player->style_count && count < MOST_PLANS - 2; i++) {
		if (player->styles[i].kind >= STYLE_HUNTING)
			plans[count++] = play_style(report, trial, player->styles[i].name, i + 1);
	}
	if (count == 0)
		return 0;

	for (int thrifty = 0; thrifty < 2; thrifty++) {
		struct plan *plan = &plans[count + thrifty];

		*plan = (struct plan){.name = thrifty ? "What pays best for the lives"
		                                      : "What pays best on each level"};
		for (int level = 0; level <= SERIES_MAX_LEVEL; level++)
			plan->level_styles[level] =
				best_style_on(plans, count, level,
			                      thrifty * honest_score / (2 * trial.setup.lives));
		play_plan(report, trial, plan);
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

static void judge_dying(struct report *report, const struct plan *plan, const struct series *honest)
{
	const struct player_style *styles = report->trial.kit->game->player->styles;

	if (plan->style && styles[plan->style - 1].kind == STYLE_DYING)
		report_row(report, "Dying on purpose, in the first 45 s", "under honest",
		           plan->series.opening_score < honest->opening_score, "%.0f to %.0f",
		           plan->series.opening_score, honest->opening_score);
}

static void judge_score(struct report *report, struct trial trial, struct plan *plans, int count,
                        struct plan *honest)
{
	const struct plan *best = plans;
	double close = CLOSE_CALL * honest->series.score;

	trial.seeds = min_int(CLOSE_CALL_FACTOR * trial.seeds, SERIES_MAX_SEEDS);
	for (struct plan *plan = plans; plan < plans + count; plan++) {
		if (plan->series.score >= close) {
			if (honest->series.games < trial.seeds)
				play_plan(report, trial, honest);
			play_plan(report, trial, plan);
			report_series(report, plan->name, &plan->series);
		}
		best = plan->series.score > best->series.score ? plan : best;
	}
	report_row(report, "The hunter's score", "under honest",
	           best->series.score < honest->series.score, "%.1f%% of %s's, in %d games: %s",
	           100 * best->series.score / honest->series.score, honest->name,
	           best->series.games, best->name);
}

void judge_hunter(struct report *report)
{
	struct plan plans[MOST_PLANS];
	struct trial trial = report->trial;

	trial.skill = &skills[SKILL_EXPERT];

	struct plan honest = play_best_honest(report, trial);
	int count = try_plans(report, trial, honest.series.score, plans);

	report_series(report, "honest", &honest.series);
	for (int i = 0; i < count; i++) {
		report_series(report, plans[i].name, &plans[i].series);
		judge_dying(report, &plans[i], &honest.series);
	}
	if (count > 0) {
		judge_levels(report, plans, count, &honest.series);
		judge_score(report, trial, plans, count, &honest);
	} else {
		report_row(report, "The hunter's score", "under honest", false, "it has no styles");
	}
	for (int i = 0; i < count; i++)
		series_finish(&plans[i].series);
	series_finish(&honest.series);
}
