/* A level: its pace, rocks and stars, where the orb starts and how long it has. */
#pragma once

#include "field.h"
#include "sprites.h"

#define DRIFT_MAX_ROCKS 14
#define DRIFT_MAX_STARS 10

struct drift_pace {
	int orb;   /* its sprite */
	int speed; /* pixels a second */
	int slack; /* how much wider than the orb a lane between rocks is meant to be */
	int rocks; /* at most; the hollow and the drifting ones are among them */
	int hollows, drifters;
	int stars;
	int time_percent; /* of the route's time */
};

struct drift_pace drift_pace_of(int level, enum difficulty difficulty);

struct drift_rock {
	int sprite, frame;
	struct point home;  /* the top or left end of its track */
	struct point track; /* from there to the other end, along one axis; 0 if it stands still */
	int ticks_per_pixel;
	uint64_t grazed; /* a bit for each stretch of rim that has paid */
};

struct drift_star {
	struct point at;
	bool sheltered; /* inside a hollow rock, and worth more */
	bool taken;
};

struct drift_level {
	int number;
	struct drift_pace pace;
	struct point start;
	int start_heading;
	int seconds;
	int clock; /* ticks of flight, which move the rocks and turn the stars */
	int rock_count, star_count;
	struct drift_rock rocks[DRIFT_MAX_ROCKS];
	struct drift_star stars[DRIFT_MAX_STARS];
};

static inline bool drift_rock_drifts(const struct drift_rock *rock)
{
	return rock->track.x || rock->track.y;
}

static inline bool drift_rock_is_hollow(const struct drift_rock *rock)
{
	return rock->sprite >= DRIFT_SPRITE_COVE;
}

static inline const struct mask *drift_rock_mask(const struct drift_rock *rock,
                                                 const struct game_masks *masks)
{
	return &masks->of[rock->sprite][rock->frame];
}

/* A rock goes to and fro on its track, by at most one pixel a tick. */
struct point drift_rock_center(const struct drift_rock *rock, int clock);

int drift_star_frame(int index, int clock);
int drift_stars_left(const struct drift_level *level);
