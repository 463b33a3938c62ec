#include "score.h"

#define CLOSE_FEVER 4 /* times the charge of a graze */
#define PASS_TICKS 20 /* without a graze, which end a pass */

void drift_score(const struct arena *arena, enum event kind, struct point at, int points)
{
	points *= multiplier_of(arena->game) * fever_factor(&arena->game->campaign);
	arena->game->score += points;
	emit(arena, kind, at, points);
}

/* A fever is a drill, for as long as it lasts. */
static void charge_fever(struct drift_arcade *game, int charge)
{
	charge += has_upgrade(game, UPGRADE_HOT_RING);
	charge *= game->twist == TWIST_FEVER ? 2 : 1;
	if (campaign_charge(&game->campaign, charge))
		game->powers[POWER_DRILL] = FEVER_TICKS;
}

void drift_score_graze(const struct arena *arena, enum event kind, struct point at, int points,
                       int charge)
{
	struct drift_arcade *game = arena->game;
	int64_t before = game->score;

	drift_score(arena, kind, at, points);
	game->chain.pause_ticks = 0;
	game->chain.pass_points += (int)(game->score - before);
	drift_chain_extend(arena, charge);
	if (!is_stalling(game))
		charge_fever(game, kind == EVENT_CLOSE ? CLOSE_FEVER : 1);
}

/* In a campaign each act allows more, so that getting on pays better than gleaning the first. */
static int most_multiplier(const struct drift_arcade *game)
{
	int acts_to_come = game->campaign.on ? FORK_COUNT - act_of(game->level.number) : 0;

	return MAX_MULTIPLIER - 2 * acts_to_come;
}

void drift_chain_extend(const struct arena *arena, int charge)
{
	struct drift_arcade *game = arena->game;
	struct chain *chain = &game->chain;
	int multiplier = multiplier_of(game);

	if (is_stalling(game))
		return;
	chain->length++;
	chain->charge =
		min_int(chain->charge + charge, most_multiplier(game) * CHARGE_PER_MULTIPLE - 1);
	chain->cooling = chain_ticks(game);
	game->totals.best_chain = max_int(game->totals.best_chain, chain->length);
	if (multiplier_of(game) > multiplier)
		emit(arena, EVENT_MULTIPLIER_UP, game->orb.at, multiplier_of(game));
}

void drift_chain_cool(const struct arena *arena)
{
	struct chain *chain = &arena->game->chain;

	if (++chain->pause_ticks > PASS_TICKS)
		chain->pass_points = 0;
	if (arena->game->twist == TWIST_CHAIN && !is_stalling(arena->game))
		return;
	if (is_stalling(arena->game))
		chain->cooling = min_int(chain->cooling, COOLING_TICKS);
	if (chain->charge == 0 || --chain->cooling > 0)
		return;
	if (chain->length > 0 && multiplier_of(arena->game) > 1)
		emit(arena, EVENT_CHAIN_END, arena->game->orb.at, chain->length);
	*chain = (struct chain){
		.charge = max_int(chain->charge - CHARGE_PER_MULTIPLE, 0),
		.cooling = COOLING_TICKS,
		.pass_points = chain->pass_points,
		.pause_ticks = chain->pause_ticks,
	};
}

void drift_score_burst(const struct arena *arena, const struct rock *rock)
{
	struct drift_arcade *game = arena->game;
	/*
	 * A drill takes no daring, and nor does stalling, or a warm-up, which may teach one extra
	 * life. Since rules 2 such bursts pay half, and win no life.
	 */
	bool is_farmed = game->campaign.warm_up_ticks > 0 && game->extra_lives > 0;
	bool cheap = game->campaign.on && (rock->drilled || is_stalling(game) || is_farmed);

	game->ticks_left += BONUS_SECONDS * DRIFT_TICKS_PER_SECOND;
	drift_score(arena, EVENT_BURST, rock->pose.at,
	            (cheap ? BURST_POINTS / 2 : BURST_POINTS) * rock->stretches);
	if (cheap)
		return;
	game->totals.bursts++;
	if (bursts_to_next_life(game) > 0)
		return;
	game->extra_lives++;
	game->lives = min_int(game->lives + 1, GAME_MAX_LIVES);
	emit(arena, EVENT_EXTRA_LIFE, game->orb.at, 0);
}
