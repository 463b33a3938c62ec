/* A game of Drift Arcade for tests to play, or to arrange by hand. */
#pragma once

#include "game/play.h"
#include "games/drift_arcade/state.h"

extern const struct game game_drift_arcade;

/* The built-in art with fonts, a play, and that play's state. */
extern struct game_kit kit;
extern struct play play;
extern struct drift_arcade *game;

/* How many of each event there have been since the start, in ticks run by rig_run(). */
extern int seen[EVENT_COUNT];

/* By which games are started. It is the latest, unless a test changes it. */
extern int rig_rules_version;

/* The way that games take at every fork. Its upgrades are theirs too. */
extern int rig_way;

/* Given to the games, as to a challenge. */
extern enum twist rig_twist;

/* A group's setup and teardown. */
int rig_load(void **fixture);
int rig_unload(void **fixture);

/* Goes to the first tick of flight in a level, with no warm-up. */
void rig_start(uint64_t seed, enum layout layout, enum difficulty difficulty, int level);

/* At a pixel a tick to the right, in an empty level with only a star in the far bottom corner. */
void rig_start_empty(struct point orb);

void rig_add_rock(int sprite, struct point at);
struct prize *rig_add_prize(enum prize_kind kind, struct point at);
struct hazard *rig_add_hazard(struct hazard hazard);

void rig_run(uint8_t controls, int ticks);

/* Runs until the phase changes, and returns how many ticks that took. */
int rig_finish_phase(uint8_t controls);
