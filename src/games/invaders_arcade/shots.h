/* The ships' shots and weapons. */
#pragma once

#include "state.h"

enum {
	SHOT_SPEED = 330 * PIXEL_A_SECOND,
	CANNON_MOST_SHOTS = 2, /* of one ship, in flight */
};

static inline int bubble_frame(const struct invaders_arcade *game)
{
	return game->wave_ticks / 8 % 2;
}

int invaders_arcade_count_shots(const struct invaders_arcade *game, int seat);

/* Call it on every tick. A fresh press reloads sooner than a held button. */
void invaders_arcade_pull_trigger(struct arena *arena, int seat, bool pulled);

void invaders_arcade_move_shots(struct arena *arena);

/* For when it is the target that has moved. */
void invaders_arcade_shots_meet_alien(struct arena *arena, struct alien *alien);
void invaders_arcade_shots_meet_craft(struct arena *arena);
