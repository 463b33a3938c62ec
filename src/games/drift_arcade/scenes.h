/*
 * The scenes that levels are made from. A scene fixes its landmarks and says how many stones to
 * scatter among them. Places are in percent, along the field's long side and across it, so that
 * one scene serves both layouts; headings are as in landscape.
 */
#pragma once

#include "sprites.h"

#define SCENES_IN_A_LAP 12 /* of rules 1, which goes round the first ones for ever */
#define SCENE_MAX_LANDMARKS 6

enum scene {
	SCENE_FIRST_LIGHT,
	SCENE_CORAL_COVES,
	SCENE_WINDMILLS,
	SCENE_PACK_ICE,
	SCENE_COMET_ALLEY,
	SCENE_LOCKS,
	SCENE_BELT,
	SCENE_ORRERY,
	SCENE_GEODE,
	SCENE_FORGE,
	SCENE_CAROUSELS,
	SCENE_MAELSTROM,
	SCENE_REEF,
	SCENE_MILL_RACE,
	SCENE_LONE_MOON,
	SCENE_QUARRY,
	SCENE_CLOCKWORK,
	SCENE_ICE_FLOES,
	SCENE_VAULT,
	SCENE_METEOR_STORM,
	SCENE_GREAT_WHEEL,
	SCENE_FIRE_FALLS,
	SCENE_SATELLITES,
	SCENE_TEETH,
	SCENE_DEAD_SUN,
	SCENE_DUEL, /* the first of two for each of its rounds */
	SCENE_COUNT = SCENE_DUEL + 6,
};

enum landmark_kind {
	LANDMARK_NONE,
	LANDMARK_COVE,     /* holds a gem, and opens on heading `value` */
	LANDMARK_MILL,     /* these three turn in the sense of `value` */
	LANDMARK_ROTOR,    /* with gems between its arms */
	LANDMARK_WHEEL,    /* with a gem inside */
	LANDMARK_PLANET,   /* has `value` moons */
	LANDMARK_SUN,      /* the same, and the comets come out of it */
	LANDMARK_BULKHEAD, /* a wall right across, with a gate at this place */
	LANDMARK_STREAM,   /* stones that cross the field on heading `value` */
	LANDMARK_RIDGE,    /* rock from this place to the wall on heading `value` */
};

struct landmark {
	enum landmark_kind kind;
	int along, across;
	int value;
};

enum power {
	POWER_SHRINK,
	POWER_DRILL,
	POWER_COUNT,
};

struct drift_scene {
	const char *name;
	const char *tip; /* at most 36 characters */
	int sky;
	enum mineral mineral;
	struct landmark start; /* `value` is the first heading */
	struct landmark landmarks[SCENE_MAX_LANDMARKS];
	int crags, rocks, pebbles;
	int reefs; /* rocks that stand half out of a wall */
	int pickups[POWER_COUNT];
	int comet_ticks;   /* from one to the next; 0 for none */
	int spare_seconds; /* for waiting on what moves */
	bool gems_needed;
};

extern const struct drift_scene drift_scenes[SCENE_COUNT];
