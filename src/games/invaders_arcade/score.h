/* Points, and the chain of hits that multiplies them. Two ships share one of each. */
#pragma once

#include "state.h"

enum {
	HITS_TO_A_STEP = 5,
	MOST_MULTIPLIER = 8,
};

static inline int accuracy_percent(struct marksmanship marksmanship)
{
	return marksmanship.hits * 100 / max_int(marksmanship.shots, 1);
}

/* A wave that was won with a weapon alone had no miss. */
static inline int wave_accuracy_percent(const struct invaders_arcade *game)
{
	return game->in_wave.shots > 0 ? accuracy_percent(game->in_wave) : 100;
}

/* Adds points times the multiplier, the fever and the act or lap. */
void invaders_arcade_award(struct arena *arena, struct point at, int points);

/* One step toward the next multiplier, for a hit or a graze. */
void invaders_arcade_fill_meter(struct arena *arena, struct point at);

void invaders_arcade_count_hit(struct arena *arena, const struct shot *shot);

/* A hull is too easy to hit to add to the chain. */
void invaders_arcade_count_bite(struct invaders_arcade *game, const struct shot *shot);

/* Only the cannon's misses count, so a weapon can be sprayed. */
void invaders_arcade_count_miss(struct arena *arena, const struct shot *shot);
