/* A game of Drift: its state, the events of a tick, and the numbers that are the same all game. */
#pragma once

#include "orb.h"
#include "planner.h"

#define DRIFT_INTRO_TICKS 60 /* at least; longer if the level is not ready */
#define DRIFT_BEAT_TICKS 36
#define DRIFT_COUNTDOWN_TICKS (3 * DRIFT_BEAT_TICKS)
#define DRIFT_FREEZE_TICKS 80
#define DRIFT_LOSS_TICKS (DRIFT_FREEZE_TICKS + 50)
#define DRIFT_TALLY_PAUSE_TICKS 45
#define DRIFT_CLEARED_TICKS 60

#define DRIFT_STAR_POINTS 50
#define DRIFT_SHELTERED_STAR_POINTS 150
#define DRIFT_GRAZE_POINTS 5
#define DRIFT_SECOND_POINTS 10

#define DRIFT_GRAZES_PER_MULTIPLE 4
#define DRIFT_MAX_MULTIPLIER 8
#define DRIFT_COOLING_TICKS 240

enum drift_phase {
	DRIFT_INTRO,
	DRIFT_COUNTDOWN,
	DRIFT_FLYING,
	DRIFT_CRASHED,
	DRIFT_TIMED_OUT,
	DRIFT_TALLY,
	DRIFT_CLEARED,
	DRIFT_OVER,
};

enum drift_event {
	DRIFT_EVENT_LEVEL,
	DRIFT_EVENT_BEAT,
	DRIFT_EVENT_GO,
	DRIFT_EVENT_BRAKE,
	DRIFT_EVENT_BRAKE_SPENT,
	DRIFT_EVENT_STAR,           /* value: points */
	DRIFT_EVENT_SHELTERED_STAR, /* value: points */
	DRIFT_EVENT_GRAZE,          /* value: points */
	DRIFT_EVENT_MULTIPLIER_UP,  /* value: the multiplier */
	DRIFT_EVENT_MULTIPLIER_DOWN,
	DRIFT_EVENT_HURRY,
	DRIFT_EVENT_TOUCH,
	DRIFT_EVENT_TIME_UP,
	DRIFT_EVENT_SHATTER,
	DRIFT_EVENT_ALL_STARS,
	DRIFT_EVENT_TALLY, /* value: points */
	DRIFT_EVENT_COUNT,
};

struct drift {
	uint64_t seed;
	int64_t score;
	enum difficulty difficulty;
	int lives;
	bool turn_ended;
	enum drift_phase phase;
	int phase_ticks;
	int ticks_left;
	int grazes;  /* that count toward the multiplier */
	int cooling; /* ticks until the multiplier drops */
	struct point contact;
	struct drift_orb orb;
	struct drift_level level;
	struct drift_planner planner;
};

static inline int drift_multiplier(const struct drift *game)
{
	return 1 + game->grazes / DRIFT_GRAZES_PER_MULTIPLE;
}

static inline bool drift_orb_is_whole(const struct drift *game)
{
	if (game->phase == DRIFT_CRASHED || game->phase == DRIFT_TIMED_OUT)
		return game->phase_ticks < DRIFT_FREEZE_TICKS;
	return game->phase != DRIFT_INTRO && game->phase != DRIFT_OVER;
}

static inline void drift_emit_at_orb(const struct drift *game, struct game_events *events,
                                     enum drift_event kind, int value)
{
	game_emit(events, (int)kind, game->orb.at.x, game->orb.at.y, value);
}

/* One tick of flight. Returns the phase that follows. */
enum drift_phase drift_fly(struct drift *game, const struct game_masks *masks, uint8_t controls,
                           struct game_events *events);

/* The members of struct game. */
void drift_start(void *state, const struct game_masks *masks, const struct game_setup *setup);
void drift_tick(void *state, const struct game_masks *masks, uint8_t controls,
                struct game_events *events);
struct game_status drift_status(const void *state);
uint64_t drift_hash(const void *state);
int drift_list_things(const void *state, struct game_thing *things);
extern const struct game_player drift_classic_player;
