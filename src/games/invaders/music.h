/* The music of Invaders, for every mode. Both tunes are in D minor. */
#pragma once

#include "coinop/model/tune.h"

extern const struct tune invaders_tune, invaders_boss_tune;
