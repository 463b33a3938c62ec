/*
 * The course that both arcade games run from rules 2 on: a warm-up in which no life can be lost,
 * four acts of four levels with a fork between each two, and an ending. On the way, daring charges
 * a fever. A zeroed campaign has none of these, which is rules 1.
 */
#pragma once

#include "coinop/game/skill.h"

enum {
	ACT_LEVELS = 4,
	FORK_COUNT = 3,
	LAST_LEVEL = (FORK_COUNT + 1) * ACT_LEVELS,
	UPGRADE_COUNT = 2 * FORK_COUNT, /* one for each way, left and then right */
	NO_WAY = -1,

	FEVER_FULL = 120, /* of charge */
	WARM_UP_TICKS = 45 * 60,
	FEVER_TICKS = 5 * 60,
	FORK_TICKS = 9 * 60 + 30,
	CHOSEN_TICKS = 30, /* the last of those, in which the choice stands */
	ENDING_TICKS = 10 * 60,
	BONUS_FROM_TICK = 4 * 60,
	BONUS_GAP_TICKS = 20, /* from one life that is paid for to the next */
};

struct campaign {
	bool on;
	unsigned default_ways; /* bit n is the way at fork n for a player who makes no choice */
	int warm_up_ticks;
	bool forgiven; /* the last death cost no life */
	int fever_charge, fever_ticks;
	unsigned upgrades; /* a bit for each */
	int fork_ticks;    /* left, while one is open */
	int way;           /* that the stick has picked there */
	int chooser;       /* the seat that picked it */
	unsigned triggers; /* a bit for each seat whose fire is held */
	int ending_ticks;  /* since it began */
};

/* From 0. Fork n follows act n. */
static inline int act_of(int level)
{
	return (level - 1) / ACT_LEVELS;
}

static inline bool campaign_has(const struct campaign *campaign, int upgrade)
{
	return campaign->upgrades >> upgrade & 1;
}

/* 0 or 1: the way by which a level is reached. */
static inline int campaign_way_to(const struct campaign *campaign, int level)
{
	return act_of(level) > 0 && campaign_has(campaign, 2 * act_of(level) - 1);
}

/* No level is in play. */
static inline bool campaign_is_between(const struct campaign *campaign)
{
	return campaign->fork_ticks > 0 || campaign->ending_ticks > 0;
}

static inline bool campaign_is_complete(const struct campaign *campaign)
{
	return campaign->ending_ticks >= ENDING_TICKS;
}

/* The lives that the ending has paid for so far. */
static inline int campaign_lives_paid(const struct campaign *campaign, int lives)
{
	return clamp_int((campaign->ending_ticks - BONUS_FROM_TICK) / BONUS_GAP_TICKS, 0, lives);
}

/* A fever doubles all but the bonuses. */
static inline int fever_factor(const struct campaign *campaign)
{
	return campaign->fever_ticks > 0 ? 2 : 1;
}

struct campaign campaign_start(const struct game_setup *setup);

/* Each credit buys a warm-up. */
void campaign_resume(struct campaign *campaign);

/* Once a tick. A fever burns only while there is something to do with it. */
void campaign_tick(struct campaign *campaign, bool in_action);

/* True if that starts a fever. */
bool campaign_charge(struct campaign *campaign, int charge);

/* A death always empties the meter, and sets `forgiven`. */
void campaign_die(struct campaign *campaign);

/* Opens the fork or the ending that follows a level. False if there is neither. */
bool campaign_finish_level(struct campaign *campaign, int level);

/* One tick of the fork after a level. True once it has closed. */
bool campaign_tick_fork(struct campaign *campaign, int level, const uint8_t controls[SEAT_COUNT]);

/* One tick of the ending. Returns how many lives it pays for. */
int campaign_tick_ending(struct campaign *campaign, int lives);

void campaign_hash(uint64_t *hash, const struct campaign *campaign);

/* How a simulated player, who sees the fork after a level, works the controls. */
uint8_t campaign_choose_way(const struct player_senses *senses, int level, int seen_way);
