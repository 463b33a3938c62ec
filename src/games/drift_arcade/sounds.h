/* Drift Arcade's effects: one for every event. */
#pragma once

#include "state.h"

extern const struct sound drift_arcade_sounds[EVENT_COUNT];
