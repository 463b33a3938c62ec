/*
 * A match of Drift Duel: two orbs race for the same stars, on Drift Arcade's levels. Its events are
 * that game's. Nothing in the rules depends on which seat is which.
 */
#pragma once

#include "games/drift_arcade/state.h"

#define ROUND_COUNT 3
#define ROUND_TICKS (37 * DRIFT_TICKS_PER_SECOND)
#define SUDDEN_DEATH_TICKS (20 * DRIFT_TICKS_PER_SECOND)
#define ROUND_OVER_TICKS 90
#define SHATTERED_TICKS 24 /* after a crash, before the orb waits at its start again */

/* These are doubled in the last round. */
#define DUEL_STAR_POINTS 100
#define DUEL_GEM_POINTS 300
#define KNOCKOUT_POINTS 200

enum duel_phase {
	DUEL_INTRO,
	DUEL_RACING,
	DUEL_ROUND_OVER,
	DUEL_OVER,
};

struct racer {
	struct drift_orb orb;
	struct bounce bounce;
	int flight_ticks;  /* since its launch, so below 0 until then */
	int boost_ticks;   /* left, of the speed that a graze gives */
	int reeling_ticks; /* left, since it was rammed */
	int score, stars, knockouts, crashes;
};

struct drift_duel {
	struct game_setup setup;
	enum duel_phase phase;
	int phase_ticks;
	int ticks_left; /* of the round; below 0 in sudden death */
	struct racer racers[SEAT_COUNT];
	struct level level;
	struct planner planner;
};

static inline bool racer_is_whole(const struct racer *racer)
{
	return racer->flight_ticks >= -READY_TICKS;
}

static inline bool racer_is_flying(const struct racer *racer)
{
	return racer->flight_ticks > 0;
}

static inline struct pose racer_pose(const struct drift_duel *duel, int seat)
{
	return (struct pose){seat ? SPRITE_RIVAL : SPRITE_ORB, 0, duel->racers[seat].orb.at};
}

/* The seat that is ahead, or -1. */
static inline int duel_leader(const struct drift_duel *duel)
{
	int lead = duel->racers[0].score - duel->racers[1].score;

	return lead == 0 ? -1 : lead < 0;
}

/* In pixels a second, before braking. */
int drift_duel_speed(const struct drift_duel *duel, int seat);

/* Puts an orb at its start, to be launched in so many ticks. */
void drift_duel_line_up(struct drift_duel *duel, int seat, int wait_ticks);

/* One tick of a round. An event's value is the seat that it befell. */
void drift_duel_race(struct drift_duel *duel, const struct game_masks *masks,
                     const uint8_t controls[SEAT_COUNT], struct game_events *events);

/* The members of struct game. */
void drift_duel_start(void *state, const struct game_masks *masks, const struct game_setup *setup);
void drift_duel_tick(void *state, const struct game_masks *masks,
                     const uint8_t controls[SEAT_COUNT], struct game_events *events);
struct game_status drift_duel_status(const void *state);
uint64_t drift_duel_hash(const void *state);
int drift_duel_list_things(const void *state, struct game_thing *things);
int drift_duel_list_stats(const void *state, struct game_stat *stats);
extern const struct game_player drift_duel_player;
