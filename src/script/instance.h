/* One play of a script: its Lua state, and what the engine keeps for it. */
#pragma once

#include "coinop/gfx/particles.h"
#include "contents.h"

#define MOST_SCORE 999999999

/* Where a function may be called. */
enum phase {
	PHASE_LOAD = 1 << 0,  /* at the top of a file */
	PHASE_RULES = 1 << 1, /* in game.start, game.tick and game.resume */
	PHASE_DRAW = 1 << 2,
	PHASE_PILOT = 1 << 3,
	PHASE_LASTING = PHASE_LOAD | PHASE_RULES, /* what these change is not undone */
	PHASE_ANY = PHASE_LASTING | PHASE_DRAW | PHASE_PILOT,
};

struct instance {
	struct sandbox sandbox; /* first, for instance_of() */
	struct script *script;
	struct game_setup setup;
	struct rect field; /* on the canvas */
	enum phase phase;

	struct game_status status;
	int64_t ticks;
	struct rng rng;
	uint64_t digest; /* of all that the rules have asked of the engine */
	uint8_t controls[SEAT_COUNT], controls_before[SEAT_COUNT];

	/* None of the rest can reach the rules. */
	struct rng passing_rng; /* for a call that is undone */
	struct particles particles;
	struct sound_list sounds;
	struct canvas *canvas;
	const struct fonts *fonts;
	uint8_t piloted;
	bool keeps_drawing; /* for `game check`, to see if undoing it makes a difference */
};

static inline struct instance *instance_of(lua_State *L)
{
	return (struct instance *)sandbox_of(L);
}

/* So that a recording's hash tells of where things were, and not only of the score. */
static inline void instance_digest(struct instance *instance, int a, int b)
{
	if (instance->phase & PHASE_LASTING)
		instance->digest = (instance->digest ^ (uint32_t)a ^ (uint64_t)(uint32_t)b << 32) *
		                           UINT64_C(0x9e3779b97f4a7c15) +
		                   (instance->digest >> 29);
}

/* Fills in the functions of the script's struct game. */
void instance_bind(struct script *script, bool resumes);

/* The one in a state of that game. NULL if there was no memory for it. */
struct instance *instance_in(const void *state);

/* The struct starts zeroed. Runs the script's file, and keeps the table that it returns. */
void instance_load(struct instance *instance, struct script *script,
                   const struct game_setup *setup);

/* Pushes that table. */
void instance_push_game(lua_State *L);
