/* How hard a level is: every number that changes with the level or the difficulty. */
#pragma once

#include "coinop/game/game.h"

struct pace {
	int speed; /* the orb's, in pixels a second */
	int tempo; /* of all else that moves, in percent */
	int lane;  /* the least gap that scattered stones leave */
	int stars;
	int more_pebbles; /* than the scene has */
	int comet_ticks;  /* from one to the next; 0 for none */
	int time_percent; /* of the route's time */
};

struct pace drift_arcade_pace(int level, enum difficulty difficulty);
