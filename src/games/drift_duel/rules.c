/* The course of a match, and what the rest of the program may know of it. A round is in race.c. */
#include "games/drift_arcade/rules.h"

#include <string.h>

#include "coinop/base/hash.h"
#include "state.h"

#define SCENE_STREAM 100 /* and the round's number */
#define STARS_IN_TURN 14
#define STARS_AT_ONCE 3

static void enter(struct drift_duel *duel, enum duel_phase phase)
{
	duel->phase = phase;
	duel->phase_ticks = 0;
}

static void begin_round(struct drift_duel *duel, int round)
{
	struct rng rng = rng_seeded(duel->setup.seed, SCENE_STREAM + round);
	enum scene scene = SCENE_DUEL + 2 * (round - 1) + rng_chance(&rng, 50);
	struct pace pace = drift_arcade_pace(scene, 1 + 2 * round, duel->setup.difficulty);

	pace.stars = STARS_IN_TURN;
	pace.stars_shown = STARS_AT_ONCE;
	drift_arcade_plan_begin(&duel->planner, &duel->level, &duel->setup, round, pace);
	duel->ticks_left = ROUND_TICKS;
	enter(duel, DUEL_INTRO);
}

void drift_duel_start(void *state, const struct game_masks *masks, const struct game_setup *setup)
{
	struct drift_duel *duel = state;

	(void)masks;
	memset(duel, 0, sizeof(*duel));
	duel->setup = *setup;
	begin_round(duel, 1);
}

static void introduce(struct drift_duel *duel, const struct game_masks *masks,
                      struct game_events *events)
{
	if (!drift_arcade_plan_step(&duel->planner, &duel->level, masks) ||
	    duel->phase_ticks < INTRO_TICKS)
		return;
	for (int seat = 0; seat < SEAT_COUNT; seat++)
		drift_duel_line_up(duel, seat, READY_TICKS);
	game_emit(events, EVENT_READY, duel->level.width / 2, 0, 0);
	enter(duel, DUEL_RACING);
}

/* If the last round ends level, it goes on until somebody leads. */
static void run_clock(struct drift_duel *duel, struct game_events *events)
{
	bool undecided = duel->level.number == ROUND_COUNT && duel_leader(duel) < 0;
	int middle = duel->level.width / 2;

	if (duel->level.clock <= READY_TICKS)
		return;
	if (--duel->ticks_left <= (undecided ? -SUDDEN_DEATH_TICKS : 0)) {
		game_emit(events, EVENT_CLEARED, middle, duel->level.height / 2, 0);
		enter(duel, DUEL_ROUND_OVER);
	} else if (duel->ticks_left % DRIFT_TICKS_PER_SECOND == 0 &&
	           drift_seconds(duel->ticks_left) <= DRIFT_HURRY_SECONDS) {
		game_emit(events, EVENT_HURRY, middle, 0, 0);
	}
}

void drift_duel_tick(void *state, const struct game_masks *masks,
                     const uint8_t controls[SEAT_COUNT], struct game_events *events)
{
	struct drift_duel *duel = state;

	duel->phase_ticks++;
	if (duel->phase == DUEL_INTRO) {
		introduce(duel, masks, events);
	} else if (duel->phase == DUEL_RACING) {
		drift_duel_race(duel, masks, controls, events);
		run_clock(duel, events);
	} else if (duel->phase_ticks == ROUND_OVER_TICKS) {
		if (duel->level.number < ROUND_COUNT)
			begin_round(duel, duel->level.number + 1);
		else
			enter(duel, DUEL_OVER);
	}
}

/* If sudden death settles nothing, the fewer crashes do, and failing that the seed's toss. */
static int winner_of(const struct drift_duel *duel)
{
	const struct racer *racers = duel->racers;

	if (duel_leader(duel) >= 0)
		return duel_leader(duel);
	if (racers[0].crashes != racers[1].crashes)
		return racers[1].crashes < racers[0].crashes;
	return (int)(duel->setup.seed % SEAT_COUNT);
}

struct game_status drift_duel_status(const void *state)
{
	const struct drift_duel *duel = state;
	const struct racer *racers = duel->racers;

	return (struct game_status){
		.score = max_int(racers[0].score, racers[1].score),
		.level = duel->level.number,
		.over = duel->phase == DUEL_OVER,
		.seat_scores = {racers[0].score, racers[1].score},
		.winner = winner_of(duel),
	};
}

uint64_t drift_duel_hash(const void *state)
{
	const struct drift_duel *duel = state;
	uint64_t hash = HASH_START;

	HASH_INTS(&hash, (int64_t)duel->setup.seed, duel->setup.difficulty, duel->setup.layout,
	          duel->phase, duel->phase_ticks, duel->ticks_left);
	for (const struct racer *racer = duel->racers; racer < duel->racers + SEAT_COUNT; racer++) {
		drift_hash_orb(&hash, &racer->orb, &racer->bounce);
		HASH_INTS(&hash, racer->flight_ticks, racer->boost_ticks, racer->reeling_ticks,
		          racer->score, racer->stars, racer->knockouts, racer->crashes);
	}
	drift_hash_level(&hash, &duel->level, &duel->planner);
	return hash;
}

/* An orb's rank is its seat. */
int drift_duel_list_things(const void *state, struct game_thing *things)
{
	const struct drift_duel *duel = state;
	int count = 0;

	if (duel->phase == DUEL_INTRO)
		return 0;
	for (int seat = 0; seat < SEAT_COUNT; seat++) {
		things[count] = drift_thing_at("orb", duel->racers[seat].orb.at);
		things[count].rank = seat;
		count += racer_is_whole(&duel->racers[seat]);
	}
	return count + drift_list_level(&duel->level, things + count);
}

int drift_duel_list_stats(const void *state, struct game_stat *stats)
{
	const struct racer *racers = ((const struct drift_duel *)state)->racers;

	stats[0] = (struct game_stat){"P1 STARS", racers[0].stars, NULL};
	stats[1] = (struct game_stat){"P2 STARS", racers[1].stars, NULL};
	stats[2] = (struct game_stat){"P1 KNOCKOUTS", racers[0].knockouts, NULL};
	stats[3] = (struct game_stat){"P2 KNOCKOUTS", racers[1].knockouts, NULL};
	return 4;
}
