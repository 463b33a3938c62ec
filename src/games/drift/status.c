/* What the rest of the program may know of a game's state: its status, hash and things. */
#include "coinop/base/hash.h"
#include "rules.h"

struct game_status drift_status(const void *state)
{
	const struct drift *game = state;

	return (struct game_status){
		.score = game->score,
		.level = game->level.number,
		.lives = game->lives,
		.over = game->phase == DRIFT_OVER,
		.turn_ended = game->turn_ended,
	};
}

static void hash_level(uint64_t *hash, const struct drift_level *level)
{
	const struct drift_pace *pace = &level->pace;

	HASH_INTS(hash, level->number, pace->orb, pace->speed, pace->slack, pace->rocks,
	          pace->hollows, pace->drifters, pace->stars, pace->time_percent);
	HASH_INTS(hash, level->start.x, level->start.y, level->start_heading, level->seconds,
	          level->clock, level->rock_count, level->star_count);
	for (int i = 0; i < DRIFT_MAX_ROCKS; i++) {
		const struct drift_rock *rock = &level->rocks[i];

		HASH_INTS(hash, rock->sprite, rock->frame, rock->home.x, rock->home.y,
		          rock->track.x, rock->track.y, rock->ticks_per_pixel,
		          (int64_t)rock->grazed);
	}
	for (int i = 0; i < DRIFT_MAX_STARS; i++) {
		const struct drift_star *star = &level->stars[i];

		HASH_INTS(hash, star->at.x, star->at.y, star->sheltered, star->taken);
	}
}

uint64_t drift_hash(const void *state)
{
	const struct drift *game = state;
	const struct drift_orb *orb = &game->orb;
	const struct drift_planner *planner = &game->planner;
	uint64_t hash = HASH_START;

	HASH_INTS(&hash, (int64_t)game->seed, game->difficulty, game->score, game->lives,
	          game->turn_ended, game->phase, game->phase_ticks, game->ticks_left, game->grazes,
	          game->cooling, game->contact.x, game->contact.y);
	HASH_INTS(&hash, orb->at.x, orb->at.y, orb->heading, orb->diagonal, orb->grace,
	          orb->progress, orb->brake, orb->braking);
	hash_level(&hash, &game->level);
	HASH_INTS(&hash, (int64_t)planner->rng.state, planner->stage, planner->failures,
	          planner->slot, planner->route_end.x, planner->route_end.y, planner->route_length,
	          planner->routed_stars);
	hash_bytes(&hash, planner->grid.open, sizeof(planner->grid.open));
	return hash;
}

int drift_list_things(const void *state, struct game_thing *things)
{
	const struct drift *game = state;
	const struct drift_level *level = &game->level;
	int count = 0;

	if (game->phase == DRIFT_INTRO)
		return 0;
	if (drift_orb_is_whole(game))
		things[count++] = drift_thing_at("orb", game->orb.at);
	for (int i = 0; i < level->rock_count; i++)
		things[count++] =
			drift_thing_at("rock", drift_rock_center(&level->rocks[i], level->clock));
	for (int i = 0; i < level->star_count; i++)
		if (!level->stars[i].taken)
			things[count++] = drift_thing_at("star", level->stars[i].at);
	return count;
}
