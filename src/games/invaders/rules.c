#include "rules.h"

#include "bombs.h"
#include "saucer.h"
#include "shields.h"
#include "ship.h"
#include "swarm.h"

/* Speed, and more for each wave; chance of a bomb, and more for each wave; bomb speed. */
static const struct tuning tunings[DIFFICULTY_COUNT] = {
	[DIFFICULTY_EASY] = {8, 3, 3, 3, 50},
	[DIFFICULTY_NORMAL] = {10, 5, 5, 5, 60},
	[DIFFICULTY_HARD] = {14, 6, 15, 7, 80},
};

const struct tuning *invaders_tuning(const struct invaders *game)
{
	return &tunings[game->difficulty];
}

void invaders_begin_wave(struct invaders *game, const struct game_masks *masks, int wave)
{
	game->wave = wave;
	game->saucer.visits = 0;
	invaders_swarm_spawn(game);
	invaders_shields_renew(game, masks);
}

void invaders_start(void *state, const struct game_masks *masks, const struct game_setup *setup)
{
	struct invaders *game = state;

	*game = (struct invaders){
		.difficulty = setup->difficulty,
		.with_shields = setup->options[OPTION_SHIELDS] != 0,
		.with_saucer = setup->options[OPTION_SAUCER] != 0,
		.extra_life_at = setup->options[OPTION_EXTRA_LIFE],
		.rng = rng_seeded(setup->seed, 0),
		.lives = setup->lives,
		.ship.x = SHIP_START_X * PIXEL,
	};
	invaders_saucer_schedule(game);
	invaders_begin_wave(game, masks, 1);
}

void invaders_award(struct arena *arena, enum invaders_event kill, struct point at, int points)
{
	struct invaders *game = arena->game;

	game->score += points;
	arena_emit(arena, kill, at, points);
	if (game->extra_life_at > 0 && game->score >= game->extra_life_at) {
		game->extra_life_at = 0;
		game->lives++;
		arena_emit(arena, EVENT_EXTRA_LIFE, ship_centre(&game->ship), 0);
	}
}

static void tick_alive(struct arena *arena, uint8_t controls)
{
	struct invaders *game = arena->game;
	/* Read first, so that a spent shot is seen to be gone for a tick before the next. */
	bool fires = (controls & CONTROL_FIRE) && !game->shot.flying;

	game->swarm.age_ticks++;
	invaders_ship_steer(arena, controls);
	invaders_swarm_move(arena);
	invaders_saucer_tick(arena);
	invaders_shot_fly(arena);
	if (fires && ship_is_alive(&game->ship))
		invaders_shot_fire(arena);
	invaders_bombs_fall(arena);
	invaders_swarm_fire(arena);
	tick_down(&game->ship.protected_ticks);
}

/* The swarm and the bombs stand still meanwhile. */
static void tick_dying(struct arena *arena)
{
	invaders_saucer_tick(arena);
	invaders_shot_fly(arena);
	invaders_ship_tick_dying(arena);
}

/* Comes last in a tick, so that it sees that tick's kills and where the swarm is now. */
static void check_for_end(struct arena *arena)
{
	struct invaders *game = arena->game;

	if (game->lives == 0) {
		game->over = true;
	} else if (game->swarm.alive == 0) {
		game_emit(arena->events, EVENT_WAVE_CLEARED, 0, 0, 0);
		invaders_begin_wave(game, arena->masks, game->wave + 1);
	} else if (invaders_swarm_has_landed(&game->swarm)) {
		game->over = true;
		arena_emit(arena, EVENT_SWARM_LANDED, ship_centre(&game->ship), 0);
	}
}

void invaders_tick(void *state, const struct game_masks *masks, uint8_t controls,
                   struct game_events *events)
{
	struct arena arena = {state, masks, events};

	arena.game->turn_ended = false;
	if (ship_is_alive(&arena.game->ship))
		tick_alive(&arena, controls);
	else
		tick_dying(&arena);
	check_for_end(&arena);
}
