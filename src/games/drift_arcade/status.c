/* What the rest of the program may know of a game's state: its status, hash, things and stats. */
#include "coinop/base/hash.h"
#include "rules.h"

struct game_status drift_arcade_status(const void *state)
{
	const struct drift_arcade *game = state;

	return (struct game_status){
		.score = game->score,
		.level = game->level.number,
		.lives = game->lives,
		.over = game->phase == PHASE_OVER || campaign_is_complete(&game->campaign),
		.turn_ended = game->turn_ended,
		.completed = campaign_is_complete(&game->campaign),
	};
}

static void hash_pose(uint64_t *hash, struct pose pose)
{
	HASH_INTS(hash, pose.sprite, pose.frame, pose.at.x, pose.at.y);
}

void drift_hash_orb(uint64_t *hash, const struct drift_orb *orb, const struct bounce *bounce)
{
	HASH_INTS(hash, orb->at.x, orb->at.y, orb->heading, orb->diagonal, orb->grace,
	          orb->progress, orb->brake, orb->braking, bounce->ticks, bounce->controls);
}

/* The pace and the size follow from the rest of the state. */
void drift_hash_level(uint64_t *hash, const struct level *level, const struct planner *planner)
{
	HASH_INTS(hash, (int64_t)planner->rng.state, planner->stage, planner->failures,
	          planner->next_hazard, planner->route_end.x, planner->route_end.y,
	          planner->route_length);
	hash_bytes(hash, planner->grid.open, sizeof(planner->grid.open));
	HASH_INTS(hash, level->number, level->start.x, level->start.y, level->start_heading,
	          level->seconds, level->clock, level->stars_taken, level->rock_count,
	          level->hazard_count, level->prize_count);
	for (int i = 0; i < level->rock_count; i++) {
		const struct rock *rock = &level->rocks[i];

		hash_pose(hash, rock->pose);
		HASH_INTS(hash, rock->stretches, rock->grazed, rock->anchored, rock->drilled,
		          rock->burst);
	}
	for (int i = 0; i < level->hazard_count; i++) {
		const struct hazard *hazard = &level->hazards[i];

		hash_pose(hash, hazard->home);
		HASH_INTS(hash, hazard->kind, hazard->heading, hazard->sense, hazard->span,
		          hazard->period, hazard->epoch, hazard->paid_at);
	}
	for (int i = 0; i < level->prize_count; i++) {
		const struct prize *prize = &level->prizes[i];

		HASH_INTS(hash, prize->kind, prize->at.x, prize->at.y, prize->power, prize->turn,
		          prize->needed, prize->taken);
	}
	hash_bytes(hash, level->stretches, sizeof(level->stretches));
	hash_bytes(hash, level->owners, sizeof(level->owners));
	for (int row = 0; row < TILE_ROWS; row++)
		for (int column = 0; column < TILE_COLUMNS; column++)
			mask_hash(hash, &level->terrain.tiles[row][column]);
}

/* What rules 2 added stays out of the hash of a game of rules 1. */
static void hash_rules_2(uint64_t *hash, const struct drift_arcade *game)
{
	campaign_hash(hash, &game->campaign);
	HASH_INTS(hash, game->twist, game->starless_ticks, game->retried, game->chain.pass_points,
	          game->chain.pause_ticks);
	for (int i = 0; i < game->level.hazard_count; i++)
		hash_int(hash, game->level.hazards[i].payouts);
}

uint64_t drift_arcade_hash(const void *state)
{
	const struct drift_arcade *game = state;
	uint64_t hash = HASH_START;

	HASH_INTS(&hash, (int64_t)game->setup.seed, game->setup.difficulty, game->setup.layout,
	          game->score, game->extra_lives, game->lives, game->turn_ended, game->phase,
	          game->phase_ticks, game->ticks_left, game->contact.x, game->contact.y,
	          (int64_t)game->comet_rng.state);
	drift_hash_orb(&hash, &game->orb, &game->bounce);
	HASH_INTS(&hash, game->powers[POWER_SHRINK], game->powers[POWER_DRILL]);
	HASH_INTS(&hash, game->chain.length, game->chain.charge, game->chain.cooling,
	          game->totals.best_chain, game->totals.close_grazes, game->totals.bursts,
	          game->totals.gems);
	drift_hash_level(&hash, &game->level, &game->planner);
	if (game->campaign.on)
		hash_rules_2(&hash, game);
	return hash;
}

int drift_list_level(const struct level *level, struct game_thing *things)
{
	static const char *const prize_names[] = {"star", "gem", "pickup"};
	static const char *const hazard_names[] = {NULL,    "spinner", "gate",
	                                           "stone", "moon",    "comet"};
	int count = 0;

	for (int i = 0; i < level->rock_count; i++)
		if (!level->rocks[i].burst)
			things[count++] = drift_thing_at("rock", level->rocks[i].pose.at);
	for (int i = 0; i < level->hazard_count; i++)
		if (level->hazards[i].kind != HAZARD_NONE)
			things[count++] = drift_thing_at(
				hazard_names[level->hazards[i].kind],
				drift_hazard_pose(&level->hazards[i], level->clock).at);
	for (int i = 0; i < level->prize_count; i++)
		if (prize_is_shown(level, &level->prizes[i]))
			things[count++] = drift_thing_at(prize_names[level->prizes[i].kind],
			                                 level->prizes[i].at);
	return count;
}

int drift_arcade_list_things(const void *state, struct game_thing *things)
{
	const struct drift_arcade *game = state;
	int orbs = orb_is_whole(game);

	if (game->phase == PHASE_INTRO || game->phase == PHASE_BETWEEN)
		return 0;
	things[0] = drift_thing_at("orb", game->orb.at);
	return orbs + drift_list_level(&game->level, things + orbs);
}

int drift_arcade_list_stats(const void *state, struct game_stat *stats)
{
	const struct totals *totals = &((const struct drift_arcade *)state)->totals;

	stats[0] = (struct game_stat){"BEST CHAIN", totals->best_chain, NULL};
	stats[1] = (struct game_stat){"CLOSE SHAVES", totals->close_grazes, NULL};
	stats[2] = (struct game_stat){"ROCKS BURST", totals->bursts, NULL};
	stats[3] = (struct game_stat){"GEMS", totals->gems, NULL};
	return 4;
}
