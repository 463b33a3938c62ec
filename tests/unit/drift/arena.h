/* A game of Drift for tests to play, or to arrange by hand. */
#pragma once

#include "game/game_kit.h"
#include "games/drift/rules.h"

extern const struct game game_drift;

struct arena {
	struct drift game;
	const struct game_masks *masks;
	struct game_events events; /* of the last tick */
	int seen[DRIFT_EVENT_COUNT];
};

/* The built-in art, with fonts. These two are a group's setup and teardown. */
extern struct game_kit arena_kit;
int arena_load(void **fixture);
int arena_unload(void **fixture);

void arena_start(struct arena *arena, uint64_t seed, enum difficulty difficulty);

/* Goes to the first tick of flight in a level. */
void arena_start_level(struct arena *arena, uint64_t seed, int number);

/* In flight to the right, in level 1 with no rocks and only a star in the far bottom corner. */
void arena_start_empty(struct arena *arena, struct point orb);

struct drift_rock *arena_add_rock(struct arena *arena, int sprite, int frame, struct point center);

void arena_run(struct arena *arena, uint8_t controls, int ticks);

/* Runs until the phase changes, and returns how many ticks that took. */
int arena_finish_phase(struct arena *arena, uint8_t controls);

/* A copy of the built-in masks in which `shape` decides the sprites from `first` to `last`. */
struct reskin {
	struct game_masks masks;
	struct mask frames[DRIFT_SPRITE_COUNT][DRIFT_STAR_FRAMES];
};

void reskin_init(struct reskin *reskin, int first, int last, bool (*shape)(int x, int y));
void reskin_finish(struct reskin *reskin);
bool shape_empty(int x, int y);
bool shape_solid(int x, int y);

/* By the picture's alpha, without the mask module. */
bool art_is_solid(int sprite, int frame, int x, int y);
