/* A game of Drift Arcade: its state, the events of a tick, and the numbers that never change. */
#pragma once

#include "games/campaign/campaign.h"
#include "planner.h"
#include "walls.h"

#define INTRO_TICKS 24 /* at least; longer if the level is not ready */
#define READY_TICKS 54
#define LAUNCH_SPEED 10
#define FREEZE_TICKS 42
#define LOSS_TICKS (FREEZE_TICKS + 24)
#define CLEARED_TICKS 48

/* All of these are multiplied. What moves pays double for a graze. */
#define GRAZE_POINTS 10
#define CLOSE_POINTS 50
#define BURST_POINTS 50 /* for each stretch of the rock's rim */
#define STAR_POINTS 50
#define GEM_POINTS 200
#define SMASH_POINTS 200

#define SECOND_POINTS 10  /* left at the end of a level */
#define LIFE_POINTS 10000 /* left at the ending */
#define BONUS_SECONDS 3   /* for a burst or a gem */

/* The first extra life takes this many bursts, and each later one as many more than the last. */
#define BURSTS_PER_LIFE 3

#define CHARGE_PER_MULTIPLE 10
#define MAX_MULTIPLIER 9
#define CHAIN_TICKS 100  /* without a graze, which end a chain */
#define STALL_TICKS 240  /* without a star, after which grazes add nothing to one, since rules 2 */
#define COOLING_TICKS 20 /* for each step down after that */

#define SHRINK_TICKS 540
#define DRILL_TICKS 300
#define POWER_WARNING_TICKS 75

enum phase {
	PHASE_INTRO,
	PHASE_READY,
	PHASE_FLYING,
	PHASE_CRASHED,
	PHASE_TIMED_OUT,
	PHASE_CLEARED,
	PHASE_OVER,
	PHASE_BETWEEN, /* a fork, or the ending */
};

/* Unless it says otherwise, an event's value is the points that it paid. */
enum event {
	EVENT_LEVEL,
	EVENT_READY,
	EVENT_GO,
	EVENT_BRAKE,
	EVENT_BOUNCE,
	EVENT_GRAZE,
	EVENT_CLOSE,
	EVENT_BURST,
	EVENT_MULTIPLIER_UP, /* value: the multiplier */
	EVENT_CHAIN_END,     /* value: its length */
	EVENT_STAR,
	EVENT_GEM,
	EVENT_SHRINK,
	EVENT_DRILL,
	EVENT_CARVE,
	EVENT_SMASH,
	EVENT_POWER_FADING,
	EVENT_COMET_WARNING,
	EVENT_COMET,
	EVENT_GATE_WARNING,
	EVENT_EXTRA_LIFE,
	EVENT_HURRY,
	EVENT_TOUCH,
	EVENT_TIME_UP,
	EVENT_SHATTER,
	EVENT_CLEARED,
	EVENT_BUMP, /* in a duel */
	EVENT_COUNT,
};

/* What is different in a daily challenge. */
enum twist {
	TWIST_NONE,
	TWIST_COMETS,
	TWIST_CHAIN,
	TWIST_OVERDRIVE,
	TWIST_GLASS,
	TWIST_SPIN,
	TWIST_FEVER,
	TWIST_DRILLS,
	TWIST_STARS,
	TWIST_COUNT,
};

/* In the campaign's order: the left way and the right of each fork. */
enum upgrade {
	UPGRADE_MAGNET,
	UPGRADE_HOT_RING,
	UPGRADE_AIR_BRAKE,
	UPGRADE_LONG_FUSE,
	UPGRADE_SMALL_ORB,
	UPGRADE_SLOW_MOTION,
};

struct chain {
	int length;                   /* in grazes */
	int charge;                   /* toward the multiplier */
	int cooling;                  /* ticks until the multiplier drops */
	int pass_points, pause_ticks; /* of the grazes since the last pause; since the last graze */
};

struct totals {
	int best_chain, close_grazes, bursts, gems;
};

struct drift_arcade {
	struct game_setup setup;
	enum twist twist;
	struct campaign campaign;
	int64_t score;
	int lives, extra_lives;
	bool turn_ended;
	enum phase phase;
	int phase_ticks;
	int ticks_left;
	int starless_ticks;
	bool retried; /* a life was lost on this level */
	struct drift_orb orb;
	struct bounce bounce;
	int powers[POWER_COUNT]; /* ticks left */
	struct chain chain;
	struct totals totals;
	struct point contact;
	struct rng comet_rng;
	struct level level;
	struct planner planner;
};

static inline bool has_upgrade(const struct drift_arcade *game, enum upgrade upgrade)
{
	return campaign_has(&game->campaign, (int)upgrade);
}

static inline int chain_ticks(const struct drift_arcade *game)
{
	return has_upgrade(game, UPGRADE_LONG_FUSE) ? CHAIN_TICKS * 7 / 5 : CHAIN_TICKS;
}

/* It is what keeps lingering from paying. */
static inline bool is_stalling(const struct drift_arcade *game)
{
	return game->campaign.on && game->starless_ticks > STALL_TICKS;
}

static inline int multiplier_of(const struct drift_arcade *game)
{
	return 1 + game->chain.charge / CHARGE_PER_MULTIPLE;
}

static inline int bursts_to_next_life(const struct drift_arcade *game)
{
	int next = game->extra_lives + 1;

	return BURSTS_PER_LIFE * next * (next + 1) / 2 - game->totals.bursts;
}

static inline bool orb_is_whole(const struct drift_arcade *game)
{
	if (game->phase == PHASE_CRASHED || game->phase == PHASE_TIMED_OUT)
		return game->phase_ticks < FREEZE_TICKS;
	return game->phase != PHASE_INTRO && game->phase < PHASE_OVER;
}

/* In pixels a second, before braking. However fast the level, its first second fits the runway. */
static inline int speed_after(const struct level *level, int flight_ticks)
{
	return min_int(LAUNCH_SPEED + flight_ticks, level->pace.speed);
}

static inline int orb_speed(const struct drift_arcade *game)
{
	return speed_after(&game->level, game->phase == PHASE_FLYING ? game->phase_ticks : 0);
}

/* The orb as it is drawn and as it collides. */
static inline struct pose orb_pose(const struct drift_arcade *game)
{
	if (game->powers[POWER_DRILL] > 0)
		return (struct pose){SPRITE_DRILL, game->level.clock / 2 % 4, game->orb.at};
	return (struct pose){SPRITE_ORB, game->powers[POWER_SHRINK] > 0, game->orb.at};
}

static inline struct pose zone_pose(const struct drift_arcade *game, enum zone zone)
{
	if (zone == ZONE_CLOSE && game->powers[POWER_SHRINK] > 0)
		zone = ZONE_CLOSE_SHRUNK;
	return (struct pose){SPRITE_ZONE, (int)zone, game->orb.at};
}

/* What every rule needs during a tick. */
struct arena {
	struct drift_arcade *game;
	const struct game_masks *masks;
	struct game_events *events;
};

static inline void emit(const struct arena *arena, enum event kind, struct point at, int value)
{
	game_emit(arena->events, (int)kind, at.x, at.y, value);
}
