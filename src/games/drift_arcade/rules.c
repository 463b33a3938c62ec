/* The course of a game: levels, launches and lost lives. Flight is in flight.c. */
#include "rules.h"

#include <string.h>

/* Each level has the stream of its own number. */
#define COMET_STREAM 0
#define STORM_COMET_TICKS 260

static void enter(struct drift_arcade *game, enum phase phase)
{
	game->phase = phase;
	game->phase_ticks = 0;
}

static void begin_level(struct drift_arcade *game, int number)
{
	drift_arcade_plan_begin(&game->planner, &game->level, &game->setup, number);
	if (game->twist == TWIST_COMETS && game->level.pace.comet_ticks == 0)
		game->level.pace.comet_ticks = STORM_COMET_TICKS;
	enter(game, PHASE_INTRO);
}

/* Prizes stay taken, rims paid and rocks burst from one life to the next. */
static void begin_life(const struct arena *arena)
{
	struct drift_arcade *game = arena->game;

	game->orb = (struct drift_orb){
		.at = game->level.start,
		.heading = game->level.start_heading,
		.brake = DRIFT_BRAKE_FULL,
	};
	game->bounce_ticks = 0;
	memset(game->powers, 0, sizeof(game->powers));
	game->powers[POWER_SHRINK] = game->twist == TWIST_TINY ? SHRINK_TICKS : 0;
	game->ticks_left = game->level.seconds * DRIFT_TICKS_PER_SECOND;
	drift_remove_comets(&game->level);
	emit(arena, EVENT_READY, game->orb.at, 0);
	enter(game, PHASE_READY);
}

static void introduce(const struct arena *arena)
{
	struct drift_arcade *game = arena->game;

	if (game->phase_ticks == 1)
		emit(arena, EVENT_LEVEL, (struct point){game->level.width / 2, 0},
		     game->level.number);
	if (drift_arcade_plan_step(&game->planner, &game->level, arena->masks) &&
	    game->phase_ticks >= INTRO_TICKS)
		begin_life(arena);
}

static void get_ready(const struct arena *arena, uint8_t controls)
{
	struct drift_arcade *game = arena->game;

	game->level.clock++;
	drift_steer(&game->orb, controls);
	if (game->phase_ticks == READY_TICKS) {
		emit(arena, EVENT_GO, game->orb.at, 0);
		enter(game, PHASE_FLYING);
	}
}

static void fly(const struct arena *arena, uint8_t controls)
{
	struct drift_arcade *game = arena->game;
	enum phase next = drift_arcade_fly(arena, controls);

	if (next == PHASE_FLYING)
		return;
	if (next == PHASE_CLEARED) {
		int bonus = drift_seconds(game->ticks_left) * SECOND_POINTS;

		drift_remove_comets(&game->level);
		game->score += bonus;
		emit(arena, EVENT_CLEARED, game->orb.at, bonus);

		/* The chain carries over, with time to reach the next level's first rock. */
		game->chain.cooling = CHAIN_TICKS + DRIFT_TICKS_PER_SECOND;
	}
	game->orb.braking = false;
	enter(game, next);
}

static void lose_life(const struct arena *arena)
{
	struct drift_arcade *game = arena->game;

	if (game->phase_ticks == FREEZE_TICKS)
		emit(arena, EVENT_SHATTER, game->orb.at, 0);
	if (game->phase_ticks < LOSS_TICKS)
		return;

	game->turn_ended = true;
	game->chain = (struct chain){0};
	if (--game->lives > 0)
		begin_life(arena);
	else
		enter(game, PHASE_OVER);
}

void drift_arcade_start(struct drift_arcade *game, const struct game_setup *setup, enum twist twist)
{
	memset(game, 0, sizeof(*game));
	game->setup = *setup;
	game->twist = twist;
	game->lives = setup->lives;
	game->orb.brake = DRIFT_BRAKE_FULL;
	game->comet_rng = rng_seeded(setup->seed, COMET_STREAM);
	begin_level(game, 1);
}

void drift_arcade_resume(void *state, const struct game_masks *masks, int lives)
{
	struct drift_arcade *game = state;
	struct game_events unseen = {0};

	game->lives = lives;
	game->turn_ended = false;
	begin_life(&(struct arena){game, masks, &unseen});
}

void drift_arcade_tick(void *state, const struct game_masks *masks, uint8_t controls,
                       struct game_events *events)
{
	struct drift_arcade *game = state;
	const struct arena arena = {game, masks, events};

	game->turn_ended = false;
	game->phase_ticks++;
	switch (game->phase) {
	case PHASE_INTRO:
		introduce(&arena);
		break;
	case PHASE_READY:
		get_ready(&arena, controls);
		break;
	case PHASE_FLYING:
		fly(&arena, controls);
		break;
	case PHASE_CRASHED:
	case PHASE_TIMED_OUT:
		lose_life(&arena);
		break;
	case PHASE_CLEARED:
		if (game->phase_ticks == CLEARED_TICKS)
			begin_level(game, game->level.number + 1);
		break;
	case PHASE_OVER:
		break;
	}
}
