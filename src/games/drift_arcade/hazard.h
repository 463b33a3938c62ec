/*
 * The things that move and kill. Where one is depends only on the level's clock, so it can be
 * asked for any tick.
 */
#pragma once

#include "sprites.h"

#define COMET_SPEED 3 /* pixels a tick */
#define COMET_WARNING_TICKS 66
#define GATE_TRAVEL 30
#define GATE_WARNING_TICKS 40
#define TURN 256 /* a whole one, as an angle */

/* A gate is open for the first half of its period, and closes, rests and opens in a sixth each. */
#define GATE_PARTS 6

enum hazard_kind {
	HAZARD_NONE, /* a free slot: it was smashed, or has flown by */
	HAZARD_SPINNER,
	HAZARD_GATE,
	HAZARD_STREAM,
	HAZARD_MOON,
	HAZARD_COMET,
};

struct hazard {
	enum hazard_kind kind;
	struct pose home; /* a spinner's hub, a moon's planet, or where the others set out from */
	int heading;      /* of a gate's leaf, a stream or a comet */
	int sense;        /* of a spinner or a moon: 1 for clockwise, or -1 */
	int span;         /* the length of a stream or a comet's path, or the radius of an orbit */
	int period;       /* in ticks */
	int epoch;        /* a tick on which it is at the start of its course */
	int paid_at;      /* the tick on which grazing it last paid */
	int payouts;      /* so far; comets that follow each other in a slot share the count */
};

struct pose drift_hazard_pose(const struct hazard *hazard, int clock);

/* Whether it meets `body` anywhere on its way from the tick before. */
bool drift_hazard_hits(const struct hazard *hazard, int clock, struct pose body,
                       const struct game_masks *masks, struct point *contact);

/* The ticks until a gate starts to close or a comet to fly, while it warns of that. Otherwise 0. */
int drift_hazard_warning(const struct hazard *hazard, int clock);

/* The point at an angle, clockwise from the right. */
struct point drift_on_circle(struct point center, int radius, int angle);
