/*
 * What a game is to the rest of the program: one constant struct game for each of its modes.
 *
 * Its state is a fixed-size value without pointers, advanced 60 times a second by a byte of
 * controls for each seat. The rules use no clock, I/O, allocation, globals or floating point, so a
 * setup and the controls give the same game on every CPU. The view (particles, pop-ups, sounds) and
 * the autopilot each have memory of their own, which the rules never see. All three start zeroed.
 */
#pragma once

#include <stddef.h>

#include "coinop/base/util.h"
#include "coinop/model/controls.h"
#include "coinop/model/layout.h"
#include "coinop/model/sound.h"
#include "coinop/model/sprite_spec.h"

#define GAME_MAX_OPTIONS 8
#define GAME_MAX_SPRITES 96
#define GAME_MAX_EVENTS 64
#define GAME_MAX_THINGS 1024
#define GAME_MAX_LIVES 9
#define GAME_MAX_STATS 4

/* The part of the canvas that a game draws on. The score is above it, the lives below. */
#define GAME_AREA ((struct rect){0, 22, 320, 204})

/* The part of the canvas that a game's instructions fill, under its logo. */
#define GAME_HELP_AREA ((struct rect){0, 62, 320, 146})

/* Every game's first sprites. */
enum {
	GAME_SPRITE_LOGO, /* at most 150x48, so that two fit side by side */
	GAME_SPRITE_LIFE, /* at most 12x10 */
	GAME_SPRITE_OWN,
};

enum difficulty {
	DIFFICULTY_EASY,
	DIFFICULTY_NORMAL,
	DIFFICULTY_HARD,
	DIFFICULTY_COUNT,
};

/* A setting of one game, GAME.name. From 0 to 1 it is a yes or no. */
struct game_option {
	const char *name;
	const char *help;
	int fallback, max; /* the least is 0 */
};

struct game_setup {
	uint64_t seed;
	int rules_version; /* the game's own, or an older one when an old recording is replayed */
	int lives;         /* 1 to GAME_MAX_LIVES */
	enum difficulty difficulty;
	int options[GAME_MAX_OPTIONS]; /* in the order of the game's options */
	enum layout layout;            /* always landscape, unless the game has `portrait` */
};

struct game_status {
	int64_t score;
	int level;
	int lives; /* counts the one in play */
	bool over;
	bool turn_ended; /* for the one tick on which a lost life is done with: players swap here */
	bool completed;  /* it is over because its ending was reached */

	/* In a game that is `versus`, whose `score` is the leader's. */
	int64_t seat_scores[SEAT_COUNT];
	int winner; /* the seat, once it is over */
};

/* Something that happened in a tick, for the view. Each game has its own kinds. */
struct game_event {
	int kind;
	int x, y;
	int value;
};

struct game_events {
	int count;
	struct game_event all[GAME_MAX_EVENTS];
};

/* Something alive, for traces. */
struct game_thing {
	const char *kind;
	int x_milli, y_milli; /* its centre, in thousandths of a field pixel */
	int rank;             /* -1 where it has none */
};

/* A line of the game-over page: {"ACCURACY", 62, "%"}. */
struct game_stat {
	const char *label; /* at most 14 characters */
	int value;
	const char *unit; /* or NULL */
};

/* What is different in one day's challenge. */
struct game_twist {
	const char *name; /* at most 14 characters */
	const char *hint; /* at most 28 */
};

/* Where an earlier run was at the same moment. The cabinet draws it, hollow and under the game. */
struct game_ghost {
	int sprite;
	struct point at; /* its centre, on the canvas */
};

struct canvas;
struct fonts;
struct game_kit;
struct game_player;
struct mask;
struct sprite;

/* of[sprite][frame], for the sprites that collide. */
struct game_masks {
	const struct mask *of[GAME_MAX_SPRITES];
};

struct game_art {
	const struct sprite *sprites; /* in the order of the game's specs */
	const struct fonts *fonts;
	struct game_masks masks;
	void *context; /* the game's, for draw_help, which has no state */
};

struct game {
	const char *name;       /* in commands, settings and the database; at most 15 characters */
	const char *title;      /* "INVADERS" */
	const char *tagline;    /* at most 24 characters */
	const char *level_name; /* "WAVE" */

	/* Goes up with any change that could alter an outcome. The rules test the setup's. */
	int rules_version;

	const struct sprite_spec *sprites;
	int sprite_count;
	const struct game_option *options;
	int option_count;

	size_t state_size;
	void (*start)(void *state, const struct game_masks *masks, const struct game_setup *setup);
	/* Never called once the game is over. */
	void (*tick)(void *state, const struct game_masks *masks, uint8_t controls,
	             struct game_events *events);
	struct game_status (*status)(const void *state);
	uint64_t (*hash)(const void *state);
	/* Fills in at most GAME_MAX_THINGS and returns how many. */
	int (*list_things)(const void *state, struct game_thing *things);

	size_t pilot_size;
	uint8_t (*autopilot)(void *pilot, const void *state, const struct game_masks *masks);

	size_t view_size;
	/* Follows every tick that is shown, and goes on with no events after the game is over. */
	void (*animate)(void *view, const void *state, const struct game_events *events,
	                struct sound_list *sounds);
	/* Over the starfield, clipped to game_area(). */
	void (*draw)(struct canvas *canvas, const struct game_art *art, const void *state,
	             const void *view);
	/* How to play and what scores what. It is shown for about 480 ticks. */
	void (*draw_help)(struct canvas *canvas, const struct game_art *art,
	                  const struct game_setup *setup, int tick);

	/* The rest may be left out. */

	const char *family; /* the name of the game that this is another mode of */
	const char *mode;   /* "ARCADE" */
	/* Only where a test of the version cannot serve: the rules before, for their recordings. */
	const struct game *previous;
	bool portrait; /* lays itself out by setup->layout, within game_area() */

	int seats; /* players at once; with more than one, tick_seats stands in for tick */
	void (*tick_seats)(void *state, const struct game_masks *masks,
	                   const uint8_t controls[SEAT_COUNT], struct game_events *events);

	/* Fills the whole canvas, in place of the starfield. */
	void (*draw_sky)(struct canvas *canvas, const struct game_art *art, const void *state,
	                 const void *view);
	/* Fills in at most GAME_MAX_STATS and returns how many. */
	int (*list_stats)(const void *state, struct game_stat *stats);

	const struct sound *sounds; /* all that a theme may replace */
	int sound_count;
	const struct tune *const *tunes; /* likewise; a tune that modes share is listed once */
	int tune_count;

	/* Simulated players (skill.h). With them, `autopilot` may be left out: the expert stands
	 * in. */
	const struct game_player *player;

	/*
	 * For a game that is no plain value, such as one that stands for a script. `open` comes
	 * before `start`, and may keep in the state what `close` releases. `failure` is asked after
	 * `open`, `start` and each tick: unless it gives NULL the game has ended with no score, and
	 * only `close` is still called. The text lasts until then.
	 */
	void *context;
	void (*open)(void *state, void *context);
	void (*close)(void *state);
	const char *(*failure)(const void *state);

	/* A continue: a game that is over, and not completed, goes on with so many lives. */
	void (*resume)(void *state, const struct game_masks *masks, int lives);

	bool versus; /* its seats play against each other */

	/*
	 * With twists it is its family's daily challenge. Its seed is the day, counted from 1970,
	 * and its other settings are the defaults. `find_ghost` is given the state of the day's
	 * best run on the same level, and returns false if there is nothing of that to show, or if
	 * it is so near the player as to be taken for them.
	 */
	const struct game_twist *twists;
	int twist_count;
	bool (*find_ghost)(const void *state, const void *ghost_state, struct game_ghost *ghost);

	const struct game_kit *kit; /* only of a game in Lua, which brings its own art */
};

static inline struct rect game_area(enum layout layout)
{
	return layout == LAYOUT_PORTRAIT ? (struct rect){0, 22, 240, 284} : GAME_AREA;
}

static inline struct rect game_help_area(enum layout layout)
{
	return layout == LAYOUT_PORTRAIT ? (struct rect){0, 62, 240, 226} : GAME_HELP_AREA;
}

/* The layout that a game is played in, on a screen that `screen` would fill. */
static inline enum layout game_layout(const struct game *game, enum layout screen)
{
	return game->portrait ? screen : LAYOUT_LANDSCAPE;
}

static inline int game_seats(const struct game *game)
{
	return max_int(game->seats, 1);
}

static inline bool game_is_daily(const struct game *game)
{
	return game->twist_count > 0;
}

/* The index of a challenge's twist. Each has its turn. */
static inline int game_twist_index(uint64_t seed, int twist_count)
{
	return (int)(seed % (uint64_t)twist_count);
}

static inline void game_emit(struct game_events *events, int kind, int x, int y, int value)
{
	if (events->count < GAME_MAX_EVENTS)
		events->all[events->count++] = (struct game_event){kind, x, y, value};
}
