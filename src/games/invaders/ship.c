#include "ship.h"

#include <stdlib.h>

#include "bombs.h"
#include "swarm.h"

static struct body ship_body(const struct arena *arena)
{
	return body_at(arena->masks->of[SPRITE_SHIP], ship_centre(&arena->game->ship));
}

static void explode(struct arena *arena)
{
	struct invaders *game = arena->game;

	game->lives--;
	game->ship.exploding_ticks = EXPLOSION_TICKS;
	arena_emit(arena, EVENT_SHIP_KILLED, ship_centre(&game->ship), 0);
}

void invaders_ship_steer(struct arena *arena, uint8_t controls)
{
	struct ship *ship = &arena->game->ship;
	int heading = stick_heading(controls);
	int goal = ship_clamp_x(ship->x + heading * SHIP_SPEED);

	while (ship->x != goal && ship_is_alive(ship)) {
		ship->x += heading * min_int(abs(goal - ship->x), PIXEL);
		invaders_ship_meet_swarm(arena);
		invaders_bombs_meet_ship(arena);
	}
}

void invaders_ship_tick_dying(struct arena *arena)
{
	struct ship *ship = &arena->game->ship;

	if (--ship->exploding_ticks > 0)
		return;
	ship->x = SHIP_START_X * PIXEL;
	ship->protected_ticks = PROTECTION_TICKS;
	arena->game->turn_ended = true;
	arena_emit(arena, EVENT_SHIP_RETURNED, ship_centre(ship), 0);
}

void invaders_ship_meet_swarm(struct arena *arena)
{
	const struct ship *ship = &arena->game->ship;

	if (ship_is_alive(ship) && ship->protected_ticks == 0 &&
	    invaders_swarm_take_hit(arena, ship_body(arena)))
		explode(arena);
}

bool invaders_ship_stops_bomb(struct arena *arena, struct point at)
{
	const struct ship *ship = &arena->game->ship;

	if (!ship_is_alive(ship) ||
	    !bodies_touch(ship_body(arena), body_at(arena->masks->of[SPRITE_BOMB], at)))
		return false;
	if (ship->protected_ticks > 0)
		arena_emit(arena, EVENT_BOMB_DEFLECTED, at, 0);
	else
		explode(arena);
	return true;
}
