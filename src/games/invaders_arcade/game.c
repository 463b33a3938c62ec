/* Invaders Arcade and Invaders Duo, as the rest of the program sees them. */
#include "rules.h"
#include "view.h"

static void start_solo(void *state, const struct game_masks *masks, const struct game_setup *setup)
{
	invaders_arcade_start(state, masks, setup, 1);
}

static void start_duo(void *state, const struct game_masks *masks, const struct game_setup *setup)
{
	invaders_arcade_start(state, masks, setup, 2);
}

static void tick_solo(void *state, const struct game_masks *masks, uint8_t controls,
                      struct game_events *events)
{
	invaders_arcade_tick(state, masks, (const uint8_t[SEAT_COUNT]){controls}, events);
}

/* clang-format off */
#define BOTH_MODES \
	.title = "INVADERS", \
	.family = "invaders", \
	.level_name = "WAVE", \
	.rules_version = 1, \
	.portrait = true, \
	.sprites = invaders_arcade_sprites, \
	.sprite_count = SPRITE_COUNT, \
	.state_size = sizeof(struct invaders_arcade), \
	.status = invaders_arcade_status, \
	.hash = invaders_arcade_hash, \
	.list_things = invaders_arcade_list_things, \
	.list_stats = invaders_arcade_list_stats, \
	.view_size = sizeof(struct view), \
	.animate = invaders_arcade_animate, \
	.draw = invaders_arcade_draw, \
	.draw_sky = invaders_arcade_draw_sky, \
	.sounds = invaders_arcade_sounds, \
	.sound_count = SOUND_COUNT, \
	.player = &invaders_arcade_player
/* clang-format on */

const struct game game_invaders_arcade = {
	.name = "invaders-arcade",
	.mode = "ARCADE",
	.tagline = "BOSSES, WEAPONS, CHAINS",
	.start = start_solo,
	.tick = tick_solo,
	.draw_help = invaders_arcade_draw_help,
	BOTH_MODES,
};

const struct game game_invaders_duo = {
	.name = "invaders-duo",
	.mode = "DUO",
	.tagline = "TWO SHIPS, ONE SCORE",
	.start = start_duo,
	.seats = 2,
	.tick_seats = invaders_arcade_tick,
	.draw_help = invaders_duo_draw_help,
	BOTH_MODES,
};
