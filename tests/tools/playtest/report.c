#include "report.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "coinop/base/text.h"
#include "game/registry.h"

/* All the mindless players try a few seeds, and this many of the best, each way, play them all. */
#define FINALISTS 2
#define SCREENING_SHARE 20
#define SCREENING_LEAST 3

/* What the players were calibrated to: median seconds of the classic games, at each skill. */
static const struct {
	const char *game;
	double seconds[SKILL_COUNT];
} calibration[] = {
	{"invaders", {325, 368, 360}},
	{"drift", {80, 193, 395}},
};

struct report {
	struct trial trial;
	struct series by_skill[SKILL_COUNT];
	bool judged; /* or else rows are only shown */
	int short_rows;
};

PRINTF_LIKE(5, 6)
static void row(struct report *report, const char *measure, const char *needed, bool met,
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

static double percent(int64_t part, int64_t whole)
{
	return whole ? 100.0 * (double)part / (double)whole : 0;
}

static void print_series(const char *name, const struct game *game, const struct series *series)
{
	printf("  %-8s %4.0f s, score %.0f, level %.0f; in control %.0f%%, early deaths %.1f%%\n",
	       name, series->seconds, series->score, series->level,
	       percent(series->control_ticks, series->seat_ticks),
	       percent(series->early_deaths, series->deaths));
	printf("%11sended on", "");
	for (int level = 0; level <= SERIES_MAX_LEVEL; level++) {
		if (series->ended_on[level])
			printf(" %d:%d", level, series->ended_on[level]);
	}
	for (int i = 0; i < series->stat_count; i++)
		printf("; %s %d%s", series->stats[i].label, series->stats[i].value,
		       series->stats[i].unit ? series->stats[i].unit : "");
	for (int i = 0; i < PROBE_MAX_MEASURES && game->player->measures[i]; i++)
		printf("; %s %.0f%%", game->player->measures[i],
		       percent(series->measure_ticks[i], series->control_ticks));
	putchar('\n');
}

static void judge_calibration(struct report *report)
{
	for (int i = 0; i < ARRAY_LEN(calibration); i++) {
		if (strcmp(calibration[i].game, report->trial.kit->game->name) != 0)
			continue;
		for (int skill = 0; skill < SKILL_COUNT; skill++) {
			double wanted = calibration[i].seconds[skill];
			double off = 100 * (report->by_skill[skill].seconds / wanted - 1);

			row(report, skill_names[skill], "within 25%", off >= -25 && off <= 25,
			    "%+.0f%% from its calibration, %.0f s", off, wanted);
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
	row(report, "A novice's median game", "90-150 s",
	    novice->seconds >= 90 && novice->seconds <= 150, "%.0f s", novice->seconds);
	row(report, "Novices ending on the first level", "under 5%", first < 5, "%.1f%%", first);
	row(report, "An expert's median game", "240-600 s",
	    expert->seconds >= 240 && expert->seconds <= 600, "%.0f s", expert->seconds);
	row(report, "An expert's score, to a novice's", "8 times or more",
	    expert->score >= 8 * novice->score, "%.1f times", expert->score / novice->score);
	row(report, "Experts ending on two levels", "50% or less", 2 * wall_games <= expert->games,
	    "%.1f%%, on %d and %d", percent(wall_games, expert->games), wall, wall + 1);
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
	row(report, "Time in control", "80% or more", control >= 80, "%.1f%%", control);
	row(report, "Deaths within 1 s of being vulnerable", "under 3%", early < 3, "%.1f%%",
	    early);
	if (threatened)
		row(report, "The first threat, at the latest", "within 5 s", threat <= 5, "%.1f s",
		    threat);
}

/* Returns how many games did not end. */
static int judge_styles(struct report *report)
{
	const struct game_player *player = report->trial.kit->game->player;
	struct trial trial = report->trial;
	int unended = 0;

	trial.skill = &skills[SKILL_REGULAR];
	for (trial.style = 1; trial.style <= player->style_count; trial.style++) {
		const struct player_style *style = &player->styles[trial.style - 1];
		struct series series = series_play(&trial);
		double ratio = series.score / report->by_skill[SKILL_REGULAR].score;
		char needed[24];

		text_format(needed, sizeof(needed), "%.1f times", style->score_percent / 100.0);
		row(report, style->name, needed, ratio * 100 >= style->score_percent,
		    "%.2f times a plain regular's score", ratio);
		print_series("", trial.kit->game, &series);
		unended += series.unended;
	}
	return unended;
}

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

/* Returns how many games did not end. */
static int judge_mindless(struct report *report)
{
	static struct series all[MINDLESS_MAX];
	const struct series *novice = &report->by_skill[SKILL_NOVICE];
	struct mindless players[MINDLESS_MAX];
	bool in_full[MINDLESS_MAX] = {0};
	struct trial trial = report->trial;
	int count = mindless_list(game_area(trial.setup.layout).width, players);
	int unended = 0;

	trial.seeds = clamp_int(trial.seeds / SCREENING_SHARE, SCREENING_LEAST, trial.seeds);
	for (int i = 0; i < count; i++) {
		trial.mindless = &players[i];
		all[i] = series_play(&trial);
	}
	trial.seeds = report->trial.seeds;
	for (int i = 0; i < 2 * FINALISTS; i++) {
		int best = best_of(all, in_full, count, false, i % 2);

		trial.mindless = &players[best];
		all[best] = series_play(&trial);
		in_full[best] = true;
	}
	for (int i = 0; i < count; i++)
		unended += all[i].unended;

	int longest = best_of(all, in_full, count, true, false);
	int highest = best_of(all, in_full, count, true, true);
	row(report, "The longest mindless play", "under a novice",
	    all[longest].seconds < novice->seconds, "%.0f s: %s", all[longest].seconds,
	    players[longest].name);
	row(report, "The best mindless score", "under a novice", all[highest].score < novice->score,
	    "%.0f: %s", all[highest].score, players[highest].name);
	return unended;
}

int report_game(struct trial trial)
{
	const struct game *game = trial.kit->game;
	bool is_normal = trial.setup.difficulty == DIFFICULTY_NORMAL;
	struct report report = {.trial = trial, .judged = is_normal};
	int unended = 0;

	printf("%s, %s, %s: medians of %d seeds\n", game->name, layout_names[trial.setup.layout],
	       difficulty_names[trial.setup.difficulty], trial.seeds);
	for (int skill = 0; skill < SKILL_COUNT; skill++) {
		if (report.trial.skill && report.trial.skill != &skills[skill])
			continue;
		trial.skill = &skills[skill];
		report.by_skill[skill] = series_play(&trial);
		print_series(skill_names[skill], game, &report.by_skill[skill]);
		unended += report.by_skill[skill].unended;
	}
	if (report.trial.skill)
		return 0;

	judge_calibration(&report);
	/* The classic games are frozen, and the figures are for one player. */
	report.judged = is_normal && game->family && game_seats(game) == 1;
	judge_lengths(&report);
	judge_fairness(&report);
	unended += judge_styles(&report);
	unended += judge_mindless(&report);
	report.judged = true;
	row(&report, "Games still going after an hour", "none", unended == 0, "%d", unended);
	return report.short_rows;
}
