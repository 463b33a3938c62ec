#include "bombs.h"

#include "fever.h"
#include "shields.h"
#include "ships.h"
#include "shots.h"
#include "waves.h"

enum {
	FAN_GAP = 52 * PIXEL, /* between neighbours, when they get to the ground */
	WAVY_FAN_GAP = 80 * PIXEL,
	WAVY_PERIOD_TICKS = 48,
	SEEKER_STEERING = PIXEL_A_SECOND,
	SEEKER_MOST_DRIFT = 40 * PIXEL_A_SECOND,
	SEEKER_COMMITS_AT = 50 * PIXEL, /* above the ship */
	CLUSTER_BURSTS_AT = 85 * PIXEL,
	CLUSTER_LEAST_TICKS = 15,
	CLUSTER_PIECES = 3,
	WIND_SPEED = 30 * PIXEL_A_SECOND,
	WIND_PERIOD_TICKS = 12 * SECOND,
};

/* In percent of the wave's bomb speed. */
static const int speeds[] = {
	[BOMB_PLAIN] = 100,  [BOMB_AIMED] = 110, [BOMB_WAVY] = 80, [BOMB_FIRE] = 90,
	[BOMB_CLUSTER] = 70, [BOMB_SEEKER] = 70, [BOMB_LANCE] = 0,
};

static void add_bomb(struct invaders_arcade *game, enum bomb_kind kind, struct point at,
                     struct point velocity)
{
	for (int i = 0; i < MAX_BOMBS; i++) {
		if (game->bombs[i].kind == BOMB_NONE) {
			game->bombs[i] =
				(struct bomb){kind, game->next_serial++, at, .velocity = velocity};
			return;
		}
	}
}

void invaders_arcade_drop_bombs(struct arena *arena, enum bomb_kind kind, struct point at,
                                int count)
{
	struct invaders_arcade *game = arena->game;
	int speed = invaders_arcade_pace(game).bomb_speed * speeds[kind] / 100;
	int ticks = max_int((ship_y(game) - at.y) / max_int(speed, 1), 1);
	int aim = kind == BOMB_AIMED ? invaders_arcade_nearest_ship_x(game, at.x) - at.x : 0;
	int gap = kind == BOMB_WAVY ? WAVY_FAN_GAP : FAN_GAP;

	if (game->twist == TWIST_WIND && kind != BOMB_AIMED)
		aim = ticks * invaders_arcade_sine(angle_at(game->wave_ticks, WIND_PERIOD_TICKS),
		                                   WIND_SPEED);
	for (int i = 0; i < count; i++) {
		int drift = (aim + (2 * i + 1 - count) * gap / 2) / ticks;

		add_bomb(game, kind, at, (struct point){clamp_int(drift, -speed, speed), speed});
	}
	arena_emit(arena, EVENT_BOMB_DROPPED, at, (int)kind);
}

void invaders_arcade_burst_bomb(struct arena *arena, struct bomb *bomb)
{
	bomb->kind = BOMB_NONE;
	arena_emit(arena, EVENT_BOMB_BURST, bomb->at, 0);
}

static void meet_ships(struct arena *arena, struct bomb *bomb)
{
	if (bomb->kind == BOMB_NONE || bomb_is_warning(bomb) ||
	    bomb->at.y <= landing_y(arena->game) - LANCE_HEIGHT * PIXEL)
		return;
	if (invaders_arcade_hit_ships(arena, bomb_body(arena, bomb)))
		invaders_arcade_burst_bomb(arena, bomb);
	else
		invaders_arcade_graze(arena, bomb, bomb_body(arena, bomb));
}

static void reach_ground(struct arena *arena, struct bomb *bomb)
{
	if (bomb->kind != BOMB_FIRE) {
		invaders_arcade_burst_bomb(arena, bomb);
		return;
	}
	*bomb = (struct bomb){BOMB_FLAME, bomb->serial, .grazed = bomb->grazed,
	                      .at = {bomb->at.x, arena->game->ground - FLAME_HEIGHT * PIXEL / 2}};
	arena_emit(arena, EVENT_FIRE_STARTED, bomb->at, 0);
}

static int wavy_offset(int age_ticks)
{
	return invaders_arcade_sine(angle_at(age_ticks, WAVY_PERIOD_TICKS), WAVY_REACH);
}

/* Does what its kind does in this tick, and returns where it is to go. */
static struct point behave(struct arena *arena, struct bomb *bomb)
{
	struct invaders_arcade *game = arena->game;
	int height = ship_y(game) - bomb->at.y;
	struct point from = bomb->at;

	if (bomb->kind == BOMB_WAVY) {
		from.x += wavy_offset(bomb->age_ticks) - wavy_offset(bomb->age_ticks - 1);
	} else if (bomb->kind == BOMB_SEEKER && height > upright(game, SEEKER_COMMITS_AT)) {
		int wish =
			clamp_int((invaders_arcade_nearest_ship_x(game, from.x) - from.x) / SECOND,
		                  -SEEKER_MOST_DRIFT, SEEKER_MOST_DRIFT);

		bomb->velocity.x +=
			clamp_int(wish - bomb->velocity.x, -SEEKER_STEERING, SEEKER_STEERING);
	} else if (bomb->kind == BOMB_CLUSTER && height < upright(game, CLUSTER_BURSTS_AT) &&
	           bomb->age_ticks >= CLUSTER_LEAST_TICKS) {
		invaders_arcade_drop_bombs(arena, BOMB_PLAIN, from, CLUSTER_PIECES);
		invaders_arcade_burst_bomb(arena, bomb);
	} else if (bomb->kind == BOMB_LANCE && bomb->age_ticks == LANCE_WARNING_TICKS) {
		bomb->velocity.y = upright(game, LANCE_SPEED);
		arena_emit(arena, EVENT_LANCE_THROWN, from, 0);
	} else if (bomb->kind == BOMB_FLAME && bomb->age_ticks == FLAME_TICKS) {
		bomb->kind = BOMB_NONE;
	}
	return point_add(from, bomb->velocity);
}

static void move_bomb(struct arena *arena, struct bomb *bomb)
{
	bomb->age_ticks++;

	struct point to = behave(arena, bomb);

	for (bool more = !bomb_is_warning(bomb); more && bomb->kind != BOMB_NONE;) {
		more = sweep_step(&bomb->at, to);
		if (bomb->kind == BOMB_LANCE)
			invaders_arcade_crush_shields(arena, bomb_body(arena, bomb));
		else if (invaders_arcade_hit_shields(arena, bomb_body(arena, bomb)))
			bomb->kind = BOMB_NONE;
		invaders_arcade_shots_meet_bomb(arena, bomb);
		meet_ships(arena, bomb);
		if (bomb->kind != BOMB_NONE && bomb->at.y + BOMB_REACH >= arena->game->ground) {
			reach_ground(arena, bomb);
			return;
		}
	}
}

void invaders_arcade_move_bombs(struct arena *arena)
{
	for (int i = 0; i < MAX_BOMBS; i++)
		if (arena->game->bombs[i].kind != BOMB_NONE)
			move_bomb(arena, &arena->game->bombs[i]);
}

void invaders_arcade_bombs_meet_ships(struct arena *arena)
{
	for (int i = 0; i < MAX_BOMBS; i++)
		meet_ships(arena, &arena->game->bombs[i]);
}

void invaders_arcade_clear_bombs(struct arena *arena)
{
	for (int i = 0; i < MAX_BOMBS; i++)
		arena->game->bombs[i].kind = BOMB_NONE;
}
