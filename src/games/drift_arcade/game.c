/* Drift Arcade, as the rest of the program sees it. */
#include "rules.h"
#include "view.h"

const struct game game_drift_arcade = {
	.name = "drift-arcade",
	.title = "DRIFT",
	.family = "drift",
	.mode = "ARCADE",
	.tagline = "THE CLOSER, THE RICHER",
	.level_name = "LEVEL",
	.rules_version = 1,
	.portrait = true,
	.sprites = drift_arcade_sprites,
	.sprite_count = SPRITE_COUNT,
	.sounds = drift_arcade_sounds,
	.sound_count = EVENT_COUNT,
	.state_size = sizeof(struct drift_arcade),
	.start = drift_arcade_start,
	.tick = drift_arcade_tick,
	.status = drift_arcade_status,
	.hash = drift_arcade_hash,
	.list_things = drift_arcade_list_things,
	.list_stats = drift_arcade_list_stats,
	.player = &drift_arcade_player,
	.view_size = sizeof(struct view),
	.animate = drift_arcade_animate,
	.draw_sky = drift_arcade_draw_sky,
	.draw = drift_arcade_draw,
	.draw_help = drift_arcade_draw_help,
};
