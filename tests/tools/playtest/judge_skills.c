/* The measures of honest play: by each skill, in each style, by each route and at each setting. */
#include <math.h>
#include <string.h>

#include "coinop/base/text.h"
#include "report.h"

#define SETTINGS_SHARE 20   /* of the seeds */
#define ROUTES_FACTOR 3     /* times the seeds: a few rich games move a mean a long way */
#define LEAST_AT_A_FORK 150 /* games, for their mean to tell anything */

/* What the players were calibrated to: median seconds of the classic games, at each skill. */
static const struct {
	const char *game;
	double seconds[SKILL_COUNT];
} calibration[] = {
	{"invaders", {325, 368, 360}},
	{"drift", {80, 193, 395}},
};

void judge_calibration(struct report *report)
{
	for (int i = 0; i < ARRAY_LEN(calibration); i++) {
		if (strcmp(calibration[i].game, report->trial.kit->game->name) != 0)
			continue;
		for (int skill = 0; skill < SKILL_COUNT; skill++) {
			double wanted = calibration[i].seconds[skill];
			double off = 100 * (report->by_skill[skill].seconds / wanted - 1);

			report_row(report, skill_names[skill], "within 25%",
			           off >= -25 && off <= 25, "%+.0f%% from its calibration, %.0f s",
			           off, wanted);
		}
	}
}

static void judge_lengths(struct report *report)
{
	const struct series *novice = &report->by_skill[SKILL_NOVICE];
	const struct series *expert = &report->by_skill[SKILL_EXPERT];
	double first = percent(novice->ended_on[1], novice->games);
	int wall = 0, wall_games = 0;

	for (int level = 0; level < SERIES_MAX_LEVEL; level++) {
		if (expert->ended_on[level] + expert->ended_on[level + 1] > wall_games) {
			wall_games = expert->ended_on[level] + expert->ended_on[level + 1];
			wall = level;
		}
	}
	report_row(report, "A novice's median game", "90-150 s",
	           novice->seconds >= 90 && novice->seconds <= 150, "%.0f s", novice->seconds);
	report_row(report, "Novices ending on the first level", "under 5%", first < 5, "%.1f%%",
	           first);
	report_row(report, "An expert's median game", "240-600 s",
	           expert->seconds >= 240 && expert->seconds <= 600, "%.0f s", expert->seconds);
	report_row(report, "An expert's score, to a novice's", "8 times or more",
	           expert->score >= 8 * novice->score, "%.1f times", expert->score / novice->score);
	report_row(report, "Experts ending on two levels", "50% or less",
	           2 * wall_games <= expert->games, "%.1f%%, on %d and %d",
	           percent(wall_games, expert->games), wall, wall + 1);
}

/* Each row gives the worst of the three skills. */
static void judge_fairness(struct report *report)
{
	double control = 100, early = 0, threat = 0;
	int threatened = 0;

	for (int skill = 0; skill < SKILL_COUNT; skill++) {
		const struct series *series = &report->by_skill[skill];

		control = fmin(control, percent(series->control_ticks, series->seat_ticks));
		early = fmax(early, percent(series->early_deaths, series->deaths));
		threat = fmax(threat, series->latest_threat);
		threatened += series->threatened_games;
	}
	report_row(report, "Time in control", "80% or more", control >= 80, "%.1f%%", control);
	report_row(report, "Deaths within 1 s of being vulnerable", "under 3%", early < 3, "%.1f%%",
	           early);
	if (threatened)
		report_row(report, "The first threat, at the latest", "within 5 s", threat <= 5,
		           "%.1f s", threat);
}

static void judge_arc(struct report *report)
{
	const struct series *novice = &report->by_skill[SKILL_NOVICE];
	double experts = percent(report->by_skill[SKILL_EXPERT].completed, novice->games);
	double regulars = percent(report->by_skill[SKILL_REGULAR].completed, novice->games);
	int wall = 0;

	for (int level = 0; level <= SERIES_MAX_LEVEL; level++)
		wall = novice->ended_on[level] > novice->ended_on[wall] ? level : wall;
	report_row(report, "Novices ending on one level", "25% or less",
	           4 * novice->ended_on[wall] <= novice->games, "%.1f%%, on %d",
	           percent(novice->ended_on[wall], novice->games), wall);
	report_row(report, "Experts who reach the ending", "10-50%", experts >= 10 && experts <= 50,
	           "%.1f%%", experts);
	report_row(report, "Regulars who reach the ending", "under 3%", regulars < 3, "%.1f%%",
	           regulars);
}

void judge_skills(struct report *report)
{
	judge_lengths(report);
	judge_arc(report);
	judge_fairness(report);
}

void judge_styles(struct report *report)
{
	const struct game_player *player = report->trial.kit->game->player;
	struct trial trial = report->trial;

	for (trial.style = 1; trial.style <= player->style_count; trial.style++) {
		const struct player_style *style = &player->styles[trial.style - 1];
		bool daring = style->kind == STYLE_DARING;

		if (!daring && style->kind != STYLE_CARELESS)
			continue;
		trial.skill = &skills[daring ? SKILL_REGULAR : SKILL_NOVICE];

		struct series series = report_play(report, &trial);
		double plain = report->by_skill[trial.skill->level].score;
		double ratio = daring ? series.score / plain : plain / series.score;
		bool judged = report->judged;

		report->judged &= style->score_percent > 0;
		report_row(report, style->name, TEXT_OF("%.1f times", style->score_percent / 100.0),
		           ratio * 100 >= style->score_percent, "%.2f times %s", ratio,
		           daring ? "a plain regular's score" : "less than a plain novice");
		report->judged = judged;
		report_series(report, "", &series);
		series_finish(&series);
	}
}

/* By the mean of the points that were made after it, in the games that came so far. */
static void judge_fork(struct report *report, const struct series both[2], int fork, int skill)
{
	const struct player_fork *named = &report->trial.kit->game->player->forks[fork];
	double points[2] = {0};
	int games[2] = {0};

	for (int i = 0; i < 2 * both[0].games; i++) {
		const struct outcome *outcome = &both[i % 2].outcomes[i / 2];
		unsigned way = outcome->routes >> fork & 1;

		games[way] += outcome->status.level >= named->level;
		for (int level = named->level; level <= SERIES_MAX_LEVEL; level++)
			points[way] += (double)outcome->pay[level];
	}
	if (skill != SKILL_EXPERT && min_int(games[0], games[1]) < LEAST_AT_A_FORK)
		return;

	double ratio = points[1] / games[1] / (points[0] / games[0]);
	double lead = 100 * (fmax(ratio, 1 / ratio) - 1);

	report_row(report,
	           TEXT_OF("The better way at level %d, %s", named->level, skill_names[skill]),
	           "by 25% or less", lead <= 25, "%.0f%%: %s", lead, named->ways[ratio > 1]);
}

/* Each seed is played twice, the second time the other way at every fork. */
void judge_routes(struct report *report)
{
	const struct game_player *player = report->trial.kit->game->player;
	struct trial trial = report->trial;

	trial.seeds = min_int(ROUTES_FACTOR * trial.seeds, SERIES_MAX_SEEDS);
	for (int skill = 0; player->fork_count > 0 && skill < SKILL_COUNT; skill++) {
		struct series both[2];

		trial.skill = &skills[skill];
		for (int i = 0; i < 2; i++) {
			trial.other_routes = i;
			both[i] = report_play(report, &trial);
		}
		for (int fork = 0; fork < player->fork_count; fork++)
			judge_fork(report, both, fork, skill);
		series_finish(&both[0]);
		series_finish(&both[1]);
	}
}

/* The shortest and the longest games, which the last rows of the table tell. */
void judge_settings(struct report *report)
{
	struct mindless players[MINDLESS_MAX];
	struct trial trial = report->trial;
	int count = mindless_list(game_area(trial.setup.layout).width, players);

	for (int i = 0; i < 2 * DIFFICULTY_COUNT; i++) {
		trial.setup.difficulty = (enum difficulty)(i / 2);
		trial.setup.lives = i % 2 ? GAME_MAX_LIVES : 1;
		for (int player = 0; player < SKILL_COUNT + (i % 2 ? 1 : count); player++) {
			trial.skill = player < SKILL_COUNT ? &skills[player] : NULL;
			trial.mindless = trial.skill ? NULL : &players[player - SKILL_COUNT];
			trial.seeds = trial.skill ? 1 + report->trial.seeds / SETTINGS_SHARE : 1;

			struct series series = report_play(report, &trial);
			series_finish(&series);
		}
	}
}
