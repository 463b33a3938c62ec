/* Classic Drift, as the rest of the program sees it. */
#include "autopilot.h"
#include "music.h"
#include "view.h"

static const struct tune *const tunes[] = {&drift_tune};

const struct game game_drift = {
	.name = "drift",
	.title = "DRIFT",
	.mode = "CLASSIC",
	.tagline = "EVERY PIXEL COUNTS",
	.level_name = "LEVEL",
	.rules_version = 1,
	.sprites = drift_sprites,
	.sprite_count = DRIFT_SPRITE_COUNT,
	.state_size = sizeof(struct drift),
	.start = drift_start,
	.tick = drift_tick,
	.status = drift_status,
	.hash = drift_hash,
	.list_things = drift_list_things,
	.pilot_size = sizeof(struct drift_pilot),
	.autopilot = drift_autopilot,
	.view_size = sizeof(struct drift_view),
	.animate = drift_animate,
	.draw = drift_draw,
	.draw_help = drift_draw_help,

	.sounds = drift_sounds,
	.sound_count = DRIFT_EVENT_COUNT,
	.tunes = tunes,
	.tune_count = ARRAY_LEN(tunes),
	.player = &drift_classic_player,
};
