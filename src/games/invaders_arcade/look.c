/* The arcade modes as the simulated player sees them, and as `make playtest` measures them. */
#include "aliens.h"
#include "bombs.h"
#include "boss.h"
#include "rules.h"
#include "saucer.h"
#include "shields.h"
#include "ships.h"
#include "shots.h"
#include "sight.h"

enum {
	SAUCER_TAG = MAX_ALIENS,
	CORE_TAG,
	TAGS_IN_A_WAVE,
	SAUCER_APPEAL = 50 * PIXEL,
	CORE_APPEAL = 80 * PIXEL,
	NEAR_LANDING = 50 * PIXEL,
	LANCE_DOUBT_TICKS = 12, /* either way, about when it will strike */
};

static bool is_on_screen(const struct invaders_arcade *game, struct point at)
{
	return at.x > 0 && at.x < game->width && at.y > 0;
}

static void look_at_aliens(const struct invaders_arcade *game, struct sight *sight)
{
	for (int i = 0; i < MAX_ALIENS; i++) {
		const struct alien *alien = &game->aliens[i];

		if (!alien_is_present(alien) || !is_on_screen(game, alien->at))
			continue;

		struct seen seen = {-1 - i - game->wave * TAGS_IN_A_WAVE, alien->at,
		                    alien->velocity, .reach = {ALIEN_REACH, ALIEN_REACH}};

		if (alien->flight == FLIGHT_DIVING || alien->flight == FLIGHT_SINKING)
			sight_add_threat(sight, seen);
		if (!alien_is_faded(game, alien) && !invaders_arcade_guard_of(game, alien))
			sight_add_target(sight, seen);
	}
}

/* Makes a threat stay in the ship's row for some ticks more. */
static void linger(struct seen *threat, int ticks)
{
	threat->at.y -= threat->velocity.y * ticks / 2;
	threat->reach.y += threat->velocity.y * ticks / 2;
}

/* A player soon learns that fire goes on burning, and that a lance follows its line. */
static void look_at_bomb(const struct invaders_arcade *game, const struct bomb *bomb,
                         struct sight *sight)
{
	struct seen seen = {bomb->serial, bomb->at, bomb->velocity,
	                    .reach = {BOMB_REACH, BOMB_REACH}};

	if (bomb->kind == BOMB_WAVY)
		seen.reach.x += WAVY_REACH;
	if (bomb->kind == BOMB_FIRE || bomb->kind == BOMB_FLAME)
		seen.reach.x = (FLAME_WIDTH - 4) * PIXEL / 2;
	if (bomb->kind == BOMB_FIRE)
		linger(&seen, SECOND / 2);
	if (bomb->kind == BOMB_LANCE) {
		seen.velocity.y = upright(game, LANCE_SPEED);
		seen.at.y -= seen.velocity.y * max_int(LANCE_WARNING_TICKS - bomb->age_ticks, 0);
		seen.reach.y = seen.velocity.y * LANCE_DOUBT_TICKS;
	}
	sight_add_threat(sight, seen);
}

static void look_at_craft(const struct invaders_arcade *game, struct sight *sight)
{
	const struct boss *boss = &game->boss;
	struct point core = gun_centre(boss, FROM_CORE);

	if (game->saucer.heading != 0 && is_on_screen(game, game->saucer.at))
		sight_add_target(sight, (struct seen){SAUCER_TAG,
		                                      game->saucer.at,
		                                      game->saucer.velocity,
		                                      {10 * PIXEL, 4 * PIXEL},
		                                      .appeal = SAUCER_APPEAL});
	/* Any shot at the middle of the hull does some good. */
	if (boss->phase != BOSS_ABSENT && boss->phase != BOSS_DYING && is_on_screen(game, core))
		sight_add_target(sight,
		                 (struct seen){CORE_TAG,
		                               core,
		                               boss->velocity,
		                               {HULL_WIDTH * PIXEL / 4, CORE_SIZE * PIXEL / 2},
		                               CORE_APPEAL,
		                               true});
	for (int i = 0; i < MAX_CAPSULES && !sight->has_prize; i++) {
		sight->has_prize = game->capsules[i].weapon != WEAPON_CANNON;
		sight->prize = (struct seen){.at = game->capsules[i].at,
		                             .velocity = {0, upright(game, CAPSULE_SPEED)}};
	}
}

static void look(const void *state, void *memory)
{
	const struct invaders_arcade *game = state;
	struct arcade_sight *whole = memory;
	struct sight *sight = &whole->field;

	whole->wave = game->wave;
	whole->lives = game->lives;
	whole->at_fork = game->campaign.fork_ticks > 0;
	whole->way = game->campaign.way;
	whole->lives_are_free = game->campaign.warm_up_ticks > 0;
	whole->fever = game->campaign.fever_ticks > 0;
	sight->width = game->width;
	sight->ship_y = ship_y(game);
	sight->ship_speed = ship_speed(game);
	sight->shot_speed = upright(game, SHOT_SPEED);
	sight->most_shots = CANNON_MOST_SHOTS;
	for (int seat = 0; seat < game->seats; seat++) {
		const struct ship *ship = &game->ships[seat];

		sight->ships[seat] = (struct seen_ship){ship->alive, ship->x,
		                                        invaders_arcade_count_shots(game, seat),
		                                        weapon_of(game, seat) != WEAPON_CANNON};
	}

	for (int i = 0; i < shield_count(game); i++)
		invaders_sight_add_shield(sight, invaders_arcade_shield_body(game, i));
	look_at_aliens(game, sight);
	whole->invader_count = sight->target_count;
	look_at_craft(game, sight);
	for (int i = 0; i < sight->target_count; i++)
		whole->landing_is_near |=
			sight->targets[i].tag != SAUCER_TAG &&
			sight->targets[i].at.y >
				ship_y(game) - upright(game, NEAR_LANDING) -
					sight->targets[i].tough * HULL_HEIGHT * PIXEL / 2;
	for (int i = 0; i < MAX_BOMBS; i++)
		if (game->bombs[i].kind != BOMB_NONE)
			look_at_bomb(game, &game->bombs[i], sight);
}

/* Whether a bomb would come down within a ship's width of this one, if neither turned. */
static bool is_threatened(const struct invaders_arcade *game, const struct ship *ship)
{
	for (const struct bomb *bomb = game->bombs; bomb < game->bombs + MAX_BOMBS; bomb++) {
		if (bomb->kind == BOMB_NONE)
			continue;

		int ticks = (ship_y(game) - bomb->at.y) / max_int(bomb->velocity.y, PIXEL / 2);

		if (abs(bomb->at.x + bomb->velocity.x * ticks - ship->x) <= SHIP_WIDTH * PIXEL)
			return true;
	}
	return false;
}

static struct game_probe probe(const void *state, int seat)
{
	const struct invaders_arcade *game = state;
	const struct ship *ship = &game->ships[seat];
	bool threatened = is_threatened(game, ship);

	return (struct game_probe){
		.x = ship->x / PIXEL,
		.in_control = ship->alive && !campaign_is_between(&game->campaign),
		.vulnerable = ship->alive && ship->protected_ticks == 0,
		.threatened = threatened,
		.dying = !ship->alive,
		.measures = {threatened, game->multiplier > 1, ship->weapon != WEAPON_CANNON,
	                     game->campaign.fever_ticks > 0},
	};
}

static const struct player_fork forks[FORK_COUNT] = {
	{5, {"wingman", "piercing"}},
	{9, {"flak", "thrusters"}},
	{13, {"barrier", "arsenal"}},
};

const struct game_player invaders_arcade_player = {
	.sight_size = sizeof(struct arcade_sight),
	.look = look,
	.memory_size = sizeof(struct player_memory),
	.decide = invaders_arcade_decide,
	.probe = probe,
	.measures = {"A bomb is coming at the ship", "The multiplier is above 1", "Has a weapon",
                     "In a fever"},
	.styles = invaders_arcade_styles,
	.style_count = ARRAY_LEN(invaders_arcade_styles),
	.forks = forks,
	.fork_count = FORK_COUNT,
};
