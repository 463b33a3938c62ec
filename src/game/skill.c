/* The limits of each skill, and the players who are held to them. */
#include <string.h>

#include "players.h"

/* Far from the streams that the rules use. */
#define RNG_STREAM 0x51c10000

/* These are the yardstick for every game: tune the games, and leave these alone. */
const struct skill skills[SKILL_COUNT] = {
	{SKILL_NOVICE, SKILL_MAX_DELAY, 18, 6000, 200, 15, 5000, 2000, 40},
	{SKILL_REGULAR, 15, 12, 3500, 70, 11, 3200, 1300, 15},
	{SKILL_EXPERT, 12, 8, 1800, 15, 8, 1800, 700, 4},
};

const char *const skill_names[SKILL_COUNT + 1] = {"novice", "regular", "expert"};

/* The sum of three draws from -d to d has a standard deviation of d. */
int skill_error(struct rng *rng, int deviation)
{
	int sum = 0;

	for (int i = 0; i < 3; i++)
		sum += rng_range(rng, -deviation, deviation);
	return sum;
}

bool skill_lapses(struct rng *rng, int permille)
{
	return rng_range(rng, 0, 999) < permille;
}

static size_t aligned(size_t size)
{
	return (size + _Alignof(max_align_t) - 1) & ~(_Alignof(max_align_t) - 1);
}

static size_t memory_offset(const struct game_player *player, int seat)
{
	return aligned(player->memory_size) * (size_t)seat;
}

static size_t sight_offset(const struct game_player *player, int64_t slot)
{
	return memory_offset(player, SEAT_COUNT) + aligned(player->sight_size) * (size_t)slot;
}

size_t players_buffer_size(const struct game *game)
{
	return game->player ? sight_offset(game->player, SKILL_MAX_DELAY + 1) : 0;
}

void players_start(struct players *players, const struct game *game,
                   const struct skill *const seat_skills[SEAT_COUNT], uint64_t seed)
{
	struct rng whim = rng_seeded(seed, RNG_STREAM + SEAT_COUNT);

	*players = (struct players){.routes = (unsigned)rng_next(&whim), .buffer = players->buffer};
	for (int seat = 0; seat < SEAT_COUNT; seat++) {
		players->skills[seat] = seat_skills[seat];
		players->rngs[seat] = rng_seeded(seed, RNG_STREAM + seat);
	}
	memset(players->buffer, 0, memory_offset(game->player, SEAT_COUNT));
}

static void *sight_at(const struct players *players, const struct game_player *player, int64_t tick)
{
	return players->buffer + sight_offset(player, tick % (SKILL_MAX_DELAY + 1));
}

struct tick_controls players_decide(struct players *players, const struct game *game,
                                    const void *state, const struct game_masks *masks)
{
	const struct game_player *player = game->player;
	int64_t tick = players->tick++;
	struct tick_controls controls = {0};

	player->look(state, memset(sight_at(players, player, tick), 0, player->sight_size));
	for (int seat = 0; seat < game_seats(game); seat++) {
		int delay = players->skills[seat]->delay_ticks;
		uint8_t *recent = players->recent[seat];

		if (tick < delay)
			continue;

		struct player_senses senses = {
			.skill = players->skills[seat],
			.style = players->style,
			.seat = seat,
			.tick = tick,
			.sight = sight_at(players, player, tick - delay),
			.recent = recent,
			.masks = masks,
			.rng = &players->rngs[seat],
			.routes = players->routes,
		};

		controls.seats[seat] =
			player->decide(players->buffer + memory_offset(player, seat), &senses);
		memmove(recent, recent + 1, delay - 1);
		recent[delay - 1] = controls.seats[seat];
	}
	return controls;
}
