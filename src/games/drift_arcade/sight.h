/* The screen of Drift Arcade, as its simulated players see it. */
#pragma once

#include "games/drift/player.h"
#include "level.h"

#define PRIZE_REACH 13

enum drift_style {
	STYLE_PLAIN,
	STYLE_GRAZER = DRIFT_STYLE_GRAZER,
	STYLE_LINGERER,
	STYLE_DAWDLER,
	STYLE_WAGGLER,
	STYLE_STAYER,
	STYLE_CRASHER,
	STYLE_COUNT,
};

struct arcade_sight {
	struct drift_sight field; /* first, so that the plain player can be given the whole */
	int level, lives, stars_left, starless_ticks;
	bool at_fork, lives_are_free;
	int way;
	uint8_t stretches[STRETCH_ROWS][STRETCH_COLUMNS]; /* which rims are lit */
	bool spent[DRIFT_SIGHT_MAX_MOVERS];
};

struct arcade_player {
	struct drift_player plain;

	/* Where a hunter has made up its mind to go, in place of the stars. */
	int64_t next_thought;
	int goal_count;
	struct drift_seen_goal goals[DRIFT_SIGHT_MAX_GOALS];
};

extern const struct player_style drift_arcade_styles[STYLE_COUNT - 1];

/* Fills in the field, the rock, what moves and the prizes. */
void drift_see_level(struct drift_sight *sight, const struct level *level);

uint8_t drift_arcade_decide(void *memory, const struct player_senses *senses);
