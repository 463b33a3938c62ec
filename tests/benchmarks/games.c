#include "games.h"

#include "cabinet/artwork.h"
#include "coinop/mask/mask.h"
#include "config/config.h"
#include "gfx/kernels.h"
#include "harness.h"
#include "mask/kernels.h"
#include "theme/folder.h"

static struct artwork artwork;
static struct config *config;

void bench_games_load(void)
{
	struct error error = {"out of memory"};

	mask_use_simd(bench_simd());
	canvas_use_simd(bench_simd());
	config = config_create();
	if (!config || !artwork_load(&artwork, theme_art(NULL), &error))
		bench_fail("%s", error.text);
}

void bench_game_start(struct play *play, const char *name)
{
	const struct game *game = games_find(name);
	struct error error;

	if (!game)
		bench_fail("no game is called %s", name);
	if (!play->state && !play_init(play, &error))
		bench_fail("%s", error.text);

	struct game_setup setup = house_rules_setup(&config_settings(config)->rules, game, 1);

	play_start(play, game_kits_find(artwork.kits, game), &setup);
}

int64_t bench_game_tick(struct play *play)
{
	struct sound_list unheard = {0};

	if (play->status.over)
		bench_fail("%s ended before its frames were timed", play->kit->game->name);

	struct tick_controls controls = play_decide(play);
	int64_t start_ns = bench_clock_ns();
	play_tick(play, controls, &unheard);
	return bench_clock_ns() - start_ns;
}
