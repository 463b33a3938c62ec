/* What each wave holds, what each species is like, and how hard it all presses. */
#pragma once

#include "state.h"

enum {
	WAVES_IN_A_LAP = 12, /* of rules 1 */
	WAVE_MAX_ROWS = 5,
};

enum wave_kind {
	WAVE_SWARM,
	WAVE_BOSS,
	WAVE_BONUS,
};

/* How a wave's rows are laid out, and how they move within the formation. */
enum shape {
	SHAPE_BLOCK,
	SHAPE_WINGS,
	SHAPE_WHEEL, /* each row is a ring, from the hub outwards */
	SHAPE_SHUTTLE,
	SHAPE_PULSE,
	SHAPE_GEARS, /* two wheels of two rows each */
	SHAPE_SERPENT,
	SHAPE_RIPPLE,
};

struct wave {
	const char *name, *hint;
	enum wave_kind kind;
	enum shape shape;
	const char *rows[WAVE_MAX_ROWS]; /* the species' letters, with dots for gaps */
	int boss;
	int pressure; /* from 0; under rules 1 it is the count of the waves before */
	int reserves; /* times that its places are refilled */
	int sky;
};

struct species_traits {
	char letter;
	enum invaders_sprite sprite;
	int points;
	enum bomb_kind bomb;
};

/* Speeds are units a tick. */
struct pace {
	int march_speed, sink_speed, bomb_speed;
	int bomb_interval_ticks;
};

extern const struct species_traits invaders_arcade_species[SPECIES_COUNT];

extern const struct wave invaders_arcade_lap[WAVES_IN_A_LAP];

/* For each way. A wave that the ways share is given once. */
extern const struct wave invaders_arcade_course[LAST_LEVEL][2];

/* On the way that this game has taken. */
const struct wave *invaders_arcade_wave(const struct invaders_arcade *game);

/* Under rules 1 the waves come round again, for ever. */
static inline int laps_done(const struct invaders_arcade *game)
{
	return game->campaign.on ? 0 : (game->wave - 1) / WAVES_IN_A_LAP;
}

/* Who stands at a place in this wave, or SPECIES_COUNT for nobody. */
enum species invaders_arcade_species_at(const struct invaders_arcade *game, int row, int column);

struct pace invaders_arcade_pace(const struct invaders_arcade *game);
