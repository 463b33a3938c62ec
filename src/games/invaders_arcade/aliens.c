/* The aliens' flights: in, in formation, at the ship and back. */
#include "aliens.h"

#include "shields.h"
#include "ships.h"
#include "shots.h"

enum {
	JOINING_TICKS = 110,
	PASSING_TICKS = 250,
	WALL = 7 * PIXEL,
	GRAVITY = 4 * PIXEL_A_SECOND,
	SINKING_SPEED = 42 * PIXEL_A_SECOND,
	DIVE_STEERING = 3 * PIXEL_A_SECOND,
	DIVE_MOST_DRIFT = 70 * PIXEL_A_SECOND,
	DIVE_COMMITS_AT = 75 * PIXEL, /* above the ship, so that it can be dodged */
	FRANTIC_SPEED = 105 * PIXEL_A_SECOND,
	FRANTIC_SINKING_SPEED = 9 * PIXEL_A_SECOND,
};

const struct alien *invaders_arcade_guard_of(const struct invaders_arcade *game,
                                             const struct alien *alien)
{
	if (alien->guard == 0 || alien->flight != FLIGHT_FORMATION ||
	    game->aliens[alien->guard - 1].flight != FLIGHT_FORMATION)
		return NULL;
	return &game->aliens[alien->guard - 1];
}

int invaders_arcade_count_aliens(const struct invaders_arcade *game)
{
	int count = 0;

	for (int i = 0; i < MAX_ALIENS; i++)
		count += game->aliens[i].flight != FLIGHT_NONE;
	return count;
}

void invaders_arcade_recall_alien(const struct invaders_arcade *game, struct alien *alien)
{
	alien->flight = FLIGHT_JOINING;
	alien->ticks = alien->charge_ticks = 0;
	alien->curve[0] = alien->at;
	alien->curve[1] = (struct point){alien->at.x, alien->at.y - game->ground / 2};
	alien->curve[2] = (struct point){alien->at.x, 0};
}

static void bounce_off_walls(const struct invaders_arcade *game, struct alien *alien)
{
	if (alien->at.x < WALL)
		alien->velocity.x = abs(alien->velocity.x);
	else if (alien->at.x > game->width - WALL)
		alien->velocity.x = -abs(alien->velocity.x);
}

static void steer_dive(const struct invaders_arcade *game, struct alien *alien)
{
	struct point *velocity = &alien->velocity;
	int gap = invaders_arcade_nearest_ship_x(game, alien->at.x) - alien->at.x;
	int wish = clamp_int(gap / (SECOND * 2 / 3), -DIVE_MOST_DRIFT, DIVE_MOST_DRIFT);

	velocity->y = min_int(velocity->y + upright(game, GRAVITY),
	                      invaders_arcade_pace(game).bomb_speed);
	if (alien->at.y < ship_y(game) - upright(game, DIVE_COMMITS_AT))
		velocity->x += clamp_int(wish - velocity->x, -DIVE_STEERING, DIVE_STEERING);
}

static struct point next_position(const struct invaders_arcade *game, struct alien *alien)
{
	switch (alien->flight) {
	case FLIGHT_JOINING:
		alien->curve[CURVE_POINTS - 1] = invaders_arcade_place_of(game, alien);
		return invaders_arcade_curve(alien->curve, alien->ticks, JOINING_TICKS);
	case FLIGHT_PASSING:
		return invaders_arcade_curve(alien->curve, alien->ticks, PASSING_TICKS);
	case FLIGHT_DIVING:
		steer_dive(game, alien);
		break;
	case FLIGHT_SINKING:
		alien->velocity.y =
			min_int(alien->velocity.y + GRAVITY / 2, upright(game, SINKING_SPEED));
		break;
	case FLIGHT_FRANTIC:
		alien->velocity = (struct point){
			alien->velocity.x < 0 ? -FRANTIC_SPEED : FRANTIC_SPEED,
			game->ceasefire_ticks > 0 ? 0 : upright(game, FRANTIC_SINKING_SPEED)};
		break;
	default:
		return invaders_arcade_place_of(game, alien);
	}
	bounce_off_walls(game, alien);
	return point_add(alien->at, alien->velocity);
}

static void sweep(struct arena *arena, struct alien *alien, struct point to)
{
	alien->velocity = point_subtract(to, alien->at);
	for (bool more = true; more && alien_is_present(alien);) {
		more = sweep_step(&alien->at, to);
		invaders_arcade_shots_meet_alien(arena, alien);
		if (alien->species == SPECIES_MOTH ||
		    alien->at.y < shields_top(arena->game) - 16 * PIXEL)
			continue;
		invaders_arcade_crush_shields(arena, alien_body(arena, alien));
		invaders_arcade_ships_meet_alien(arena, alien);
	}
}

void invaders_arcade_regroup(struct invaders_arcade *game)
{
	invaders_arcade_reset_formation(game);
	for (int i = 0; i < MAX_ALIENS; i++)
		if (alien_is_present(&game->aliens[i]) && game->aliens[i].flight != FLIGHT_SINKING)
			invaders_arcade_recall_alien(game, &game->aliens[i]);
}

static void end_flight_if_due(struct arena *arena, struct alien *alien)
{
	const struct invaders_arcade *game = arena->game;

	switch (alien->flight) {
	case FLIGHT_JOINING:
		if (alien->ticks == JOINING_TICKS)
			alien->flight = FLIGHT_FORMATION;
		break;
	case FLIGHT_PASSING:
		if (alien->ticks == PASSING_TICKS)
			alien->flight = FLIGHT_NONE;
		break;
	case FLIGHT_DIVING:
		if (alien->at.y >= ship_y(game))
			invaders_arcade_recall_alien(game, alien);
		break;
	case FLIGHT_SINKING:
		if (alien->at.y >= ship_y(game)) {
			alien->flight = FLIGHT_NONE;
			arena_emit(arena, EVENT_BOMB_BURST, alien->at, 0);
		}
		break;
	case FLIGHT_FORMATION:
	case FLIGHT_FRANTIC:
		if (alien->at.y + ALIEN_REACH >= landing_y(game)) {
			invaders_arcade_suffer_landing(arena, alien->at);
			invaders_arcade_regroup(arena->game);
		}
		break;
	default:
		break;
	}
}

void invaders_arcade_move_aliens(struct arena *arena)
{
	struct invaders_arcade *game = arena->game;

	for (int i = 0; i < MAX_ALIENS; i++) {
		struct alien *alien = &game->aliens[i];

		if (alien->flight == FLIGHT_NONE || ++alien->ticks < 0)
			continue;
		if (alien->flight == FLIGHT_WAITING)
			alien->flight =
				alien->species == SPECIES_MOTH ? FLIGHT_PASSING : FLIGHT_JOINING;
		sweep(arena, alien, next_position(game, alien));
		end_flight_if_due(arena, alien);
	}
}
