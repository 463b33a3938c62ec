#include "boss.h"

#include "aliens.h"
#include "bombs.h"
#include "saucer.h"
#include "score.h"
#include "shields.h"
#include "ships.h"
#include "shots.h"

enum {
	START_Y = -90 * PIXEL,
	HOME_Y = 44 * PIXEL,
	ARRIVING_SPEED = 55 * PIXEL_A_SECOND,
	RETREATING_SPEED = 90 * PIXEL_A_SECOND,
	SWAY_MARGIN = 60 * PIXEL,
	BOB_TICKS = 3 * SECOND,
	HEALTH_PER_LAP = 4,
	HEALTH_PER_ACT = 6,
	STUNNED_TICKS = 16, /* so that no weapon ends a fight at once */
	BITE_POINTS = 5,
	PAID_BITES = 60, /* in a campaign, since a hull may grow back */
	GUN_POINTS = 100,
	CORE_POINTS = 20,
	PIXELS_TO_A_POINT = 4,
	LEAST_PIECE = 24, /* pixels that must fall for it to score */
	BREAKING_GAP_TICKS = 5,
};

bool invaders_arcade_gun_works(const struct boss *boss, int gun)
{
	const struct point *guns = design_of(boss)->guns;

	return gun == FROM_CORE || invaders_hull_get(&boss->hull, guns[gun].x, guns[gun].y);
}

void invaders_arcade_spawn_boss(struct invaders_arcade *game, const struct game_masks *masks)
{
	struct boss *boss = &game->boss;

	*boss = (struct boss){
		.phase = BOSS_ARRIVING,
		.design = invaders_arcade_wave(game)->boss,
		.at = {game->width / 2, START_Y},
		.attack_ticks = SECOND / 2,
	};

	int more = game->campaign.on ? HEALTH_PER_ACT * act_of(game->wave) + 2
	                             : HEALTH_PER_LAP * laps_done(game);

	boss->full_health = (design_of(boss)->health + more) * game->seats;
	boss->health = boss->full_health;
	invaders_hull_init(&boss->hull, masks->of[design_of(boss)->hull]);
}

static bool can_be_hit(const struct boss *boss)
{
	return boss->phase != BOSS_ABSENT && boss->phase != BOSS_DYING;
}

/* Returns how many pixels fell away besides the crater. */
static int bite(struct arena *arena, struct point at)
{
	struct boss *boss = &arena->game->boss;
	int frame = rng_range(&arena->game->rng, 0, CRATER_FRAMES - 1);

	invaders_hull_bite(&boss->hull, &arena->masks->of[SPRITE_BITE][frame], at);

	int shed = invaders_hull_shed(&boss->hull);

	if (shed >= LEAST_PIECE)
		arena_emit(arena, EVENT_HULL_SEVERED, units_of(point_add(hull_corner(boss), at)),
		           shed);
	return shed;
}

/* The first and third guns to go leave a weapon. One that grows back earns nothing more. */
static void score_guns(struct arena *arena)
{
	struct boss *boss = &arena->game->boss;

	for (int gun = 0; gun < GUN_COUNT; gun++) {
		if (invaders_arcade_gun_works(boss, gun) || boss->guns_scored >> gun & 1)
			continue;
		boss->guns_scored |= 1u << gun;
		arena_emit(arena, EVENT_GUN_DESTROYED, gun_centre(boss, gun), 0);
		invaders_arcade_award(arena, gun_centre(boss, gun), GUN_POINTS);
		if (__builtin_popcount(boss->guns_scored) % 2 == 1)
			invaders_arcade_drop_capsule(arena->game, gun_centre(boss, gun));
	}
}

bool invaders_arcade_hit_hull(struct arena *arena, struct body shot)
{
	struct invaders_arcade *game = arena->game;
	struct boss *boss = &game->boss;
	struct point contact;

	shot.corner = point_subtract(shot.corner, hull_corner(boss));
	if (!can_be_hit(boss) || !invaders_hull_contact(&boss->hull, shot, &contact))
		return false;

	struct point at = units_of(point_add(hull_corner(boss), contact));
	int shed = bite(arena, contact);

	arena_emit(arena, EVENT_HULL_BITTEN, at, 0);
	if (!game->campaign.on || boss->bites++ < PAID_BITES) {
		game->score += BITE_POINTS * game->multiplier * fever_factor(&game->campaign);
		if (shed >= LEAST_PIECE)
			invaders_arcade_award(arena, at, shed / PIXELS_TO_A_POINT);
	}
	score_guns(arena);
	return true;
}

bool invaders_arcade_hit_core(struct arena *arena, struct body shot)
{
	struct invaders_arcade *game = arena->game;
	struct boss *boss = &game->boss;
	struct point core = gun_centre(boss, FROM_CORE);

	if (!can_be_hit(boss) ||
	    !bodies_touch(sprite_body(arena, SPRITE_CORE, core_frame(game), core), shot))
		return false;
	if (boss->stunned_ticks > 0)
		return true;
	boss->stunned_ticks = STUNNED_TICKS / game->seats;
	arena_emit(arena, EVENT_CORE_HIT, core, 0);
	game->score += CORE_POINTS * game->multiplier * fever_factor(&game->campaign);
	if (--boss->health == 0) {
		boss->phase = BOSS_DYING;
		boss->ticks = 0;
		boss->velocity = (struct point){0, 0};
		invaders_arcade_clear_bombs(arena);
		for (int i = 0; i < MAX_ALIENS; i++)
			game->aliens[i].flight = FLIGHT_NONE;
	} else if (design_of(boss)->moults && boss->health % (boss->full_health / 3) == 0) {
		invaders_hull_init(&boss->hull, arena->masks->of[design_of(boss)->hull]);
		arena_emit(arena, EVENT_HULL_REGROWN, core, 0);
	}
	return true;
}

static void break_up(struct arena *arena)
{
	struct invaders_arcade *game = arena->game;
	struct boss *boss = &game->boss;
	struct point core = gun_centre(boss, FROM_CORE);

	if (++boss->ticks == BOSS_DYING_TICKS) {
		boss->phase = BOSS_ABSENT;
		game->bosses_killed++;
		game->lives = min_int(game->lives + 1, GAME_MAX_LIVES);
		arena_emit(arena, EVENT_BOSS_KILLED, core, 0);
		arena_emit(arena, EVENT_EXTRA_LIFE, ship_centre(game, 0), 0);
		invaders_arcade_award(arena, core, BOSS_POINTS * game->bosses_killed);
	} else if (boss->ticks % BREAKING_GAP_TICKS == 1) {
		struct point at;

		at.x = rng_range(&game->rng, HULL_WIDTH / 8, HULL_WIDTH * 7 / 8);
		at.y = rng_range(&game->rng, HULL_HEIGHT / 4, HULL_HEIGHT * 3 / 4);
		bite(arena, at);
		arena_emit(arena, EVENT_BOSS_BREAKING, units_of(point_add(hull_corner(boss), at)),
		           0);
	}
}

/* The more the core is hurt, the sooner the next attack comes. */
static void attack(struct arena *arena)
{
	struct invaders_arcade *game = arena->game;
	struct boss *boss = &game->boss;
	const struct boss_attack *attack = &design_of(boss)->pattern[boss->attack];
	/* A boss throws several bombs at a time, so it gains on the swarm's pace more slowly. */
	int beat = (2 * invaders_arcade_pace(game).bomb_interval_ticks + SECOND) / 3;
	int pause = beat * attack->pause_percent / 100;

	if (game->ceasefire_ticks > 0 || --boss->attack_ticks > 0)
		return;
	if (attack->bomb == BOMB_NONE)
		invaders_arcade_spawn_fry(game, gun_centre(boss, attack->gun));
	else if (invaders_arcade_gun_works(boss, attack->gun))
		invaders_arcade_drop_bombs(arena, attack->bomb, gun_centre(boss, attack->gun),
		                           attack->count);
	else
		pause /= 2;
	boss->attack_ticks = pause - pause * wounds_percent(boss) / 400;
	boss->attack = (boss->attack + 1) % PATTERN_LENGTH;
}

/* It sways faster as it is hurt, so that a tunnel to the core is ever harder to hit. */
static struct point steer(struct invaders_arcade *game)
{
	struct boss *boss = &game->boss;
	const struct boss_design *design = design_of(boss);
	int turn = TURN / design->sway_ticks;
	int bob = design->bob * PIXEL;
	struct point velocity;

	boss->sway_angle = (boss->sway_angle + turn + turn * wounds_percent(boss) / 200) % TURN;
	velocity.x = game->width / 2 +
	             invaders_arcade_sine(boss->sway_angle, game->width / 2 - SWAY_MARGIN) -
	             boss->at.x;
	velocity.y = invaders_arcade_sine(angle_at(boss->ticks, BOB_TICKS), bob) -
	             invaders_arcade_sine(angle_at(boss->ticks + 1, BOB_TICKS), bob);
	if (boss->phase == BOSS_ARRIVING)
		velocity.y = ARRIVING_SPEED;
	else if (boss->phase == BOSS_RETREATING)
		velocity.y = -upright(game, RETREATING_SPEED);
	else if (game->ceasefire_ticks == 0)
		velocity.y += invaders_arcade_pace(game).sink_speed / 2;
	return velocity;
}

static void move(struct arena *arena)
{
	struct boss *boss = &arena->game->boss;

	boss->velocity = steer(arena->game);
	tick_down(&boss->stunned_ticks);

	struct point to = point_add(boss->at, boss->velocity);

	for (bool more = true; more && can_be_hit(boss);) {
		more = sweep_step(&boss->at, to);
		invaders_arcade_shots_meet_craft(arena);
		for (int i = 0; i < HULL_TILES; i++)
			invaders_arcade_crush_shields(
				arena, (struct body){&boss->hull.tiles[i],
			                             point_add(hull_corner(boss), tile_corner(i))});
	}
}

static void fight(struct arena *arena)
{
	struct boss *boss = &arena->game->boss;
	const struct boss_design *design = design_of(boss);

	boss->ticks++;
	attack(arena);
	if (design->heal_ticks > 0 && boss->ticks % design->heal_ticks == 0)
		invaders_hull_heal(&boss->hull, arena->masks->of[design->hull]);
	if (boss->at.y + HULL_HEIGHT * PIXEL / 2 >= landing_y(arena->game)) {
		invaders_arcade_suffer_landing(arena,
		                               (struct point){boss->at.x, landing_y(arena->game)});
		boss->phase = BOSS_RETREATING;
	}
}

void invaders_arcade_tick_boss(struct arena *arena)
{
	struct boss *boss = &arena->game->boss;
	int home_y = upright(arena->game, HOME_Y);

	if (can_be_hit(boss))
		move(arena);
	if (boss->phase == BOSS_DYING)
		break_up(arena);
	else if (boss->phase == BOSS_FIGHTING)
		fight(arena);
	else if ((boss->phase == BOSS_ARRIVING && boss->at.y >= home_y) ||
	         (boss->phase == BOSS_RETREATING && boss->at.y <= home_y))
		boss->phase = BOSS_FIGHTING;
}
