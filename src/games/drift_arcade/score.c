#include "score.h"

#define MAX_CHARGE (MAX_MULTIPLIER * CHARGE_PER_MULTIPLE - 1)

void drift_score(const struct arena *arena, enum event kind, struct point at, int points)
{
	points *= multiplier_of(arena->game);
	arena->game->score += points;
	emit(arena, kind, at, points);
}

void drift_chain_extend(const struct arena *arena, int charge)
{
	struct drift_arcade *game = arena->game;
	struct chain *chain = &game->chain;
	int multiplier = multiplier_of(game);

	chain->length++;
	chain->charge = min_int(chain->charge + charge, MAX_CHARGE);
	chain->cooling = CHAIN_TICKS;
	game->totals.best_chain = max_int(game->totals.best_chain, chain->length);
	if (multiplier_of(game) > multiplier)
		emit(arena, EVENT_MULTIPLIER_UP, game->orb.at, multiplier_of(game));
}

void drift_chain_cool(const struct arena *arena)
{
	struct chain *chain = &arena->game->chain;

	if (chain->charge == 0 || --chain->cooling > 0)
		return;
	if (chain->length > 0 && multiplier_of(arena->game) > 1)
		emit(arena, EVENT_CHAIN_END, arena->game->orb.at, chain->length);
	*chain = (struct chain){
		.charge = max_int(chain->charge - CHARGE_PER_MULTIPLE, 0),
		.cooling = COOLING_TICKS,
	};
}

void drift_score_burst(const struct arena *arena, const struct rock *rock)
{
	struct drift_arcade *game = arena->game;

	game->ticks_left += BONUS_SECONDS * DRIFT_TICKS_PER_SECOND;
	game->totals.bursts++;
	drift_score(arena, EVENT_BURST, rock->pose.at, BURST_POINTS * rock->stretches);
	if (bursts_to_next_life(game) > 0)
		return;
	game->extra_lives++;
	game->lives = min_int(game->lives + 1, GAME_MAX_LIVES);
	emit(arena, EVENT_EXTRA_LIFE, game->orb.at, 0);
}
