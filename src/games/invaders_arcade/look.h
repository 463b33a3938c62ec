/* The arcade modes as the simulated player sees them, and as `make playtest` measures them. */
#pragma once

#include "coinop/game/skill.h"

extern const struct game_player invaders_arcade_player;
