#include "rig.h"

#include <string.h>

#include "games/drift_arcade/graze.h"
#include "games/drift_arcade/rules.h"
#include "gfx/fonts.h"
#include "mask/kernels.h"
#include "os/cpu.h"
#include "theme/folder.h"

struct game_kit kit;
struct play play;
struct drift_arcade *game;
int seen[EVENT_COUNT];
int rig_rules_version = 2, rig_way;
enum twist rig_twist;

static struct fonts fonts;

int rig_load(void **fixture)
{
	struct error error;
	enum simd simd;

	(void)fixture;
	if (!simd_choose(&simd, &error) || !fonts_load(&fonts, theme_art(NULL), &error) ||
	    !game_kit_load(&kit, &game_drift_arcade, &fonts, theme_art(NULL), &error) ||
	    !play_init(&play, &error))
		return -1;
	mask_use_simd(simd);
	game = play.state;
	return 0;
}

int rig_unload(void **fixture)
{
	(void)fixture;
	play_finish(&play);
	game_kit_finish(&kit);
	fonts_finish(&fonts);
	return 0;
}

void rig_start(uint64_t seed, enum layout layout, enum difficulty difficulty, int level)
{
	struct game_setup setup = game_default_setup(kit.game, seed);

	setup.layout = layout;
	setup.difficulty = difficulty;
	setup.rules_version = rig_rules_version;
	play_start(&play, &kit, &setup);
	game->campaign.warm_up_ticks = 0;
	game->twist = rig_twist;
	for (int fork = 0; game->campaign.on && fork < act_of(level); fork++)
		game->campaign.upgrades |= 1u << (2 * fork + rig_way);
	drift_arcade_begin_level(game, level);
	while (game->phase != PHASE_FLYING)
		rig_run(0, 1);
	memset(seen, 0, sizeof(seen));
}

void rig_start_empty(struct point orb)
{
	struct level *level = &game->level;

	rig_start(1, LAYOUT_LANDSCAPE, DIFFICULTY_NORMAL, 1);
	level->rock_count = level->hazard_count = level->prize_count = 0;
	drift_terrain_clear(&level->terrain);
	drift_find_rims(level);
	level->pace.speed = DRIFT_TICKS_PER_SECOND;
	rig_add_prize(PRIZE_STAR, (struct point){level->width - 10, level->height - 10});
	game->orb.at = orb;
	game->orb.heading = 0;
	game->phase_ticks = DRIFT_TICKS_PER_SECOND;
}

void rig_add_rock(int sprite, struct point at)
{
	struct level *level = &game->level;
	struct pose pose = {sprite, 0, at};

	level->rocks[level->rock_count++] = (struct rock){.pose = pose};
	drift_terrain_apply(&level->terrain, mask_draw, pose_mask(pose, &kit.art.masks),
	                    pose_box(pose));
	for (int i = 0; i < level->rock_count; i++)
		level->rocks[i].stretches = 0;
	drift_find_rims(level);
}

struct prize *rig_add_prize(enum prize_kind kind, struct point at)
{
	struct prize *prize = &game->level.prizes[game->level.prize_count++];

	*prize = (struct prize){kind, at, .needed = kind == PRIZE_STAR};
	return prize;
}

struct hazard *rig_add_hazard(struct hazard hazard)
{
	game->level.hazards[game->level.hazard_count] = hazard;
	return &game->level.hazards[game->level.hazard_count++];
}

void rig_run(uint8_t controls, int ticks)
{
	for (; ticks > 0; ticks--) {
		struct game_events events;

		events.count = 0;
		drift_arcade_tick(game, &kit.art.masks, controls, &events);
		for (int i = 0; i < events.count; i++)
			seen[events.all[i].kind]++;
	}
}

int rig_finish_phase(uint8_t controls)
{
	int ticks = 0;

	for (enum phase phase = game->phase; game->phase == phase; ticks++)
		rig_run(controls, 1);
	return ticks;
}
