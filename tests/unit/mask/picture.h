/* A mask beside its reference: the same pixels, a byte each, with nothing clever about them. */
#pragma once

#include "coinop/base/rng.h"
#include "coinop/mask/mask.h"

struct picture {
	struct mask mask;
	int width, height;
	uint8_t *pixels;
};

/* All clear. */
void picture_init(struct picture *picture, int width, int height);
void picture_finish(struct picture *picture);

bool picture_get(const struct picture *picture, int x, int y);
void picture_set(struct picture *picture, int x, int y, bool solid);

/* One of: empty, full, a few dots, noise, a ring. */
void picture_scribble(struct picture *picture, struct rng *rng);
