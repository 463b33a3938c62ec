/*
 * The simulated player's look ahead: a beam search over about two thirds of a second, with at most
 * one turn to each interval between decisions. Only the first move of the best line is used.
 */
#pragma once

#include "player_map.h"

struct drift_outlook {
	const struct drift_sight *sight;
	const struct game_masks *masks;
	const struct drift_map *map;
	const struct drift_intent *intent;
	struct drift_orb orb; /* as the player expects it to be when it can first turn */
	int sight_age, interval;
	int overshoot_ticks; /* the lateness that it allows for in a turn */
	bool may_brake;
};

struct drift_move {
	int heading;
	int wait; /* ticks before turning to it */
	bool brake;
};

struct drift_move drift_best_move(const struct drift_outlook *outlook);
