/* Invaders, as the rest of the program sees it. */
#include "autopilot.h"
#include "music.h"
#include "view.h"

static const struct sprite_spec sprites[SPRITE_COUNT] = {
	[GAME_SPRITE_LOGO] = {"invaders/logo.png", 150, 48, 1, false},
	[GAME_SPRITE_LIFE] = {"invaders/life.png", 12, 8, 1, false},
	[SPRITE_SHIP] = {"invaders/ship.png", SHIP_WIDTH, SHIP_HEIGHT, 1, true},
	[SPRITE_SHOT] = {"invaders/shot.png", MISSILE_WIDTH, MISSILE_HEIGHT, 1, true},
	[SPRITE_BOMB] = {"invaders/bomb.png", MISSILE_WIDTH, MISSILE_HEIGHT, 1, true},
	[SPRITE_SHIELD] = {"invaders/shield.png", SHIELD_WIDTH, SHIELD_HEIGHT, 1, true},
	[SPRITE_CRATER] = {"invaders/crater.png", 7, 9, CRATER_FRAMES, true},
	[SPRITE_SAUCER] = {"invaders/saucer.png", SAUCER_WIDTH, SAUCER_HEIGHT, SAUCER_FRAMES, true},
	[SPRITE_RANK_0] = {"invaders/rank0.png", INVADER_WIDTH, INVADER_HEIGHT, 2, true},
	[SPRITE_RANK_0 + 1] = {"invaders/rank1.png", INVADER_WIDTH, INVADER_HEIGHT, 2, true},
	[SPRITE_RANK_0 + 2] = {"invaders/rank2.png", INVADER_WIDTH, INVADER_HEIGHT, 2, true},
	[SPRITE_RANK_0 + 3] = {"invaders/rank3.png", INVADER_WIDTH, INVADER_HEIGHT, 2, true},
	[SPRITE_RANK_0 + 4] = {"invaders/rank4.png", INVADER_WIDTH, INVADER_HEIGHT, 2, true},
	[SPRITE_POP] = {"invaders/pop.png", 19, 19, POP_FRAMES, false},
	[SPRITE_BLAST] = {"invaders/blast.png", 36, 32, BLAST_FRAMES, false},
	[SPRITE_GROUND] = {"invaders/ground.png", 320, 56, 1, false},
};

static const struct game_option options[OPTION_COUNT] = {
	[OPTION_SHIELDS] = {"shields", "Four shields to hide behind, renewed each wave", 1, 1},
	[OPTION_SAUCER] = {"saucer", "A bonus saucer, at most twice a wave", 1, 1},
	[OPTION_EXTRA_LIFE] = {"extra_life", "The score that earns one extra life; 0 for none", 500,
                               100000},
};

static const struct tune *const tunes[] = {&invaders_tune, &invaders_boss_tune};

const struct game game_invaders = {
	.name = "invaders",
	.title = "INVADERS",
	.mode = "CLASSIC",
	.tagline = "HOLD BACK THE SWARM",
	.level_name = "WAVE",
	.rules_version = 1,

	.sprites = sprites,
	.sprite_count = SPRITE_COUNT,
	.options = options,
	.option_count = OPTION_COUNT,

	.state_size = sizeof(struct invaders),
	.start = invaders_start,
	.tick = invaders_tick,
	.status = invaders_status,
	.hash = invaders_hash,
	.list_things = invaders_list_things,

	.pilot_size = sizeof(struct invaders_pilot),
	.autopilot = invaders_autopilot,

	.view_size = sizeof(struct invaders_view),
	.animate = invaders_animate,
	.draw = invaders_draw,
	.draw_help = invaders_draw_help,

	.sounds = invaders_sounds,
	.sound_count = SOUND_COUNT,
	.tunes = tunes,
	.tune_count = ARRAY_LEN(tunes),
	.player = &invaders_classic_player,
};
