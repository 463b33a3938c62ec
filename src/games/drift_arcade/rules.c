/* The course of a game: levels, launches and lost lives. Flight is in flight.c. */
#include "rules.h"

#include <string.h>

/* Each level has the stream of its own number. */
#define COMET_STREAM 0

static void enter(struct drift_arcade *game, enum phase phase)
{
	game->phase = phase;
	game->phase_ticks = 0;
}

void drift_arcade_begin_level(struct drift_arcade *game, int number)
{
	drift_arcade_plan_begin(&game->planner, &game->level, &game->setup, number,
	                        drift_arcade_pace_of(game, number));
	game->retried = false;
	enter(game, PHASE_INTRO);
}

/* Prizes stay taken, rims paid and rocks burst from one life to the next. */
static void begin_life(const struct arena *arena, bool winds_clock)
{
	struct drift_arcade *game = arena->game;

	game->orb = orb_at_start(&game->level, 0);
	game->bounce.ticks = 0;
	if (!game->retried)
		game->starless_ticks = 0;
	game->powers[POWER_DRILL] = game->campaign.fever_ticks;
	game->powers[POWER_SHRINK] = has_upgrade(game, UPGRADE_SMALL_ORB) ? SHRINK_TICKS : 0;
	if (winds_clock)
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
		begin_life(arena, true);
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

/* In a campaign it is multiplied, so that lingering does not pay, and a lost life forfeits it. */
static int time_bonus(const struct drift_arcade *game)
{
	static const int act_factors[FORK_COUNT + 1] = {3, 6, 14, 22};
	int bonus = drift_seconds(game->ticks_left) * SECOND_POINTS;

	if (!game->campaign.on)
		return bonus;
	return game->retried
	               ? 0
	               : bonus * act_factors[act_of(game->level.number)] * multiplier_of(game);
}

static void fly(const struct arena *arena, uint8_t controls)
{
	struct drift_arcade *game = arena->game;
	enum phase next = drift_arcade_fly(arena, controls);

	if (next == PHASE_FLYING)
		return;
	if (next == PHASE_CLEARED) {
		int bonus = time_bonus(game);

		drift_remove_comets(&game->level);
		game->score += bonus;
		emit(arena, EVENT_CLEARED, game->orb.at, bonus);

		/* The chain carries over, with time to reach the next level's first rock. */
		game->chain.cooling = chain_ticks(game) + DRIFT_TICKS_PER_SECOND;
		game->chain.pass_points = 0;
	}
	if (next != PHASE_CLEARED) {
		campaign_die(&game->campaign);
		if (game->campaign.forgiven) /* or a free crash would pay for its grazes */
			game->score -= game->chain.pass_points;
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

	game->turn_ended = !game->campaign.forgiven;
	if (game->turn_ended)
		game->lives--;
	game->retried = game->campaign.on;
	game->chain = (struct chain){0};
	if (game->lives > 0)
		begin_life(arena, game->turn_ended);
	else
		enter(game, PHASE_OVER);
}

static void finish_level(struct drift_arcade *game)
{
	if (campaign_finish_level(&game->campaign, game->level.number))
		enter(game, PHASE_BETWEEN);
	else
		drift_arcade_begin_level(game, game->level.number + 1);
}

static void pass_between_levels(struct drift_arcade *game, uint8_t controls)
{
	if (game->campaign.ending_ticks > 0)
		game->score += LIFE_POINTS * campaign_tick_ending(&game->campaign, game->lives);
	else if (campaign_tick_fork(&game->campaign, game->level.number,
	                            (const uint8_t[SEAT_COUNT]){controls}))
		drift_arcade_begin_level(game, game->level.number + 1);
}

void drift_arcade_start(struct drift_arcade *game, const struct game_setup *setup, enum twist twist)
{
	memset(game, 0, sizeof(*game));
	game->setup = *setup;
	game->twist = twist;
	game->campaign = campaign_start(setup);
	game->lives = setup->lives;
	game->orb.brake = DRIFT_BRAKE_FULL;
	game->comet_rng = rng_seeded(setup->seed, COMET_STREAM);
	drift_arcade_begin_level(game, 1);
}

void drift_arcade_resume(void *state, const struct game_masks *masks, int lives)
{
	struct drift_arcade *game = state;
	struct game_events unseen = {0};

	campaign_resume(&game->campaign);
	game->lives = lives;
	game->turn_ended = false;
	begin_life(&(struct arena){game, masks, &unseen}, true);
}

void drift_arcade_tick(void *state, const struct game_masks *masks, uint8_t controls,
                       struct game_events *events)
{
	struct drift_arcade *game = state;
	const struct arena arena = {game, masks, events};

	game->turn_ended = false;
	game->phase_ticks++;
	campaign_tick(&game->campaign, game->phase == PHASE_FLYING);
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
			finish_level(game);
		break;
	case PHASE_BETWEEN:
		pass_between_levels(game, controls);
		break;
	case PHASE_OVER:
		break;
	}
}
