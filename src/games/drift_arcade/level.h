/* A level: its pace, rock, hazards and prizes, where the orb starts and how long it has. */
#pragma once

#include "games/drift/orb.h"
#include "hazard.h"
#include "scenes.h"
#include "terrain.h"

#define MAX_ROCKS 32
#define MAX_HAZARDS 16
#define MAX_PRIZES 40

/* A stretch of rim is what lies in one square of a grid over the field. Each pays once. */
#define STRETCH_SIZE 8
#define STRETCH_BITS ((1u << STRETCH_SIZE) - 1)
#define STRETCH_COLUMNS (FIELD_MAX_WIDTH / STRETCH_SIZE + 1)
#define STRETCH_ROWS (FIELD_MAX_HEIGHT / STRETCH_SIZE + 1)

enum stretch {
	STRETCH_NONE, /* no rim passes through the square */
	STRETCH_BARE,
	STRETCH_GRAZED,
	STRETCH_CLOSE,
	STRETCH_DRILLED,
};

struct pace {
	enum scene scene;
	int laps;  /* done, under rules 1; each brings a scene back in other colours */
	int speed; /* the orb's, in pixels a second */
	int tempo; /* of all else that moves, in percent */
	int lane;  /* the least gap that scattered stones leave */
	int stars;
	int stars_shown;               /* at once: each one taken brings out the next */
	int more_pebbles, more_drills; /* than the scene has */
	int burst_percent;             /* of a loose rock's rim that must be grazed */
	int comet_ticks;               /* from one to the next; 0 for none */
	int time_percent;              /* of the route's time */
};

/* Under rules 1, the pressure is the count of the levels that are cleared. */
struct pace drift_arcade_pace(enum scene scene, int pressure, enum difficulty difficulty);

struct rock {
	struct pose pose;
	int stretches, grazed;
	bool anchored; /* part of a wall or a ridge, so it cannot burst */
	bool drilled, burst;
};

enum prize_kind {
	PRIZE_STAR,
	PRIZE_GEM,
	PRIZE_PICKUP,
};

struct prize {
	enum prize_kind kind;
	struct point at;
	enum power power; /* of a pickup */
	int turn;         /* it is shown once this many stars are taken */
	bool needed;      /* to clear the level */
	bool taken;
};

struct level {
	int number;
	struct pace pace;
	int width, height;
	struct point start;
	int start_heading;
	int seconds;
	int clock; /* ticks since it was first shown, less those of lost lives */
	int stars_taken;
	int rock_count, hazard_count, prize_count;
	struct rock rocks[MAX_ROCKS];
	struct hazard hazards[MAX_HAZARDS];
	struct prize prizes[MAX_PRIZES];
	uint8_t stretches[STRETCH_ROWS][STRETCH_COLUMNS]; /* enum stretch */
	uint8_t owners[STRETCH_ROWS][STRETCH_COLUMNS];    /* the index of each one's rock */
	struct terrain terrain;
};

static inline const struct drift_scene *scene_of(const struct level *level)
{
	return &drift_scenes[level->pace.scene];
}

/* A duel has a second start, which is the first turned half way round the field. */
static inline int start_count(const struct level *level)
{
	return level->pace.scene >= SCENE_DUEL ? 2 : 1;
}

static inline struct drift_orb orb_at_start(const struct level *level, int start)
{
	struct point far = {level->width - level->start.x, level->height - level->start.y};

	return (struct drift_orb){start ? far : level->start,
	                          start ? drift_reversed(level->start_heading)
	                                : level->start_heading,
	                          .brake = DRIFT_BRAKE_FULL};
}

/* NULL if it has none. */
static inline const struct rock *sun_of(const struct level *level)
{
	return level->rock_count > 0 && level->rocks[0].pose.sprite == SPRITE_SUN ? level->rocks
	                                                                          : NULL;
}

static inline bool prize_is_shown(const struct level *level, const struct prize *prize)
{
	return !prize->taken && prize->turn <= level->stars_taken;
}

static inline struct point stretch_center(int column, int row)
{
	return (struct point){column * STRETCH_SIZE + STRETCH_SIZE / 2,
	                      row * STRETCH_SIZE + STRETCH_SIZE / 2};
}

struct pose drift_prize_pose(const struct level *level, int index);

/* Whether a zone takes a prize. On the very spot it does, whatever a theme's masks. */
bool drift_reaches_prize(const struct level *level, int index, struct pose zone,
                         const struct game_masks *masks);
int drift_prizes_needed(const struct level *level);

/* Whether a body touches rock or what moves, as they are now. */
bool drift_level_touches(const struct level *level, struct pose body,
                         const struct game_masks *masks, struct point *contact);

/* The columns and rows of the field's stretches that lie under a box. */
struct rect drift_stretches_under(const struct level *level, struct rect box);
