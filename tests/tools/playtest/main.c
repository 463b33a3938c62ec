/* Prints how each game plays. It exits with 1 if a row falls short, and 2 if it cannot run. */
#include <math.h>
#include <stdio.h>
#include <unistd.h>

#include "base/words.h"
#include "coinop/mask/mask.h"
#include "game/registry.h"
#include "mask/kernels.h"
#include "os/cpu.h"
#include "report.h"
#include "theme/folder.h"

#define ALL (-1)

struct request {
	int game, layout, skill, difficulty, part;
	int64_t seeds, days;
};

static const char *const part_names[] = {"skills",   "styles", "routes", "settings",
                                         "mindless", "hunter", NULL};
static void (*const parts[])(struct report *) = {judge_skills,   judge_styles,   judge_routes,
                                                 judge_settings, judge_mindless, judge_hunter};

static bool read_option(struct request *request, int option, struct error *error)
{
	switch (option) {
	case 'g':
		return text_choose(optarg, games_names(), &request->game, error);
	case 'l':
		return text_choose(optarg, layout_names, &request->layout, error);
	case 's':
		return text_choose(optarg, skill_names, &request->skill, error);
	case 'd':
		return text_choose(optarg, difficulty_names, &request->difficulty, error);
	case 'p':
		return text_choose(optarg, part_names, &request->part, error);
	case 'y':
		return text_to_int(optarg, 1, 3650, &request->days) ||
		       error_set(error, "DAYS is a number from 1 to 3650");
	case 'n':
		return text_to_int(optarg, 1, SERIES_MAX_SEEDS, &request->seeds) ||
		       error_set(error, "SEEDS is a number from 1 to %d", SERIES_MAX_SEEDS);
	default:
		return error_set(
			error,
			"takes -g GAME -n SEEDS -l LAYOUT -s SKILL -d DIFFICULTY -p PART -y DAYS");
	}
}

static void play_skills(const struct request *request, struct report *report)
{
	struct trial trial = report->trial;

	for (int skill = 0; skill < SKILL_COUNT; skill++) {
		if (request->skill != ALL && request->skill != skill)
			continue;
		trial.skill = &skills[skill];
		report->by_skill[skill] = report_play(report, &trial);
		report_series(report, skill_names[skill], &report->by_skill[skill]);
	}
}

/* The classic games are frozen, and most of the measures are for one player on normal. */
static void judge_parts(const struct request *request, struct report *report)
{
	const struct game *game = report->trial.kit->game;
	bool is_arcade = game->family && game_seats(game) == 1;

	judge_calibration(report);
	if (game->versus)
		judge_duel(report);
	report->judged &= is_arcade;
	for (int i = 0; i < ARRAY_LEN(parts); i++) {
		bool applies =
			is_arcade || (parts[i] == judge_settings ? game->family != NULL
		                                                 : parts[i] == judge_mindless);

		if (applies && (request->part == ALL || request->part == i))
			parts[i](report);
	}
}

/* A challenge has the art and the state of the arcade mode that it is a twist on. */
static double usual_seconds(struct trial trial)
{
	struct game_kit arcade = *trial.kit;

	arcade.game = games_find(TEXT_OF("%s-arcade", trial.kit->game->family));
	trial.kit = &arcade;
	trial.skill = &skills[SKILL_REGULAR];

	struct series series = series_play(&trial);
	series_finish(&series);
	return series.seconds;
}

/* Returns how many rows fall short. */
static int test_layout(const struct request *request, struct trial trial)
{
	const struct game *game = trial.kit->game;
	struct report report = {.trial = trial,
	                        .shortest = INFINITY,
	                        .judged = trial.setup.difficulty == DIFFICULTY_NORMAL};

	printf("%s, %s, %s: medians of %d seeds\n", game->name, layout_names[trial.setup.layout],
	       difficulty_names[trial.setup.difficulty], trial.seeds);
	if (game_is_daily(game))
		judge_days(&report, (int)request->days, usual_seconds(trial));
	else
		play_skills(request, &report);
	if (request->skill == ALL && !game_is_daily(game))
		judge_parts(request, &report);

	report.judged = true;
	if (game->family)
		report_row(&report, "The shortest game, and the longest", "45 s to 20 min",
		           report.shortest >= SERIES_OPENING_SECONDS && report.longest <= 20 * 60,
		           "%.0f s to %.1f min", report.shortest, report.longest / 60);
	else
		report_row(&report, "Games still going after an hour", "none", report.unended == 0,
		           "%d", report.unended);
	for (int skill = 0; skill < SKILL_COUNT; skill++)
		series_finish(&report.by_skill[skill]);
	return report.short_rows;
}

static bool test_game(const struct request *request, const struct game *game, struct play *play,
                      int *short_rows, struct error *error)
{
	struct game_kit kit;
	struct trial trial = {
		.play = play,
		.kit = &kit,
		.setup = game_default_setup(game, 0),
		.seeds = (int)request->seeds,
	};
	bool loaded = game_kit_load(&kit, game, NULL, theme_art(NULL), error);

	if (!game_is_daily(game))
		trial.setup.difficulty = (enum difficulty)request->difficulty;
	for (enum layout layout = 0; loaded && layout < LAYOUT_COUNT; layout++) {
		enum layout wanted = request->layout == ALL ? layout : (enum layout)request->layout;

		trial.setup.layout = layout;
		if (layout == game_layout(game, wanted)) {
			*short_rows += test_layout(request, trial);
			putchar('\n');
		}
	}
	game_kit_finish(&kit);
	return loaded;
}

int main(int argc, char **argv)
{
	struct request request = {ALL, ALL, ALL, DIFFICULTY_NORMAL, ALL, 200, 365};
	struct play play;
	struct error error;
	int short_rows = 0;
	enum simd simd = SIMD_SCALAR;
	bool ran = play_init(&play, &error) && simd_choose(&simd, &error);

	mask_use_simd(simd);
	setlinebuf(stdout);
	for (int option; ran && (option = getopt(argc, argv, "g:l:s:d:n:p:y:")) != -1;)
		ran = read_option(&request, option, &error);
	for (int i = 0; ran && i < games_all()->count; i++) {
		if (request.game != ALL && request.game != i)
			continue;
		if (games_all()->all[i]->player)
			ran = test_game(&request, games_all()->all[i], &play, &short_rows, &error);
		else
			printf("%s has no simulated players\n\n", games_all()->all[i]->name);
	}
	play_finish(&play);
	if (!ran)
		fprintf(stderr, "playtest: %s\n", error.text);
	return ran ? short_rows > 0 : 2;
}
