/*
 * The state and rules of Invaders; docs/invaders.md tells them in words.
 *
 * Positions are centres, in units of 1/3000 of a field pixel: the swarm's speed changes by
 * fiftieths and a second has 60 ticks, so every speed is a whole number of units a tick.
 *
 * In a tick, things move one after another, each by at most a pixel at a time along one axis, and
 * look for what they touch after every step. So at any speed and with any masks, nothing passes
 * through anything, and the nearest thing is hit first.
 */
#pragma once

#include "body.h"
#include "coinop/base/rng.h"

/* In units, and ticks. */
enum {
	SHIP_SPEED = 90 * PIXEL_A_SECOND,
	SHOT_SPEED = 180 * PIXEL_A_SECOND,
	SAUCER_SPEED = 45 * PIXEL_A_SECOND,
	EXPLOSION_TICKS = 2 * SECOND,
	PROTECTION_TICKS = SECOND,
	FRAME_TICKS = SECOND / 2,
};

/* In pixels. */
enum {
	FIELD_WIDTH = 300,
	FIELD_HEIGHT = 180,
	SHIP_START_X = 100,
	SHIP_Y = 175,
	MISSILE_WIDTH = 1,
	MISSILE_HEIGHT = 5,
	INVADER_WIDTH = 13,
	INVADER_HEIGHT = 10,
	INVADER_SPACING = 20,
	SHIELD_SPACING = 60,
	SHIELD_Y = 152,
	SAUCER_WIDTH = 20,
	SAUCER_HEIGHT = 8,
	SAUCER_Y = 5,
};

enum {
	COLUMNS = 10,
	ROWS = 5,
	SWARM_SIZE = COLUMNS * ROWS,
	SHIELD_COUNT = 4,
	SAUCER_LEAST_WORTH = 10,
	SAUCER_MOST_WORTH = 50,
	/* More than play can reach: a bomb lasts under 4 s, in which a column drops at most one
	 * a second, and one more for each invader that it loses. */
	MAX_BOMBS = 5 * SWARM_SIZE,
};

enum invaders_sprite {
	SPRITE_SHIP = GAME_SPRITE_OWN,
	SPRITE_SHOT,
	SPRITE_BOMB,
	SPRITE_SHIELD,
	SPRITE_CRATER,
	SPRITE_SAUCER,
	SPRITE_RANK_0,
	SPRITE_POP = SPRITE_RANK_0 + ROWS,
	SPRITE_BLAST,
	SPRITE_GROUND,
	SPRITE_COUNT,
};

enum invaders_option {
	OPTION_SHIELDS,
	OPTION_SAUCER,
	OPTION_EXTRA_LIFE,
	OPTION_COUNT,
};

/* An event's place is in field pixels. */
enum invaders_event {
	EVENT_SHOT_FIRED,
	EVENT_SHOT_MISSED,
	EVENT_BOMB_DROPPED,
	EVENT_BOMB_LANDED,
	EVENT_BOMB_DEFLECTED,
	EVENT_SHIELD_HIT,
	EVENT_SHIELD_CRUSHED,
	EVENT_INVADER_KILLED, /* the value is its points */
	EVENT_SAUCER_KILLED,  /* the value is its points */
	EVENT_SHIP_KILLED,
	EVENT_SHIP_RETURNED,
	EVENT_EXTRA_LIFE,
	EVENT_WAVE_CLEARED,
	EVENT_SWARM_LANDED,
	EVENT_COUNT,
};

/* What a difficulty changes. Speeds are pixels a second, and chances are in percent. */
struct tuning {
	int speed, speed_per_wave;
	int chance, chance_per_wave;
	int bomb_speed;
};

struct ship {
	int x;
	int exploding_ticks; /* until it returns */
	int protected_ticks;
};

struct shot {
	bool flying;
	struct point at;
};

enum leg {
	LEG_FLYING_IN,
	LEG_MARCHING,
	LEG_DROPPING,
};

/* The one position that the whole swarm shares, and where it is going. */
struct course {
	struct point at; /* of column 0, row 0, living or not */
	enum leg leg;
	int heading; /* 1 for right, -1 for left; it changes when a drop ends */
	int stop_y;  /* where flying in or dropping ends */
};

struct invader {
	bool alive;
	int reload_ticks;
};

struct swarm {
	struct course course;
	int age_ticks;
	int alive;
	struct invader all[ROWS][COLUMNS];
};

struct saucer {
	int heading; /* 0 while there is none */
	int x;
	int due_ticks;
	int visits; /* in this wave */
};

struct invaders {
	enum difficulty difficulty;
	bool with_shields, with_saucer;
	int extra_life_at; /* 0 once given, or for none */

	struct rng rng;
	int score, wave, lives;
	int shots_fired;
	bool over, turn_ended;

	struct ship ship;
	struct shot shot;
	struct swarm swarm;
	struct saucer saucer;
	struct mask shields[SHIELD_COUNT];
	int bomb_count;
	struct point bombs[MAX_BOMBS]; /* oldest first */
};

/* What every rule needs during a tick. */
struct arena {
	struct invaders *game;
	const struct game_masks *masks;
	struct game_events *events;
};

/* Whether any of its rows is in the field. Only the saucer ever leaves by a side. */
static inline bool body_in_field(struct body body)
{
	return body.corner.y + body.mask->height > 0 && body.corner.y < FIELD_HEIGHT;
}

static inline void arena_emit(struct arena *arena, enum invaders_event kind, struct point at,
                              int value)
{
	struct point pixel = pixel_of(at);

	game_emit(arena->events, (int)kind, pixel.x, pixel.y, value);
}

void invaders_start(void *state, const struct game_masks *masks, const struct game_setup *setup);
void invaders_tick(void *state, const struct game_masks *masks, uint8_t controls,
                   struct game_events *events);
void invaders_begin_wave(struct invaders *game, const struct game_masks *masks, int wave);
const struct tuning *invaders_tuning(const struct invaders *game);

/* Scores a kill, which may earn the extra life. */
void invaders_award(struct arena *arena, enum invaders_event kill, struct point at, int points);

struct game_status invaders_status(const void *state);
uint64_t invaders_hash(const void *state);
int invaders_list_things(const void *state, struct game_thing *things);
extern const struct game_player invaders_classic_player;
