/* What the rest of the program may know of a game's state: its status, hash, things and stats. */
#include "aliens.h"
#include "coinop/base/hash.h"
#include "rules.h"
#include "score.h"
#include "shields.h"
#include "ships.h"

struct game_status invaders_arcade_status(const void *state)
{
	const struct invaders_arcade *game = state;
	bool completed = campaign_is_complete(&game->campaign);

	return (struct game_status){game->score,
	                            game->wave,
	                            game->lives,
	                            .over = game->lives == 0 || completed,
	                            .turn_ended = game->turn_ended,
	                            .completed = completed};
}

static void hash_players(uint64_t *hash, const struct invaders_arcade *game)
{
	for (const struct ship *ship = game->ships; ship < game->ships + game->seats; ship++)
		HASH_INTS(hash, ship->alive, ship->x, ship->absent_ticks, ship->protected_ticks,
		          ship->still_ticks, ship->reload_ticks, ship->fire_held, ship->weapon,
		          ship->weapon_ticks);
	for (const struct shot *shot = game->shots; shot < game->shots + MAX_SHOTS; shot++)
		HASH_INTS(hash, shot->flying, shot->seat, shot->weapon, shot->at.x, shot->at.y,
		          shot->velocity.x, shot->velocity.y, shot->bites);
	for (int i = 0; i < MAX_CAPSULES; i++)
		HASH_INTS(hash, game->capsules[i].weapon, game->capsules[i].at.x,
		          game->capsules[i].at.y);
	for (int i = 0; i < shield_count(game); i++)
		mask_hash(hash, &game->shields[i]);
}

static void hash_swarm(uint64_t *hash, const struct invaders_arcade *game)
{
	const struct formation *formation = &game->formation;

	HASH_INTS(hash, formation->at.x, formation->at.y, formation->heading, formation->drop_due,
	          formation->drop_left, formation->bomb_ticks, formation->dive_ticks,
	          formation->has_bombed);
	for (const struct alien *alien = game->aliens; alien < game->aliens + MAX_ALIENS; alien++) {
		HASH_INTS(hash, alien->flight, alien->species, alien->row, alien->column,
		          alien->guard, alien->at.x, alien->at.y, alien->velocity.x,
		          alien->velocity.y, alien->ticks, alien->charge_ticks);
		for (int i = 0; i < CURVE_POINTS; i++)
			HASH_INTS(hash, alien->curve[i].x, alien->curve[i].y);
	}
	for (const struct bomb *bomb = game->bombs; bomb < game->bombs + MAX_BOMBS; bomb++)
		HASH_INTS(hash, bomb->kind, bomb->serial, bomb->at.x, bomb->at.y, bomb->velocity.x,
		          bomb->velocity.y, bomb->age_ticks);
	for (int i = 0; i < MAX_SHOCKWAVES; i++)
		HASH_INTS(hash, game->shockwaves[i].at.x, game->shockwaves[i].at.y,
		          game->shockwaves[i].ticks_left);
}

static void hash_craft(uint64_t *hash, const struct saucer *saucer, const struct boss *boss)
{
	HASH_INTS(hash, saucer->heading, saucer->at.x, saucer->at.y, saucer->velocity.x,
	          saucer->velocity.y, saucer->due_ticks);
	HASH_INTS(hash, boss->phase, boss->design, boss->at.x, boss->at.y, boss->velocity.x,
	          boss->velocity.y, boss->ticks, boss->sway_angle, boss->stunned_ticks,
	          boss->health, boss->full_health, boss->attack, boss->attack_ticks,
	          boss->guns_scored);
	for (int i = 0; i < HULL_TILES; i++)
		mask_hash(hash, &boss->hull.tiles[i]);
}

/* What rules 2 added stays out of the hash of a game of rules 1. */
static void hash_rules_2(uint64_t *hash, const struct invaders_arcade *game)
{
	campaign_hash(hash, &game->campaign);
	HASH_INTS(hash, game->twist, game->barrier, game->saucer.visits, game->boss.bites);
	for (int i = 0; i < MAX_SHOTS; i++)
		hash_int(hash, game->shots[i].escort);
	for (int i = 0; i < MAX_ALIENS; i++)
		hash_int(hash, game->aliens[i].wounds);
	for (int i = 0; i < MAX_BOMBS; i++)
		hash_int(hash, game->bombs[i].grazed);
}

uint64_t invaders_arcade_hash(const void *state)
{
	const struct invaders_arcade *game = state;
	uint64_t hash = HASH_START;

	HASH_INTS(&hash, game->difficulty, game->layout, game->seats, (int64_t)game->rng.state,
	          game->score, game->wave, game->lives, game->turn_ended);
	HASH_INTS(&hash, game->multiplier, game->meter, game->chain, game->best_chain, game->kills,
	          game->bosses_killed, game->in_game.shots, game->in_game.hits, game->in_wave.shots,
	          game->in_wave.hits);
	HASH_INTS(&hash, game->rescues, game->reserves, game->game_hits[0], game->game_hits[1],
	          game->wave_hits[0], game->wave_hits[1]);
	HASH_INTS(&hash, game->wave_ticks, game->wave_kills, game->wave_size, game->tally_ticks,
	          game->tally_bonus, game->ceasefire_ticks, game->next_serial);
	hash_players(&hash, game);
	hash_swarm(&hash, game);
	hash_craft(&hash, &game->saucer, &game->boss);
	if (game->campaign.on)
		hash_rules_2(&hash, game);
	return hash;
}

/* A ship's rank is its seat, an invader's its species, a bomb's its kind, and so on. */
int invaders_arcade_list_things(const void *state, struct game_thing *things)
{
	const struct invaders_arcade *game = state;
	int count = 0;

	for (int seat = 0; seat < game->seats; seat++)
		if (game->ships[seat].alive)
			things[count++] = thing_at("ship", ship_centre(game, seat), seat);
	for (const struct alien *alien = game->aliens; alien < game->aliens + MAX_ALIENS; alien++)
		if (alien_is_present(alien))
			things[count++] = thing_at("invader", alien->at, (int)alien->species);
	for (const struct shot *shot = game->shots; shot < game->shots + MAX_SHOTS; shot++)
		if (shot->flying)
			things[count++] = thing_at("shot", shot->at, (int)shot->weapon);
	for (const struct bomb *bomb = game->bombs; bomb < game->bombs + MAX_BOMBS; bomb++)
		if (bomb->kind != BOMB_NONE)
			things[count++] = thing_at("bomb", bomb->at, (int)bomb->kind);
	for (int i = 0; i < MAX_CAPSULES; i++)
		if (game->capsules[i].weapon != WEAPON_CANNON)
			things[count++] = thing_at("capsule", game->capsules[i].at,
			                           (int)game->capsules[i].weapon);
	if (game->saucer.heading != 0)
		things[count++] = thing_at("saucer", game->saucer.at, -1);
	if (game->boss.phase != BOSS_ABSENT)
		things[count++] = thing_at("boss", game->boss.at, game->boss.design);
	return count;
}

int invaders_arcade_list_stats(const void *state, struct game_stat *stats)
{
	const struct invaders_arcade *game = state;

	stats[0] = (struct game_stat){"ACCURACY", accuracy_percent(game->in_game), "%"};
	stats[1] = (struct game_stat){"BEST CHAIN", game->best_chain, NULL};
	stats[2] = (struct game_stat){"INVADERS SHOT", game->kills, NULL};
	stats[3] = (struct game_stat){"BOSSES BEATEN", game->bosses_killed, NULL};
	if (game->seats > 1) {
		stats[2] = (struct game_stat){"PLAYER 1 HITS", game->game_hits[0], NULL};
		stats[3] = (struct game_stat){"PLAYER 2 HITS", game->game_hits[1], NULL};
	}
	return 4;
}

bool invaders_arcade_find_ghost(const void *state, const void *ghost_state,
                                struct game_ghost *ghost)
{
	const struct invaders_arcade *game = ghost_state, *player = state;
	struct rect field = game_area(game->layout);

	*ghost = (struct game_ghost){SPRITE_SHIP, point_add((struct point){field.x, field.y},
	                                                    pixel_of(ship_centre(game, 0)))};
	return game->ships[0].alive && game->tally_ticks == 0 &&
	       !campaign_is_between(&game->campaign) && !campaign_is_between(&player->campaign) &&
	       abs(game->ships[0].x - player->ships[0].x) > SHIP_WIDTH * PIXEL;
}
