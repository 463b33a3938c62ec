/* The drill: while it lasts, the orb cuts tunnels through rock and smashes what moves. */
#pragma once

#include "state.h"

/* Cuts and smashes all that the drill touches where it is now. True if there was anything. */
bool drift_drill(const struct tick *tick);
