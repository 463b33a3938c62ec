/* A game of Invaders on a bench: set a scene, run it, and read it as a trace would show it. */
#pragma once

#include "game/game_kit.h"
#include "games/invaders/rules.h"
#include "support/unit.h"

extern const struct game game_invaders;

struct rig {
	struct invaders game;
	struct game_masks masks;
	struct game_events events; /* of the last tick */
	int seen[EVENT_COUNT];     /* how many of each kind so far */
	bool ceasefire;            /* no invader's wait runs out */
	int ticks;
};

/* The built-in art, with fonts. */
const struct game_art *rig_art(void);

void rig_start(struct rig *rig, struct game_setup setup);
struct game_setup rig_setup(uint64_t seed);

/* A wave about to fly in, with no bombs, shields or saucer. */
void rig_start_quiet(struct rig *rig, int wave);

void rig_run(struct rig *rig, uint8_t controls, int ticks);

/* These two fail the test if it has not happened after ten minutes. */
void rig_run_until(struct rig *rig, uint8_t controls, enum invaders_event event);
void rig_run_until_leg(struct rig *rig, enum leg leg);

void rig_add_shields(struct rig *rig);

/* Leaves alive only the last `count` invaders in reading order. */
void rig_thin_to(struct rig *rig, int count);
void rig_kill(struct rig *rig, int row, int column);

/* Moves the marching swarm so that this invader is centred on a pixel position. */
void rig_place_invader(struct rig *rig, int row, int column, int x, int y);
void rig_place_shot(struct rig *rig, int x, int y);
void rig_place_bomb(struct rig *rig, int x, int y);

/* Replaces every frame of a sprite with a mask of its size that is solid only in `solid`. */
void rig_reshape(struct rig *rig, int sprite, struct rect solid);

#define RECT_ALL ((struct rect){0, 0, MASK_VALUE_SIZE, MASK_VALUE_SIZE})
#define RECT_NONE ((struct rect){0, 0, 0, 0})

int rig_count(const struct rig *rig, const char *kind);
struct game_thing rig_thing(const struct rig *rig, const char *kind, int index);

/* Controls that change every few ticks. */
uint8_t rig_mash(struct rng *rng, uint8_t held);
