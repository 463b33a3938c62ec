/*
 * An earlier run of the same challenge, played again beside a player. It keeps step level by level:
 * it waits for a player who is slower, and hurries after one who is faster.
 */
#pragma once

#include "replay.h"

struct ghost {
	bool present;
	char initials[16];
	struct play play;
	struct replay replay;
	uint8_t *recording; /* a copy: the ledger's may go at any tick */
};

bool ghost_init(struct ghost *ghost, struct error *error);

/* Accepts a zeroed struct. */
void ghost_finish(struct ghost *ghost);

/* Takes the table's best run, if the play is a challenge and that run was of the very same. */
void ghost_start(struct ghost *ghost, const struct score_table *table, const struct play *play);

/* After each of the play's ticks. */
void ghost_follow(struct ghost *ghost, const struct play *play);

/* False while it is on another level, or its game is over. */
bool ghost_find(const struct ghost *ghost, const struct play *play, struct game_ghost *found);
