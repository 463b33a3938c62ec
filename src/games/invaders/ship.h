/* The player's ship: steering it, losing it and getting it back; and its one shot. */
#pragma once

#include "rules.h"

static inline bool ship_is_alive(const struct ship *ship)
{
	return ship->exploding_ticks == 0;
}

static inline struct point ship_centre(const struct ship *ship)
{
	return (struct point){ship->x, SHIP_Y * PIXEL};
}

static inline int ship_clamp_x(int x)
{
	return clamp_int(x, SHIP_WIDTH / 2 * PIXEL, (FIELD_WIDTH - SHIP_WIDTH / 2) * PIXEL);
}

void invaders_ship_steer(struct arena *arena, uint8_t controls);

/* One tick of its explosion, after the last of which it is back at the start. */
void invaders_ship_tick_dying(struct arena *arena);

/* An invader that touches the ship dies with it. A protected ship is not touched. */
void invaders_ship_meet_swarm(struct arena *arena);

/* Whether a bomb at this place ends on the ship, which dies of it unless it is protected. */
bool invaders_ship_stops_bomb(struct arena *arena, struct point at);

void invaders_shot_fire(struct arena *arena);
void invaders_shot_fly(struct arena *arena);

/* Spends the shot, if there is one, on whatever it touches now. */
void invaders_shot_strike(struct arena *arena);
