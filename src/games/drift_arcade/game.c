/* Drift Arcade and its daily challenge, as the rest of the program sees them. */
#include "rules.h"
#include "view.h"

/* In the order of enum twist. There are not seven, so that a weekday's twist keeps changing. */
static const struct game_twist twists[TWIST_COUNT - 1] = {
	{"COMET STORM", "COMETS ON EVERY LEVEL"},
	{"LONG CHAIN", "STARS ALONE KEEP A CHAIN HOT"},
	{"OVERDRIVE", "THE ORB FLIES FASTER"},
	{"GLASS ROCKS", "A GOOD PASS BURSTS THEM"},
	{"SPIN CYCLE", "ALL THAT TURNS, TURNS FASTER"},
	{"FEVER PITCH", "GRAZES CHARGE TWICE AS MUCH"},
	{"DRILL DAY", "A DRILL ON EVERY LEVEL"},
	{"STAR SHOWER", "MORE STARS, MORE AT ONCE"},
};

static void start_arcade(void *state, const struct game_masks *masks,
                         const struct game_setup *setup)
{
	(void)masks;
	drift_arcade_start(state, setup, TWIST_NONE);
}

static void start_daily(void *state, const struct game_masks *masks, const struct game_setup *setup)
{
	(void)masks;
	drift_arcade_start(state, setup,
	                   (enum twist)(1 + game_twist_index(setup->seed, ARRAY_LEN(twists))));
}

static bool find_ghost(const void *state, const void *ghost_state, struct game_ghost *ghost)
{
	const struct drift_arcade *game = state, *earlier = ghost_state;
	struct rect field = field_area(&earlier->level);

	*ghost = (struct game_ghost){SPRITE_ORB,
	                             point_add((struct point){field.x, field.y}, earlier->orb.at)};
	return game->phase == PHASE_FLYING && earlier->phase == PHASE_FLYING &&
	       game->level.pace.scene == earlier->level.pace.scene &&
	       !points_within(game->orb.at, earlier->orb.at, ZONE_RADIUS + ORB_RADIUS);
}

static const struct tune *const tunes[] = {&drift_deep_tune, &drift_sun_tune, &campaign_fever_tune,
                                           &campaign_ending_tune};

/* clang-format off */
#define BOTH_MODES \
	.title = "DRIFT", \
	.family = "drift", \
	.level_name = "LEVEL", \
	.rules_version = 2, \
	.portrait = true, \
	.sprites = drift_arcade_sprites, \
	.sprite_count = SPRITE_COUNT, \
	.sounds = drift_arcade_sounds, \
	.sound_count = SOUND_COUNT, \
	.tunes = tunes, \
	.tune_count = ARRAY_LEN(tunes), \
	.state_size = sizeof(struct drift_arcade), \
	.tick = drift_arcade_tick, \
	.resume = drift_arcade_resume, \
	.status = drift_arcade_status, \
	.hash = drift_arcade_hash, \
	.list_things = drift_arcade_list_things, \
	.list_stats = drift_arcade_list_stats, \
	.player = &drift_arcade_player, \
	.view_size = sizeof(struct view), \
	.animate = drift_arcade_animate, \
	.draw_sky = drift_arcade_draw_sky, \
	.draw = drift_arcade_draw, \
	.draw_help = drift_arcade_draw_help
/* clang-format on */

const struct game game_drift_arcade = {
	.name = "drift-arcade",
	.mode = "ARCADE",
	.tagline = "THE CLOSER, THE RICHER",
	.start = start_arcade,
	BOTH_MODES,
};

const struct game game_drift_daily = {
	.name = "drift-daily",
	.mode = "DAILY",
	.tagline = "ONE GAME FOR EVERYONE",
	.start = start_daily,
	.twists = twists,
	.twist_count = ARRAY_LEN(twists),
	.find_ghost = find_ghost,
	BOTH_MODES,
};
