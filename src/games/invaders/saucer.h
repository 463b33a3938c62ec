/* The saucer that crosses above the swarm now and then. */
#pragma once

#include "rules.h"

static inline struct point saucer_centre(const struct saucer *saucer)
{
	return (struct point){saucer->x, SAUCER_Y * PIXEL};
}

int invaders_saucer_frame(const struct saucer *saucer);

/* Starts the wait for the next one. */
void invaders_saucer_schedule(struct invaders *game);

void invaders_saucer_tick(struct arena *arena);

/* Whether the shot touches it, in which case it dies and scores. */
bool invaders_saucer_take_hit(struct arena *arena, struct body shot);
