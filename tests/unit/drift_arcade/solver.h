/*
 * Clears a level by searching space and time, and then playing what it found through the real
 * rules. It shares nothing with the planner or the simulated player, so it is the check on them.
 */
#pragma once

#include <stdbool.h>

/* True if it took the rig's game from flight to a cleared level, in time and with no life lost. */
bool solver_clear_level(void);
