/* Runs a game's simulated players: keeps their sights, and asks each seat for its controls. */
#pragma once

#include "coinop/game/skill.h"

/* A byte of enum control for each seat. */
struct tick_controls {
	uint8_t seats[SEAT_COUNT];
};

#define CONTROLS(...) ((struct tick_controls){{__VA_ARGS__}})

/* The simulated players of one play. */
struct players {
	const struct skill *skills[SEAT_COUNT]; /* NULL while the game's own autopilot is used */

	/* As in struct player_senses. A caller may change these at any tick. */
	int style;
	unsigned routes;

	int64_t tick;
	struct rng rngs[SEAT_COUNT];
	uint8_t recent[SEAT_COUNT][SKILL_MAX_DELAY];
	uint8_t *buffer; /* each seat's memory, and then a ring of sights */
};

/* The size of the buffer that a game's players need; 0 if it has none. */
size_t players_buffer_size(const struct game *game);

/* Their errors and their routes follow from the seed, which need not be the game's. */
void players_start(struct players *players, const struct game *game,
                   const struct skill *const seat_skills[SEAT_COUNT], uint64_t seed);

/* Call it once before each tick. Seats that the game lacks get no controls. */
struct tick_controls players_decide(struct players *players, const struct game *game,
                                    const void *state, const struct game_masks *masks);
