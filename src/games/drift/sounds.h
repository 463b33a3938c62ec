/* Drift's sounds: one for every event. */
#pragma once

#include "rules.h"

extern const struct sound drift_sounds[DRIFT_EVENT_COUNT];
