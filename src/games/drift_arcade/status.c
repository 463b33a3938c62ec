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
		.over = game->phase == PHASE_OVER,
		.turn_ended = game->turn_ended,
	};
}

static void hash_pose(uint64_t *hash, struct pose pose)
{
	HASH_INTS(hash, pose.sprite, pose.frame, pose.at.x, pose.at.y);
}

/* The pace and the size follow from the setup and the level's number. */
static void hash_level(uint64_t *hash, const struct level *level)
{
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

uint64_t drift_arcade_hash(const void *state)
{
	const struct drift_arcade *game = state;
	const struct drift_orb *orb = &game->orb;
	const struct planner *planner = &game->planner;
	uint64_t hash = HASH_START;

	HASH_INTS(&hash, (int64_t)game->setup.seed, game->setup.difficulty, game->setup.layout,
	          game->score, game->extra_lives, game->lives, game->turn_ended, game->phase,
	          game->phase_ticks, game->ticks_left, game->contact.x, game->contact.y,
	          (int64_t)game->comet_rng.state);
	HASH_INTS(&hash, orb->at.x, orb->at.y, orb->heading, orb->diagonal, orb->grace,
	          orb->progress, orb->brake, orb->braking, game->bounce_ticks,
	          game->bounce_controls, game->powers[POWER_SHRINK], game->powers[POWER_DRILL]);
	HASH_INTS(&hash, game->chain.length, game->chain.charge, game->chain.cooling,
	          game->totals.best_chain, game->totals.close_grazes, game->totals.bursts,
	          game->totals.gems);
	HASH_INTS(&hash, (int64_t)planner->rng.state, planner->stage, planner->failures,
	          planner->next_hazard, planner->route_end.x, planner->route_end.y,
	          planner->route_length);
	hash_bytes(&hash, planner->grid.open, sizeof(planner->grid.open));
	hash_level(&hash, &game->level);
	return hash;
}

int drift_arcade_list_things(const void *state, struct game_thing *things)
{
	static const char *const prize_names[] = {"star", "gem", "pickup"};
	static const char *const hazard_names[] = {NULL,    "spinner", "gate",
	                                           "stone", "moon",    "comet"};
	const struct drift_arcade *game = state;
	const struct level *level = &game->level;
	int count = 0;

	if (game->phase == PHASE_INTRO)
		return 0;
	if (orb_is_whole(game))
		things[count++] = drift_thing_at("orb", game->orb.at);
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

int drift_arcade_list_stats(const void *state, struct game_stat *stats)
{
	const struct totals *totals = &((const struct drift_arcade *)state)->totals;

	stats[0] = (struct game_stat){"BEST CHAIN", totals->best_chain, NULL};
	stats[1] = (struct game_stat){"CLOSE SHAVES", totals->close_grazes, NULL};
	stats[2] = (struct game_stat){"ROCKS BURST", totals->bursts, NULL};
	stats[3] = (struct game_stat){"GEMS", totals->gems, NULL};
	return 4;
}
