/*
 * The simulated player of every mode of Drift. It works out where the orb must be by now from a
 * late sight and the turns that it meant to make since, misjudges that, looks ahead, and turns
 * early or late. It keeps a margin that grows with its errors and the speed; a novice does not
 * allow for them, and never brakes.
 */
#pragma once

#include "coinop/game/skill.h"
#include "player_plan.h"

/* The style in which it keeps a smaller margin, and flies along rims while time allows. */
#define DRIFT_STYLE_GRAZER 1

struct drift_player {
	int level;
	int rocks_surveyed; /* how many were in sight then; -1 if the map is out of date */
	uint64_t priced;    /* a hash of what the map's costs were made for */
	int64_t next_decision;
	int64_t turn_at;
	bool turning; /* the move's turn is yet to be made */
	struct drift_move move;
	uint8_t stick;
	int64_t meant_turn_at;
	uint8_t meant_stick;
	uint8_t meant[SKILL_MAX_DELAY]; /* its controls as it meant to time them, by tick */
	struct drift_intent intent;
	struct drift_map map;
};

uint8_t drift_decide(void *memory, const struct player_senses *senses);
