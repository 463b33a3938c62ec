/* Comets: each is aimed ahead of the orb, and shows its lane for a second before it flies. */
#pragma once

#include "state.h"

/* Once a tick of flight: starts, announces and ends comets. */
void drift_run_comets(const struct tick *tick);

void drift_remove_comets(struct level *level);
