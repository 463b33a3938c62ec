/* How hard a level is: every number that changes with the level or the difficulty. */
#include "level.h"

#define FIRST_DRIFTING_LEVEL 4

static const struct {
	int first_speed, speed_gain, top_speed;
	int levels_per_size;
	int first_rocks;
	int time_percent;
} difficulties[DIFFICULTY_COUNT] = {
	[DIFFICULTY_EASY] = {40, 3, 90, 3, 4, 350},
	[DIFFICULTY_NORMAL] = {45, 4, 105, 2, 5, 250},
	[DIFFICULTY_HARD] = {55, 5, 120, 2, 8, 200},
};

struct drift_pace drift_pace_of(int level, enum difficulty difficulty)
{
	int cleared = level - 1;
	int size = cleared / difficulties[difficulty].levels_per_size;
	int speed = difficulties[difficulty].first_speed +
	            cleared * difficulties[difficulty].speed_gain;

	return (struct drift_pace){
		.orb = DRIFT_SPRITE_ORB + min_int(size, DRIFT_ORB_SIZES - 1),
		.speed = min_int(speed, difficulties[difficulty].top_speed),
		.slack = max_int(24 - 4 * cleared, 12),
		.rocks = min_int(difficulties[difficulty].first_rocks + 2 * cleared,
	                         DRIFT_MAX_ROCKS),
		.hollows = level % 3 == 0 ? 2 : 1,
		.drifters = level < FIRST_DRIFTING_LEVEL ? 0 : min_int(level / 3, 3),
		.stars = min_int(5 + level / 2, DRIFT_MAX_STARS),
		.time_percent = difficulties[difficulty].time_percent,
	};
}
