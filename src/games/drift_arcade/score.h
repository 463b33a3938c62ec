/* Points, the chain of grazes that multiplies them, the fever that they charge, and extra lives. */
#pragma once

#include "state.h"

/* Pays points times the multiplier, and emits the event. */
void drift_score(const struct arena *arena, enum event kind, struct point at, int points);

/* The same for a graze, which also extends the chain and charges the fever. */
void drift_score_graze(const struct arena *arena, enum event kind, struct point at, int points,
                       int charge);

/* Pays for a burst rock in points and time, and perhaps with a life. */
void drift_score_burst(const struct arena *arena, const struct rock *rock);

/* Adds a graze to the chain. It charges the multiplier by so much. */
void drift_chain_extend(const struct arena *arena, int charge);

/* Once a tick of flight. */
void drift_chain_cool(const struct arena *arena);
