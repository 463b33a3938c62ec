/* Prints how each game plays. It exits with 1 if a row falls short, and 2 if it cannot run. */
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
	int game, layout, skill, difficulty;
	int64_t seeds;
};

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
	case 'n':
		return text_to_int(optarg, 1, SERIES_MAX_SEEDS, &request->seeds) ||
		       error_set(error, "SEEDS is a number from 1 to %d", SERIES_MAX_SEEDS);
	default:
		return error_set(error, "takes -g GAME -n SEEDS -l LAYOUT -s SKILL -d DIFFICULTY");
	}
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
		.skill = request->skill == ALL ? NULL : &skills[request->skill],
	};
	bool loaded = game_kit_load(&kit, game, NULL, theme_art(NULL), error);

	trial.setup.difficulty = (enum difficulty)request->difficulty;
	for (enum layout layout = 0; loaded && layout < LAYOUT_COUNT; layout++) {
		enum layout wanted = request->layout == ALL ? layout : (enum layout)request->layout;

		trial.setup.layout = layout;
		if (layout == game_layout(game, wanted)) {
			*short_rows += report_game(trial);
			putchar('\n');
		}
	}
	game_kit_finish(&kit);
	return loaded;
}

int main(int argc, char **argv)
{
	struct request request = {ALL, ALL, ALL, DIFFICULTY_NORMAL, 200};
	struct play play;
	struct error error;
	int short_rows = 0;
	enum simd simd = SIMD_SCALAR;
	bool ran = play_init(&play, &error) && simd_choose(&simd, &error);

	mask_use_simd(simd);
	setlinebuf(stdout);
	for (int option; ran && (option = getopt(argc, argv, "g:l:s:d:n:")) != -1;)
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
