/*
 * What the rules of every mode of Invaders share: units, the sizes of common sprites, and bodies,
 * which are masks at places on a field. Positions are centres.
 */
#pragma once

#include "coinop/game/game.h"
#include "coinop/mask/mask.h"

#define PIXEL 3000 /* units */
#define SECOND 60  /* ticks */
#define PIXEL_A_SECOND (PIXEL / SECOND)

/* Sizes are in pixels. */
enum {
	SHIP_WIDTH = 20,
	SHIP_HEIGHT = 10,
	SHIELD_WIDTH = 22,
	SHIELD_HEIGHT = 16,
	CRATER_FRAMES = 4,
	SAUCER_FRAMES = 4,
	POP_FRAMES = 5,
	BLAST_FRAMES = 8,
};

/* A mask at a place on the field: its top left, in pixels. */
struct body {
	const struct mask *mask;
	struct point corner;
};

static inline struct point pixel_of(struct point at)
{
	return (struct point){floor_div(at.x, PIXEL), floor_div(at.y, PIXEL)};
}

static inline struct point corner_of(struct point centre, int width, int height)
{
	return pixel_of(
		(struct point){centre.x - width * PIXEL / 2, centre.y - height * PIXEL / 2});
}

static inline struct body body_at(const struct mask *mask, struct point centre)
{
	return (struct body){mask, corner_of(centre, mask->width, mask->height)};
}

static inline bool bodies_touch(struct body a, struct body b)
{
	return mask_overlaps(a.mask, b.mask, b.corner.x - a.corner.x, b.corner.y - a.corner.y);
}

/* A quick way to rule a touch out. */
static inline bool bodies_share_rows(struct body a, struct body b)
{
	return a.corner.y < b.corner.y + b.mask->height && b.corner.y < a.corner.y + a.mask->height;
}

/* If they touch, finds the first pixel that they share, on the field. */
static inline bool bodies_contact(struct body a, struct body b, struct point *contact)
{
	return mask_contact_at(a.mask, a.corner, b.mask, b.corner, contact);
}

/* Clears a crater around a pixel, and the pixel itself: a theme's crater may be hollow. */
static inline void dig_crater(struct mask *mask, const struct mask *crater, struct point at)
{
	mask_erase(mask, crater, at.x - crater->width / 2, at.y - crater->height / 2);
	mask_set(mask, at.x, at.y, false);
}

/* 1 for right, -1 for left, or 0. */
static inline int stick_heading(uint8_t controls)
{
	return !!(controls & CONTROL_RIGHT) - !!(controls & CONTROL_LEFT);
}

static inline struct game_thing thing_at(const char *kind, struct point at, int rank)
{
	int milli = PIXEL / 1000;

	return (struct game_thing){kind, floor_div(at.x, milli), floor_div(at.y, milli), rank};
}
