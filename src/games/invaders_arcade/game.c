/* Invaders Arcade, its daily challenge and Duo, as the rest of the program sees them. */
#include "rules.h"
#include "view.h"

static void start_solo(void *state, const struct game_masks *masks, const struct game_setup *setup)
{
	invaders_arcade_start(state, masks, setup, 1, TWIST_NONE);
}

static void start_duo(void *state, const struct game_masks *masks, const struct game_setup *setup)
{
	invaders_arcade_start(state, masks, setup, 2, TWIST_NONE);
}

/* In the order of enum twist. There are not seven, so that a weekday's twist keeps changing. */
static const struct game_twist twists[TWIST_COUNT - 1] = {
	{"NO SHIELDS", "THERE IS NOWHERE TO HIDE"},  {"SAUCER RUSH", "WEAPONS FOR THE TAKING"},
	{"HAILSTORM", "MORE BOMBS, FALLING SLOWLY"}, {"POWDER DAY", "EVERY THIRD ONE EXPLODES"},
	{"DIVE BOMBERS", "ANY OF THEM MAY DIVE"},    {"FEVER PITCH", "DARING COUNTS DOUBLE"},
	{"CROSSWIND", "BOMBS BLOW SIDEWAYS"},        {"HEAVY METAL", "HULKS IN EVERY ROW"},
};

static void start_daily(void *state, const struct game_masks *masks, const struct game_setup *setup)
{
	invaders_arcade_start(state, masks, setup, 1,
	                      (enum twist)(1 + game_twist_index(setup->seed, ARRAY_LEN(twists))));
}

static void tick_solo(void *state, const struct game_masks *masks, uint8_t controls,
                      struct game_events *events)
{
	invaders_arcade_tick(state, masks, (const uint8_t[SEAT_COUNT]){controls}, events);
}

static const struct tune *const tunes[] = {&invaders_voyage_tune, &invaders_siege_tune,
                                           &campaign_fever_tune, &campaign_ending_tune};

/* clang-format off */
#define EVERY_MODE \
	.title = "INVADERS", \
	.family = "invaders", \
	.level_name = "WAVE", \
	.rules_version = 2, \
	.portrait = true, \
	.sprites = invaders_arcade_sprites, \
	.sprite_count = SPRITE_COUNT, \
	.state_size = sizeof(struct invaders_arcade), \
	.resume = invaders_arcade_resume, \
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
	.tunes = tunes, \
	.tune_count = ARRAY_LEN(tunes), \
	.player = &invaders_arcade_player
/* clang-format on */

const struct game game_invaders_arcade = {
	.name = "invaders-arcade",
	.mode = "ARCADE",
	.tagline = "BOSSES, WEAPONS, CHAINS",
	.start = start_solo,
	.tick = tick_solo,
	.draw_help = invaders_arcade_draw_help,
	EVERY_MODE,
};

const struct game game_invaders_duo = {
	.name = "invaders-duo",
	.mode = "DUO",
	.tagline = "TWO SHIPS, ONE SCORE",
	.start = start_duo,
	.seats = 2,
	.tick_seats = invaders_arcade_tick,
	.draw_help = invaders_duo_draw_help,
	EVERY_MODE,
};

const struct game game_invaders_daily = {
	.name = "invaders-daily",
	.mode = "DAILY",
	.tagline = "ONE GAME FOR EVERYONE",
	.start = start_daily,
	.tick = tick_solo,
	.draw_help = invaders_arcade_draw_help,
	.twists = twists,
	.twist_count = ARRAY_LEN(twists),
	.find_ghost = invaders_arcade_find_ghost,
	EVERY_MODE,
};
