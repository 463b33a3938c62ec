/*
 * Simulated players: an autopilot with a person's delay, error and lapses. A game copies what is on
 * the screen into a "sight" on every tick, and its player decides from the sight of some ticks ago,
 * never from the state. Whole numbers only, so one seed gives one game on every CPU. The limits are
 * estimates; they were not measured on people.
 */
#pragma once

#include "coinop/base/rng.h"
#include "coinop/game/game.h"

#define SKILL_MAX_DELAY 21
#define PROBE_MAX_MEASURES 4

enum skill_level {
	SKILL_NOVICE,
	SKILL_REGULAR,
	SKILL_EXPERT,
	SKILL_COUNT,
};

/* Errors are standard deviations in thousandths of a pixel or tick, for skill_error(). */
struct skill {
	enum skill_level level;
	int delay_ticks; /* how late it sees the screen */

	/* In a game of aiming and dodging. */
	int aim_interval_ticks; /* between decisions */
	int aim_error_milli;
	int overlook_permille; /* of threats, which it never notices */

	/* In a game of steering. */
	int steer_interval_ticks; /* between decisions */
	int turn_error_milli;     /* early or late */
	int position_error_milli;
	int late_turn_permille; /* of turns, which come a quarter of a second late */
};

extern const struct skill skills[SKILL_COUNT];
extern const char *const skill_names[SKILL_COUNT + 1]; /* a NULL ends them */

/* A roughly normal error around 0, in the unit of `deviation`. */
int skill_error(struct rng *rng, int deviation);
bool skill_lapses(struct rng *rng, int permille);

/* All that the player in one seat knows on one tick. */
struct player_senses {
	const struct skill *skill;
	int style; /* 0 for plain play, or 1 + an index of the game's styles */
	int seat;
	int64_t tick;
	const void *sight;     /* of skill->delay_ticks ago */
	const uint8_t *recent; /* its own controls on each tick since then, oldest first */
	const struct game_masks *masks;
	struct rng *rng;
	unsigned routes; /* bit n says which of the two ways it takes at fork n */
};

enum style_kind {
	STYLE_DARING,   /* a regular should earn `score_percent` of plain play's score by it */
	STYLE_CARELESS, /* a novice's plain play should earn `score_percent` of this one's */
	STYLE_HUNTING,  /* for points and not for progress; it may change from level to level */
	STYLE_DYING, /* the same, by throwing lives away, and above all those that cost nothing */
};

/* Another way to play, such as seeking grazes. */
struct player_style {
	const char *name;
	int score_percent; /* 0 for none that it must earn */
	enum style_kind kind;
};

/* A choice of two ways, which a game offers before a level. */
struct player_fork {
	int level;
	const char *ways[2];
};

/* How one seat stands on one tick, for `make playtest`. */
struct game_probe {
	int x;           /* of its ship, in pixels from the left of the field */
	bool in_control; /* the stick moves it */
	bool vulnerable; /* a hit would cost a life */
	bool threatened; /* something is coming at it; a game may leave this out */
	bool dying;      /* from the hit, for at least a tick */
	bool measures[PROBE_MAX_MEASURES];
};

/* What a game supplies, as its `player`. */
struct game_player {
	size_t sight_size;
	/* Copies only what is on the screen. The sight starts zeroed, and both seats share it. */
	void (*look)(const void *state, void *sight);

	size_t memory_size; /* for each seat; it starts zeroed */
	/* Called on every tick, so it keeps to the skill's interval itself. */
	uint8_t (*decide)(void *memory, const struct player_senses *senses);

	struct game_probe (*probe)(const void *state, int seat);
	/* Labels for the probe's measures, each reported as a share of the time in control. */
	const char *measures[PROBE_MAX_MEASURES];
	const struct player_style *styles;
	int style_count;
	const struct player_fork *forks;
	int fork_count; /* at most 16 */
};
