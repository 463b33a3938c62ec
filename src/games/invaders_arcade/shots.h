/* The ships' shots and weapons. */
#pragma once

#include "state.h"

enum {
	SHOT_SPEED = 330 * PIXEL_A_SECOND,
	CANNON_MOST_SHOTS = 2, /* of one ship, in flight */
	WINGMAN_GAP = 21 * PIXEL,
};

static inline int bubble_frame(const struct invaders_arcade *game)
{
	return game->wave_ticks / 8 % 2;
}

/* A fever's is the spread, whatever the ship holds. */
static inline enum weapon weapon_of(const struct invaders_arcade *game, int seat)
{
	return game->campaign.fever_ticks > 0 ? WEAPON_SPREAD : game->ships[seat].weapon;
}

/* It keeps to the ship's right, or to its left in the second seat. */
static inline int wingman_x(const struct invaders_arcade *game, int seat)
{
	return clamp_int(game->ships[seat].x + (seat ? -WINGMAN_GAP : WINGMAN_GAP), 4 * PIXEL,
	                 game->width - 4 * PIXEL);
}

/* A wingman's do not count. */
int invaders_arcade_count_shots(const struct invaders_arcade *game, int seat);

/* Call it on every tick. A fresh press reloads sooner than a held button. */
void invaders_arcade_pull_trigger(struct arena *arena, int seat, bool pulled);

void invaders_arcade_move_shots(struct arena *arena);

/* For when it is the target that has moved. */
void invaders_arcade_shots_meet_alien(struct arena *arena, struct alien *alien);
void invaders_arcade_shots_meet_bomb(struct arena *arena, struct bomb *bomb);
void invaders_arcade_shots_meet_craft(struct arena *arena);
