/* The saucer that swoops under the swarm now and then, and the capsules that hold weapons. */
#pragma once

#include "state.h"

enum {
	SAUCER_POINTS = 100,
	FIRST_SAUCER_TICKS = 7 * SECOND,
	CAPSULE_SPEED = 48 * PIXEL_A_SECOND,
};

static inline int saucer_frame(const struct invaders_arcade *game)
{
	return game->wave_ticks / 5 % SAUCER_FRAMES;
}

static inline int capsule_frame(enum weapon weapon)
{
	return (int)weapon - WEAPON_RAPID;
}

/*
 * In Duo the saucer tows a ship that has no life to return with, and shooting it frees the ship.
 * Returns its seat, or -1. There is one rescue, and one more for each boss beaten.
 */
static inline int captive_seat(const struct invaders_arcade *game)
{
	if (game->seats == 1 || game->lives != 1 || game->rescues > game->bosses_killed ||
	    game->ships[0].alive == game->ships[1].alive)
		return -1;
	return game->ships[0].alive ? 1 : 0;
}

void invaders_arcade_move_saucer(struct arena *arena);

/* Whether a shot touches it, in which case it dies, and drops a capsule or its captive. */
bool invaders_arcade_hit_saucer(struct arena *arena, struct body shot);

void invaders_arcade_drop_capsule(struct invaders_arcade *game, struct point at);
void invaders_arcade_move_capsules(struct arena *arena);
