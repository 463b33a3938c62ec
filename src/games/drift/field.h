/*
 * The field's geometry and time, in every mode. A position is a centre, in whole pixels from the
 * inner corner of the walls. The orb moves by steps to one of the eight neighbouring pixels.
 */
#pragma once

#include "coinop/game/game.h"
#include "coinop/mask/mask.h"

#define DRIFT_WIDTH 314
#define DRIFT_HEIGHT 188
#define DRIFT_WALL 3 /* its thickness */
#define DRIFT_TICKS_PER_SECOND 60
#define DRIFT_HURRY_SECONDS 5

/* Clockwise from the right, so the odd ones are diagonal. */
#define DRIFT_HEADINGS 8

/* One frame of a sprite, with its centre at a pixel of the field. */
struct pose {
	int sprite, frame;
	struct point at;
};

static inline const struct mask *pose_mask(struct pose pose, const struct game_masks *masks)
{
	return &masks->of[pose.sprite][pose.frame];
}

struct point drift_step_along(struct point from, int heading, int steps);

static inline int drift_reversed(int heading)
{
	return (heading + DRIFT_HEADINGS / 2) % DRIFT_HEADINGS;
}

/* The heading with the signs of dx and dy, or `otherwise` when both are 0. */
int drift_heading_of(int dx, int dy, int otherwise);

/* The heading nearest to a direction, likewise. */
int drift_heading_toward(struct point way, int otherwise);

/* In a straight line, rounded down. */
int drift_distance(struct point a, struct point b);

static inline bool drift_in_reach(struct point a, struct point b, int reach)
{
	return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) <= reach * reach;
}

static inline bool drift_same_point(struct point a, struct point b)
{
	return a.x == b.x && a.y == b.y;
}

static inline bool drift_in_field(struct point pixel)
{
	return pixel.x >= 0 && pixel.x < DRIFT_WIDTH && pixel.y >= 0 && pixel.y < DRIFT_HEIGHT;
}

/* Rounded up, as the timer shows them. */
static inline int drift_seconds(int ticks)
{
	return (ticks + DRIFT_TICKS_PER_SECOND - 1) / DRIFT_TICKS_PER_SECOND;
}

static inline struct game_thing drift_thing_at(const char *kind, struct point center)
{
	return (struct game_thing){kind, center.x * 1000, center.y * 1000, -1};
}
