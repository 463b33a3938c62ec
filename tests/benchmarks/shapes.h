/* Sets of masks for the collision benchmarks, each beside pygame's copy. None is ever freed. */
#pragma once

#include "coinop/base/rng.h"
#include "pygame.h"

#define MAX_SHAPES 64

struct shapes {
	int count;
	const struct mask *ours[MAX_SHAPES];
	bitmask_t *peer[MAX_SHAPES];
};

/* Discs whose radius wanders between 60% and 100% of the box. */
void shapes_add_blobs(struct shapes *shapes, int size, struct rng *rng);

/* One landscape, whose ground fills about the lowest third. */
void shapes_add_hills(struct shapes *shapes, int width, int height, struct rng *rng);

/* Every frame of one of the games' built-in sprites, named as "invaders/shot.png". */
void shapes_add_art(struct shapes *shapes, const char *file);

/* Shields of Invaders, each worn by 2 to 12 of the game's craters. */
void shapes_add_worn_shields(struct shapes *shapes, struct rng *rng);
