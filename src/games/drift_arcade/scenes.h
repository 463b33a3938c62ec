/*
 * The twelve scenes that the levels go through, lap after lap. A scene fixes its landmarks and
 * says how many stones to scatter among them. Places are in percent, along the field's long side
 * and across it, so that one scene serves both layouts; headings are as in landscape.
 */
#pragma once

#include "sprites.h"

#define SCENE_COUNT 12
#define SCENE_MAX_LANDMARKS 6

enum landmark_kind {
	LANDMARK_NONE,
	LANDMARK_COVE,     /* holds a gem, and opens on heading `value` */
	LANDMARK_MILL,     /* these three turn in the sense of `value` */
	LANDMARK_ROTOR,    /* with gems between its arms */
	LANDMARK_WHEEL,    /* with a gem inside */
	LANDMARK_PLANET,   /* has `value` moons */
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

static inline int scene_index(int level)
{
	return (level - 1) % SCENE_COUNT;
}

const struct drift_scene *drift_scene_of(int level);
