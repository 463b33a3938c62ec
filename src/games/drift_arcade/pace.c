/* How hard a level is: every number that changes with the level or the difficulty. */
#include "level.h"

#define TOP_SPEED 170
#define TOP_TEMPO 180
#define LATER_COMET_TICKS 200 /* after the first lap, in scenes that had none */

static const struct {
	int first_speed, gain_per_lap;
	int first_tempo;
	int lane;
	int time_percent, least_time_percent;
} difficulties[DIFFICULTY_COUNT] = {
	[DIFFICULTY_EASY] = {46, 26, 80, 44, 200, 135},
	[DIFFICULTY_NORMAL] = {54, 38, 100, 42, 138, 102},
	[DIFFICULTY_HARD] = {66, 42, 115, 36, 125, 102},
};

struct pace drift_arcade_pace(int level, enum difficulty difficulty)
{
	int cleared = level - 1;
	int laps = cleared / SCENE_COUNT;
	int gain = cleared * difficulties[difficulty].gain_per_lap / SCENE_COUNT;
	int tempo = min_int(difficulties[difficulty].first_tempo + 30 * laps, TOP_TEMPO);
	int comet_ticks = drift_scene_of(level)->comet_ticks;

	if (comet_ticks == 0 && laps > 0)
		comet_ticks = LATER_COMET_TICKS;
	return (struct pace){
		.speed = min_int(difficulties[difficulty].first_speed + gain, TOP_SPEED),
		.tempo = tempo,
		.lane = difficulties[difficulty].lane - min_int(cleared, 10),
		.stars = min_int(8 + cleared, 12),
		.more_pebbles = min_int(3 * laps, 6),
		.comet_ticks = comet_ticks * 100 / tempo,
		.time_percent = max_int(difficulties[difficulty].time_percent - 5 * cleared,
	                                difficulties[difficulty].least_time_percent),
	};
}
