#include "shots.h"

#include "aliens.h"
#include "bombs.h"
#include "boss.h"
#include "saucer.h"
#include "score.h"
#include "shields.h"

enum {
	TAP_ADVANTAGE_TICKS = 10,
	SPREAD_SPEED = 65 * PIXEL_A_SECOND,
	DRILL_MOST_BITES = 2,
	FEVER_RELOAD_TICKS = 9,
	WINGMAN_RELOAD_TICKS = 50,
	SHOT_REACH = 18 * PIXEL, /* beyond which it cannot touch an alien or its bubble */
};

static const int reload_ticks[WEAPON_COUNT] = {20, 7, 16, 16};

int invaders_arcade_count_shots(const struct invaders_arcade *game, int seat)
{
	int count = 0;

	for (int i = 0; i < MAX_SHOTS; i++)
		count += game->shots[i].flying && game->shots[i].seat == seat &&
		         !game->shots[i].escort;
	return count;
}

static void launch(struct invaders_arcade *game, int seat, int drift, bool escort)
{
	for (int i = 0; i < MAX_SHOTS; i++) {
		if (game->shots[i].flying)
			continue;
		game->shots[i] = (struct shot){
			.flying = true,
			.seat = seat,
			.weapon = escort ? WEAPON_RAPID : weapon_of(game, seat),
			.at = {escort ? wingman_x(game, seat) : game->ships[seat].x, ship_y(game)},
			.velocity = {drift, -upright(game, SHOT_SPEED)},
			.escort = escort,
		};
		return;
	}
}

void invaders_arcade_pull_trigger(struct arena *arena, int seat, bool pulled)
{
	struct invaders_arcade *game = arena->game;
	struct ship *ship = &game->ships[seat];
	enum weapon weapon = weapon_of(game, seat);
	bool cannon = weapon == WEAPON_CANNON;
	int allowance = cannon && !ship->fire_held ? TAP_ADVANTAGE_TICKS : 0;

	if (has_upgrade(game, UPGRADE_WINGMAN) && game->wave_ticks % WINGMAN_RELOAD_TICKS == 0 &&
	    game->tally_ticks == 0)
		launch(game, seat, 0, true);
	tick_down(&ship->reload_ticks);
	ship->fire_held &= pulled;
	if (!pulled || ship->reload_ticks > allowance ||
	    (cannon && invaders_arcade_count_shots(game, seat) >= CANNON_MOST_SHOTS))
		return;

	launch(game, seat, 0, false);
	if (weapon == WEAPON_SPREAD) {
		launch(game, seat, -SPREAD_SPEED, false);
		launch(game, seat, SPREAD_SPEED, false);
	}
	ship->fire_held = true;
	ship->reload_ticks =
		game->campaign.fever_ticks > 0 ? FEVER_RELOAD_TICKS : reload_ticks[weapon];
	arena_emit(arena, EVENT_SHOT_FIRED, (struct point){ship->x, landing_y(game)}, (int)weapon);
}

static struct body shot_body(const struct arena *arena, const struct shot *shot)
{
	return sprite_body(arena, SPRITE_SHOT, (int)shot->weapon, shot->at);
}

static inline bool is_in_reach(const struct shot *shot, const struct alien *alien)
{
	return shot->flying && alien_is_present(alien) &&
	       points_within(shot->at, alien->at, SHOT_REACH);
}

static void strike_alien(struct arena *arena, struct shot *shot, struct alien *alien)
{
	struct body body = shot_body(arena, shot);
	bool drills = shot->weapon == WEAPON_DRILL;

	if (!drills && invaders_arcade_guard_of(arena->game, alien) &&
	    bodies_touch(body,
	                 sprite_body(arena, SPRITE_BUBBLE, bubble_frame(arena->game), alien->at))) {
		shot->flying = false;
		arena_emit(arena, EVENT_SHOT_DEFLECTED, shot->at, 0);
	} else if (bodies_touch(body, alien_body(arena, alien))) {
		invaders_arcade_hit_alien(arena, alien, true);
		invaders_arcade_count_hit(arena, shot);
		shot->flying = drills || (has_upgrade(arena->game, UPGRADE_PIERCING) &&
		                          !alien_is_present(alien) && shot->bites++ == 0);
	}
}

/* Flak bursts any bomb but a lance, and flies on. */
static void strike_bomb(struct arena *arena, const struct shot *shot, struct bomb *bomb)
{
	if (shot->flying && bomb->kind != BOMB_NONE && bomb->kind < BOMB_LANCE &&
	    points_within(shot->at, bomb->at, SHOT_REACH) &&
	    bodies_touch(shot_body(arena, shot), bomb_body(arena, bomb)))
		invaders_arcade_burst_bomb(arena, bomb);
}

/* The saucer and the boss. */
static void strike_craft(struct arena *arena, struct shot *shot)
{
	if (!shot->flying ||
	    (arena->game->boss.phase == BOSS_ABSENT && arena->game->saucer.heading == 0))
		return;

	struct body body = shot_body(arena, shot);

	if (invaders_arcade_hit_hull(arena, body)) {
		shot->flying = shot->weapon == WEAPON_DRILL && ++shot->bites < DRILL_MOST_BITES;
		invaders_arcade_count_bite(arena->game, shot);
	} else if (invaders_arcade_hit_core(arena, body) ||
	           invaders_arcade_hit_saucer(arena, body)) {
		shot->flying = false;
		invaders_arcade_count_hit(arena, shot);
	}
}

void invaders_arcade_shots_meet_alien(struct arena *arena, struct alien *alien)
{
	for (int i = 0; i < MAX_SHOTS; i++)
		if (is_in_reach(&arena->game->shots[i], alien))
			strike_alien(arena, &arena->game->shots[i], alien);
}

void invaders_arcade_shots_meet_bomb(struct arena *arena, struct bomb *bomb)
{
	for (int i = 0; i < MAX_SHOTS && has_upgrade(arena->game, UPGRADE_FLAK); i++)
		strike_bomb(arena, &arena->game->shots[i], bomb);
}

void invaders_arcade_shots_meet_craft(struct arena *arena)
{
	for (int i = 0; i < MAX_SHOTS; i++)
		strike_craft(arena, &arena->game->shots[i]);
}

/* Within this tick. Most shots cannot, which spares a search at every step. */
static bool could_reach_alien(const struct invaders_arcade *game, const struct shot *shot)
{
	int reach = SHOT_REACH + max_int(abs(shot->velocity.x), abs(shot->velocity.y));

	for (int i = 0; i < MAX_ALIENS; i++)
		if (alien_is_present(&game->aliens[i]) &&
		    points_within(shot->at, game->aliens[i].at, reach))
			return true;
	return false;
}

static void move_shot(struct arena *arena, struct shot *shot)
{
	struct invaders_arcade *game = arena->game;
	struct point to = point_add(shot->at, shot->velocity);
	bool near_alien = shot->flying && could_reach_alien(game, shot);

	for (bool more = true; more && shot->flying;) {
		more = sweep_step(&shot->at, to);
		/* A weapon's shots fly over the shields, which they would soon destroy. */
		if (shot->weapon == WEAPON_CANNON &&
		    invaders_arcade_hit_shields(arena, shot_body(arena, shot)))
			shot->flying = false;
		for (int i = 0; i < MAX_ALIENS && near_alien; i++)
			if (is_in_reach(shot, &game->aliens[i]))
				strike_alien(arena, shot, &game->aliens[i]);
		for (int i = 0; i < MAX_BOMBS && has_upgrade(game, UPGRADE_FLAK); i++)
			strike_bomb(arena, shot, &game->bombs[i]);
		strike_craft(arena, shot);
		if (shot->flying &&
		    (shot->at.y < 0 || shot->at.x < 0 || shot->at.x > game->width)) {
			shot->flying = false;
			invaders_arcade_count_miss(arena, shot);
		}
	}
}

void invaders_arcade_move_shots(struct arena *arena)
{
	for (int i = 0; i < MAX_SHOTS; i++)
		move_shot(arena, &arena->game->shots[i]);
}
