/* The classic game as the simulated player sees it, and as `make playtest` measures it. */
#pragma once

#include "coinop/game/skill.h"

extern const struct game_player invaders_classic_player;
