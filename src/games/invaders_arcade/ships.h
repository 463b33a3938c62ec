/* The players' ships: steering them, losing them and getting them back. They share their lives. */
#pragma once

#include "state.h"

enum {
	SHIP_SPEED = 120 * PIXEL_A_SECOND,
	ABSENT_TICKS = 80,
	PROTECTED_TICKS = 90,
	WEAPON_TICKS = 8 * SECOND,
};

static inline int ship_speed(const struct invaders_arcade *game)
{
	return has_upgrade(game, UPGRADE_THRUSTERS) ? SHIP_SPEED * 5 / 4 : SHIP_SPEED;
}

static inline int weapon_span_ticks(const struct invaders_arcade *game)
{
	return has_upgrade(game, UPGRADE_ARSENAL) ? 2 * WEAPON_TICKS : WEAPON_TICKS;
}

static inline struct point ship_centre(const struct invaders_arcade *game, int seat)
{
	return (struct point){game->ships[seat].x, ship_y(game)};
}

static inline struct body ship_body(const struct arena *arena, int seat)
{
	return sprite_body(arena, SPRITE_SHIP + seat, 0, ship_centre(arena->game, seat));
}

/* -1 if there is no ship. */
int invaders_arcade_nearest_seat(const struct invaders_arcade *game, int x);

/* `x` itself if there is no ship. */
int invaders_arcade_nearest_ship_x(const struct invaders_arcade *game, int x);

void invaders_arcade_tick_ship(struct arena *arena, int seat, uint8_t controls);

/* Whether a body touches a ship, which dies of it unless it is protected or has a barrier. */
bool invaders_arcade_hit_ships(struct arena *arena, struct body body);

/* An alien that touches a ship is hit too. */
void invaders_arcade_ships_meet_alien(struct arena *arena, struct alien *alien);

/* The nearest ship is lost, protected or not. */
void invaders_arcade_suffer_landing(struct arena *arena, struct point at);
