/*
 * The aliens. spawn.c brings them in, formation.c gives each a place, attacks.c chooses who bombs
 * or dives, aliens.c flies them, and damage.c says what a hit does.
 */
#pragma once

#include "waves.h"

enum {
	ALIEN_REACH = 6 * PIXEL, /* from its middle */
	BOMB_BAY = 6 * PIXEL,    /* below its middle */
	CHARGE_TICKS = 24,       /* for which it glows before it drops a bomb */
	ALIEN_FRAME_TICKS = 20,
	PHANTOM_CYCLE_TICKS = 4 * SECOND,
	PHANTOM_FADED_TICKS = 80,
	SHOCKWAVE_FRAME_TICKS = 3,
	SHOCKWAVE_TICKS = SHOCKWAVE_FRAMES * SHOCKWAVE_FRAME_TICKS,
	FRANTIC_POINTS = 100,
	HULK_HITS = 3,
};

static inline bool alien_is_present(const struct alien *alien)
{
	return alien->flight > FLIGHT_WAITING;
}

/* Below PHANTOM_FADED_TICKS it is faded. The fading runs along the row. */
static inline int phantom_phase(const struct invaders_arcade *game, const struct alien *alien)
{
	return wrap_int(game->wave_ticks - 12 * alien->column, PHANTOM_CYCLE_TICKS);
}

static inline bool alien_is_faded(const struct invaders_arcade *game, const struct alien *alien)
{
	return alien->species == SPECIES_PHANTOM && alien->flight == FLIGHT_FORMATION &&
	       phantom_phase(game, alien) < PHANTOM_FADED_TICKS;
}

/*
 * A phantom's last two frames are too faint to be solid, and that is all that protects it. A hulk's
 * are cracked.
 */
static inline int alien_frame(const struct invaders_arcade *game, const struct alien *alien)
{
	int period = alien->flight == FLIGHT_FORMATION ? ALIEN_FRAME_TICKS : ALIEN_FRAME_TICKS / 3;

	return game->wave_ticks / period % 2 +
	       2 * (alien_is_faded(game, alien) || alien->wounds > 0);
}

static inline struct body alien_body(const struct arena *arena, const struct alien *alien)
{
	return sprite_body(arena, invaders_arcade_species[alien->species].sprite,
	                   alien_frame(arena->game, alien), alien->at);
}

/* The overlord that keeps a bubble round it, or NULL. */
const struct alien *invaders_arcade_guard_of(const struct invaders_arcade *game,
                                             const struct alien *alien);

int invaders_arcade_count_aliens(const struct invaders_arcade *game);

/* Lines up the wave's aliens off the screen. */
void invaders_arcade_spawn_aliens(struct invaders_arcade *game);

/* Refills the places of a wave that is nearly gone. Two ships always meet reserves. */
void invaders_arcade_call_reserves(struct arena *arena);

/* Sends the formation back to the top, and everyone to their place in it. */
void invaders_arcade_regroup(struct invaders_arcade *game);

/* Two fry, which hop apart. */
void invaders_arcade_spawn_fry(struct invaders_arcade *game, struct point at);

/* Sends one back to its place in the formation. */
void invaders_arcade_recall_alien(const struct invaders_arcade *game, struct alien *alien);

void invaders_arcade_move_aliens(struct arena *arena);

/* Starts bombs and dives, and drops the bombs that are due. */
void invaders_arcade_swarm_attack(struct arena *arena);

/* Puts the formation at the top, as for a new wave. */
void invaders_arcade_reset_formation(struct invaders_arcade *game);

void invaders_arcade_move_formation(struct invaders_arcade *game);

struct point invaders_arcade_place_of(const struct invaders_arcade *game,
                                      const struct alien *alien);

static inline int shockwave_frame(const struct shockwave *shockwave)
{
	return (SHOCKWAVE_TICKS - shockwave->ticks_left) / SHOCKWAVE_FRAME_TICKS;
}

/* A shot or a shockwave pays for a kill. Ramming does so only under rules 1. */
void invaders_arcade_hit_alien(struct arena *arena, struct alien *alien, bool pays);
void invaders_arcade_spread_shockwaves(struct arena *arena);
