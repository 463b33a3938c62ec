/* Which scene each level has, and how hard it is. */
#include "rules.h"

#define LATER_COMET_TICKS 200 /* after the first lap of rules 1, in scenes that had none */
#define STORM_COMET_TICKS 260

/* For each way. A level that the ways share is given once. */
static const struct leg {
	enum scene scene;
	int pressure, stars;
} course[LAST_LEVEL][2] = {
	{{SCENE_FIRST_LIGHT, 0, 8}},
	{{SCENE_CORAL_COVES, 2, 10}},
	{{SCENE_WINDMILLS, 5, 11}},
	{{SCENE_PACK_ICE, 6, 11}},

	{{SCENE_REEF, 7, 13}, {SCENE_LONE_MOON, 8, 13}},
	{{SCENE_MILL_RACE, 4, 12}, {SCENE_COMET_ALLEY, 3, 11}},
	{{SCENE_BELT, 2, 11}, {SCENE_QUARRY, 15, 11}},
	{{SCENE_LOCKS, 11, 13}},

	{{SCENE_ICE_FLOES, 20, 20}, {SCENE_CLOCKWORK, 22, 20}},
	{{SCENE_GEODE, 31, 22}, {SCENE_ORRERY, 26, 22}},
	{{SCENE_FORGE, 37, 24}, {SCENE_CAROUSELS, 31, 26}},
	{{SCENE_MAELSTROM, 36, 32}},

	{{SCENE_TEETH, 44, 36}, {SCENE_METEOR_STORM, 32, 35}},
	{{SCENE_SATELLITES, 38, 31}, {SCENE_VAULT, 32, 32}},
	{{SCENE_GREAT_WHEEL, 32, 25}, {SCENE_FIRE_FALLS, 34, 28}},
	{{SCENE_DEAD_SUN, 40, 32}},
};

static struct pace pace_on_lap(int number, enum difficulty difficulty)
{
	struct pace pace = drift_arcade_pace((enum scene)((number - 1) % SCENES_IN_A_LAP),
	                                     number - 1, difficulty);

	pace.laps = (number - 1) / SCENES_IN_A_LAP;
	if (pace.laps > 0 && pace.comet_ticks == 0)
		pace.comet_ticks = LATER_COMET_TICKS * 100 / pace.tempo;
	return pace;
}

static void twist_pace(struct pace *pace, enum twist twist)
{
	switch (twist) {
	case TWIST_COMETS:
		pace->comet_ticks = pace->comet_ticks ? pace->comet_ticks : STORM_COMET_TICKS;
		break;
	case TWIST_OVERDRIVE:
		pace->speed += 12;
		break;
	case TWIST_GLASS:
		pace->burst_percent /= 2;
		break;
	case TWIST_SPIN:
		pace->tempo += 50;
		break;
	case TWIST_DRILLS:
		pace->more_drills = 1;
		break;
	case TWIST_STARS:
		pace->stars += 2;
		pace->stars_shown *= 2;
		break;
	default:
		break;
	}
}

struct pace drift_arcade_pace_of(const struct drift_arcade *game, int number)
{
	if (!game->campaign.on)
		return pace_on_lap(number, game->setup.difficulty);

	const struct leg *ways = course[number - 1];
	struct leg leg = ways[ways[1].stars > 0 && campaign_way_to(&game->campaign, number)];
	struct pace pace = drift_arcade_pace(leg.scene, leg.pressure, game->setup.difficulty);

	pace.stars = leg.stars;
	twist_pace(&pace, game->twist);
	if (has_upgrade(game, UPGRADE_SLOW_MOTION)) {
		pace.tempo = pace.tempo * 2 / 3;
		pace.comet_ticks = pace.comet_ticks * 3 / 2;
	}
	return pace;
}
