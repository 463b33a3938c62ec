/*
 * What a player can see of a game of Drift, in any mode. Of what moves it has the present speed
 * and any warning on the screen, but not the future: the end of a track is seen, but not when a
 * gate will open.
 */
#pragma once

#include "orb.h"

#define DRIFT_SIGHT_MAX_ROCKS 32
#define DRIFT_SIGHT_MAX_MOVERS 16
#define DRIFT_SIGHT_MAX_GOALS 12

/* Fine lengths and speeds are in this many parts of a pixel, or of a frame. */
#define DRIFT_FINE 256
#define DRIFT_RADIAN 4096

struct drift_seen_mover {
	struct pose body;
	int radius;
	struct point velocity; /* fine, a tick */
	int curve;             /* of an orbit: the angle it turns by in a tick, clockwise */
	int spin, frames;      /* fine, a tick; and how many it goes through */
	int wait;              /* ticks until it sets off */
	int run;               /* ticks until it stops after that, or 0 if it goes on */
	bool returns;          /* it does not stop there, but comes back along its track */
};

enum drift_goal_kind {
	DRIFT_GOAL_NEEDED,
	DRIFT_GOAL_GIFT, /* optional, and in the open */
	DRIFT_GOAL_DARE, /* optional, and in danger */
};

struct drift_seen_goal {
	enum drift_goal_kind kind;
	struct point at;
};

struct drift_sight {
	bool in_play; /* the orb is flying or about to; otherwise the rest is not filled in */
	int launch_ticks;
	int level, width, height;
	int ticks_left;
	struct pose orb;
	int heading, brake;
	int speed, cruise; /* now, and once it has gathered speed */
	int radius;        /* of the orb */
	int reach;         /* the distance at which it is sure to take a goal */
	int graze_gap;     /* the widest that pays */
	int drill_ticks, drill_radius;
	int rock_count, mover_count, goal_count;
	struct pose rocks[DRIFT_SIGHT_MAX_ROCKS];
	struct drift_seen_mover movers[DRIFT_SIGHT_MAX_MOVERS];
	struct drift_seen_goal goals[DRIFT_SIGHT_MAX_GOALS];
};
