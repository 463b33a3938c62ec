#include "ships.h"

#include "aliens.h"
#include "bombs.h"
#include "shots.h"

enum {
	SHIP_REACH_PIXELS = 20, /* beyond which it cannot touch an alien */
};

static int count_ships(const struct invaders_arcade *game)
{
	return game->ships[0].alive + game->ships[1].alive;
}

int invaders_arcade_nearest_seat(const struct invaders_arcade *game, int x)
{
	const struct ship *ships = game->ships;

	if (ships[0].alive && ships[1].alive)
		return abs(ships[1].x - x) < abs(ships[0].x - x);
	if (ships[0].alive)
		return 0;
	return ships[1].alive ? 1 : -1;
}

int invaders_arcade_nearest_ship_x(const struct invaders_arcade *game, int x)
{
	int seat = invaders_arcade_nearest_seat(game, x);

	return seat < 0 ? x : game->ships[seat].x;
}

/* With no ship left in play, the attack is called off until the next has had time to settle. */
static void call_ceasefire(struct arena *arena)
{
	struct invaders_arcade *game = arena->game;

	game->ceasefire_ticks = ABSENT_TICKS + PROTECTED_TICKS;
	if (game->campaign.on) /* whose bombs fall faster */
		game->ceasefire_ticks += SECOND / 2;
	invaders_arcade_clear_bombs(arena);
	for (int i = 0; i < MAX_ALIENS; i++) {
		game->aliens[i].charge_ticks = 0;
		if (game->aliens[i].flight == FLIGHT_DIVING)
			invaders_arcade_recall_alien(game, &game->aliens[i]);
	}
}

static void explode(struct arena *arena, int seat)
{
	struct invaders_arcade *game = arena->game;

	campaign_die(&game->campaign);
	if (!game->campaign.forgiven)
		game->lives--;
	game->ships[seat] = (struct ship){.x = game->ships[seat].x, .absent_ticks = ABSENT_TICKS};
	game->chain = game->meter = 0;
	game->multiplier = 1;
	arena_emit(arena, EVENT_SHIP_KILLED, ship_centre(game, seat), seat);
	if (count_ships(game) == 0)
		call_ceasefire(arena);
}

static void break_barrier(struct arena *arena, int seat)
{
	arena->game->barrier = false;
	arena->game->ships[seat].protected_ticks = PROTECTED_TICKS / 2;
	arena_emit(arena, EVENT_BARRIER_BROKEN, ship_centre(arena->game, seat), seat);
}

bool invaders_arcade_hit_ships(struct arena *arena, struct body body)
{
	for (int seat = 0; seat < SEAT_COUNT; seat++) {
		const struct ship *ship = &arena->game->ships[seat];

		if (!ship->alive || !bodies_touch(ship_body(arena, seat), body))
			continue;
		if (ship->protected_ticks == 0 && arena->game->barrier)
			break_barrier(arena, seat);
		else if (ship->protected_ticks == 0)
			explode(arena, seat);
		return true;
	}
	return false;
}

void invaders_arcade_ships_meet_alien(struct arena *arena, struct alien *alien)
{
	if (alien_is_present(alien) &&
	    alien->at.y > ship_y(arena->game) - SHIP_REACH_PIXELS * PIXEL &&
	    invaders_arcade_hit_ships(arena, alien_body(arena, alien)))
		invaders_arcade_hit_alien(arena, alien, !arena->game->campaign.on);
}

void invaders_arcade_suffer_landing(struct arena *arena, struct point at)
{
	int seat = invaders_arcade_nearest_seat(arena->game, at.x);

	arena_emit(arena, EVENT_LANDED, at, 0);
	if (seat >= 0)
		explode(arena, seat);
}

static void steer(struct arena *arena, int seat, uint8_t controls)
{
	struct invaders_arcade *game = arena->game;
	struct ship *ship = &game->ships[seat];
	int heading = stick_heading(controls);
	int margin = SHIP_WIDTH * PIXEL / 2;
	int goal = clamp_int(ship->x + heading * ship_speed(game), margin, game->width - margin);

	ship->still_ticks = ship->x == goal ? ship->still_ticks + 1 : 0;
	while (ship->x != goal && ship->alive) {
		ship->x += clamp_int(goal - ship->x, -PIXEL, PIXEL);
		invaders_arcade_bombs_meet_ships(arena);
		for (int i = 0; i < MAX_ALIENS; i++)
			invaders_arcade_ships_meet_alien(arena, &game->aliens[i]);
	}
}

/* In Duo, a ship that finds no life to spare waits until one is won. */
static void await_return(struct arena *arena, int seat)
{
	struct invaders_arcade *game = arena->game;
	struct ship *ship = &game->ships[seat];

	tick_down(&ship->absent_ticks);
	if (ship->absent_ticks > 0 || game->lives <= count_ships(game))
		return;
	ship->alive = true;
	ship->protected_ticks = PROTECTED_TICKS;
	game->turn_ended = game->seats == 1 && !game->campaign.forgiven;
	arena_emit(arena, EVENT_SHIP_RETURNED, ship_centre(game, seat), seat);
}

void invaders_arcade_tick_ship(struct arena *arena, int seat, uint8_t controls)
{
	struct invaders_arcade *game = arena->game;
	struct ship *ship = &game->ships[seat];

	if (!ship->alive) {
		await_return(arena, seat);
		return;
	}
	tick_down(&ship->protected_ticks);
	if (ship->weapon_ticks > 0 && game->tally_ticks == 0 && --ship->weapon_ticks == 0) {
		ship->weapon = WEAPON_CANNON;
		arena_emit(arena, EVENT_WEAPON_SPENT, ship_centre(game, seat), 0);
	}
	steer(arena, seat, controls);
	if (ship->alive)
		invaders_arcade_pull_trigger(arena, seat, controls & CONTROL_FIRE);
}
