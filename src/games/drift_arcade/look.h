/* Drift Arcade as the simulated player sees it. */
#pragma once

#include "coinop/game/skill.h"

extern const struct game_player drift_arcade_player;
