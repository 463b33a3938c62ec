/* Drift Duel, as the rest of the program sees it. */
#include "view.h"

static const struct tune *const tunes[] = {&drift_deep_tune, &drift_sun_tune};

const struct game game_drift_duel = {
	.name = "drift-duel",
	.title = "DRIFT",
	.family = "drift",
	.mode = "DUEL",
	.tagline = "TWO ORBS, ONE WINNER",
	.level_name = "ROUND",
	.rules_version = 1,
	.portrait = true,
	.sprites = drift_arcade_sprites,
	.sprite_count = SPRITE_COUNT,
	.sounds = drift_arcade_sounds,
	.sound_count = SOUND_COUNT,
	.tunes = tunes,
	.tune_count = ARRAY_LEN(tunes),
	.seats = 2,
	.versus = true,
	.state_size = sizeof(struct drift_duel),
	.start = drift_duel_start,
	.tick_seats = drift_duel_tick,
	.status = drift_duel_status,
	.hash = drift_duel_hash,
	.list_things = drift_duel_list_things,
	.list_stats = drift_duel_list_stats,
	.player = &drift_duel_player,
	.view_size = sizeof(struct duel_view),
	.animate = drift_duel_animate,
	.draw_sky = drift_duel_draw_sky,
	.draw = drift_duel_draw,
	.draw_help = drift_duel_draw_help,
};
