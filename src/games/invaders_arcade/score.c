#include "score.h"

#include "waves.h"

void invaders_arcade_award(struct arena *arena, struct point at, int points)
{
	struct invaders_arcade *game = arena->game;
	int done = game->campaign.on ? act_of(game->wave) : laps_done(game);

	points *= game->multiplier * fever_factor(&game->campaign) * (1 + done);
	game->score += points;
	arena_emit(arena, EVENT_SCORED, at, points);
}

static void count_shot(struct invaders_arcade *game, bool hit)
{
	game->in_game.shots++;
	game->in_wave.shots++;
	game->in_game.hits += hit;
	game->in_wave.hits += hit;
}

void invaders_arcade_count_bite(struct invaders_arcade *game, const struct shot *shot)
{
	if (shot->weapon == WEAPON_CANNON)
		count_shot(game, true);
}

void invaders_arcade_fill_meter(struct arena *arena, struct point at)
{
	struct invaders_arcade *game = arena->game;

	if (game->multiplier < MOST_MULTIPLIER && ++game->meter == HITS_TO_A_STEP) {
		game->meter = 0;
		game->multiplier++;
		arena_emit(arena, EVENT_MULTIPLIER_RAISED, at, game->multiplier);
	}
}

void invaders_arcade_count_hit(struct arena *arena, const struct shot *shot)
{
	struct invaders_arcade *game = arena->game;

	invaders_arcade_count_bite(game, shot);
	game->game_hits[shot->seat]++;
	game->wave_hits[shot->seat]++;
	game->chain++;
	game->best_chain = max_int(game->best_chain, game->chain);

	/* A weapon hits whatever the player does, so since rules 2 its hits fill nothing. */
	if (!game->campaign.on || shot->weapon == WEAPON_CANNON)
		invaders_arcade_fill_meter(arena, shot->at);
}

void invaders_arcade_count_miss(struct arena *arena, const struct shot *shot)
{
	struct invaders_arcade *game = arena->game;

	/* A shot that pierced an invader is no miss, nor one that had nothing to hit. */
	if (shot->weapon != WEAPON_CANNON || shot->bites > 0 || game->tally_ticks > 0 ||
	    game->wave_ticks < SECOND || game->boss.phase == BOSS_DYING)
		return;
	count_shot(game, false);
	game->chain = game->meter = 0;
	if (game->multiplier > 1) {
		game->multiplier /= 2;
		arena_emit(arena, EVENT_MULTIPLIER_CUT, shot->at, game->multiplier);
	}
}
