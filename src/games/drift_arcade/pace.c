/* How hard a level is, by the pressure and the difficulty. */
#include "level.h"

#define TOP_SPEED 170
#define TOP_TEMPO 180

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

struct pace drift_arcade_pace(enum scene scene, int pressure, enum difficulty difficulty)
{
	int laps = pressure / SCENES_IN_A_LAP;
	int gain = pressure * difficulties[difficulty].gain_per_lap / SCENES_IN_A_LAP;
	int tempo = min_int(difficulties[difficulty].first_tempo + 30 * laps, TOP_TEMPO);

	return (struct pace){
		.scene = scene,
		.speed = min_int(difficulties[difficulty].first_speed + gain, TOP_SPEED),
		.tempo = tempo,
		.lane = difficulties[difficulty].lane - min_int(pressure, 10),
		.stars = min_int(8 + pressure, 12),
		.stars_shown = 4,
		.more_pebbles = min_int(3 * laps, 6),
		.burst_percent = 70,
		.comet_ticks = drift_scenes[scene].comet_ticks * 100 / tempo,
		.time_percent = max_int(difficulties[difficulty].time_percent - 5 * pressure,
	                                difficulties[difficulty].least_time_percent),
	};
}
