/*
 * The parts of a sprite's rows that are worth drawing, found as it is loaded. A short clear gap is
 * left inside a run, since a vector passes over it for less than a new run would cost.
 */
#pragma once

#include "coinop/art/sprite.h"

enum run_kind {
	RUN_OPAQUE,
	RUN_CUTOUT, /* each pixel is opaque or clear */
	RUN_TRANSLUCENT,
};

struct sprite_run {
	uint16_t y, left, right; /* in its frame; `right` is past its end */
	uint16_t kind;
};

struct sprite_runs {
	/* What they describe, since a game may copy the sprite and change any of it. */
	const uint32_t *pixels;
	int width, height, frames;

	bool is_translucent;    /* in any of its runs */
	struct sprite_run *all; /* frame by frame, in reading order */
	int first[];            /* by frame * height + y, with one more for the end */
};

/* Whether its masks and runs were made from its pixels, which then must not change. */
static inline bool sprite_is_loaded(const struct sprite *sprite)
{
	const struct sprite_runs *runs = sprite->runs;

	return runs && runs->pixels == sprite->pixels && runs->width == sprite->width &&
	       runs->height == sprite->height && runs->frames == sprite->frames;
}

/* NULL without memory. */
struct sprite_runs *sprite_runs_create(const struct sprite *sprite);

/* Accepts NULL. */
void sprite_runs_destroy(struct sprite_runs *runs);
