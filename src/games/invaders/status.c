/* What the rest of the program may know of a game: its status, its hash and its things. */
#include "coinop/base/hash.h"
#include "saucer.h"
#include "ship.h"
#include "swarm.h"

_Static_assert(SWARM_SIZE + MAX_BOMBS + 3 <= GAME_MAX_THINGS, "a trace has room for everything");

struct game_status invaders_status(const void *state)
{
	const struct invaders *game = state;

	return (struct game_status){
		.score = game->score,
		.level = game->wave,
		.lives = game->lives,
		.over = game->over,
		.turn_ended = game->turn_ended,
	};
}

static void hash_swarm(uint64_t *hash, const struct swarm *swarm)
{
	const struct course *course = &swarm->course;

	HASH_INTS(hash, course->at.x, course->at.y, course->leg, course->heading, course->stop_y,
	          swarm->age_ticks, swarm->alive);
	for (int row = 0; row < ROWS; row++)
		for (int column = 0; column < COLUMNS; column++)
			HASH_INTS(hash, swarm->all[row][column].alive,
			          swarm->all[row][column].reload_ticks);
}

uint64_t invaders_hash(const void *state)
{
	const struct invaders *game = state;
	const struct saucer *saucer = &game->saucer;
	uint64_t hash = HASH_START;

	HASH_INTS(&hash, game->difficulty, game->with_shields, game->with_saucer,
	          game->extra_life_at);
	HASH_INTS(&hash, (int64_t)game->rng.state, game->score, game->wave, game->lives,
	          game->shots_fired, game->over, game->turn_ended);
	HASH_INTS(&hash, game->ship.x, game->ship.exploding_ticks, game->ship.protected_ticks);
	HASH_INTS(&hash, game->shot.flying, saucer->heading, saucer->x, saucer->due_ticks,
	          saucer->visits, game->bomb_count, game->shot.at.x, game->shot.at.y);
	hash_swarm(&hash, &game->swarm);
	for (int i = 0; i < SHIELD_COUNT; i++)
		mask_hash(&hash, &game->shields[i]);
	for (int i = 0; i < game->bomb_count; i++)
		HASH_INTS(&hash, game->bombs[i].x, game->bombs[i].y);
	return hash;
}

int invaders_list_things(const void *state, struct game_thing *things)
{
	const struct invaders *game = state;
	int count = 0;

	if (ship_is_alive(&game->ship))
		things[count++] = thing_at("ship", ship_centre(&game->ship), -1);
	for (int row = 0; row < ROWS; row++) {
		for (int column = 0; column < COLUMNS; column++) {
			struct point at = invader_centre(&game->swarm.course, row, column);

			if (game->swarm.all[row][column].alive)
				things[count++] = thing_at("invader", at, rank_of_row(row));
		}
	}
	if (game->shot.flying)
		things[count++] = thing_at("shot", game->shot.at, -1);
	for (int i = 0; i < game->bomb_count; i++)
		things[count++] = thing_at("bomb", game->bombs[i], -1);
	if (game->saucer.heading != 0)
		things[count++] = thing_at("saucer", saucer_centre(&game->saucer), -1);
	return count;
}
