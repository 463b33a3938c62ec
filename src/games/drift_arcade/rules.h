/* The parts of a tick, and what the rest of the program may know of a game. */
#pragma once

#include "state.h"

/* One tick of flight. Returns the phase that follows. */
enum phase drift_arcade_fly(const struct arena *arena, uint8_t controls);

/* Once a tick of flight: starts, announces and ends comets. */
void drift_run_comets(const struct arena *arena);
void drift_remove_comets(struct level *level);

/* Cuts and smashes all that the drill touches where it is now. True if there was anything. */
bool drift_drill(const struct arena *arena);

struct pace drift_arcade_pace_of(const struct drift_arcade *game, int number);
void drift_arcade_begin_level(struct drift_arcade *game, int number);
void drift_arcade_start(struct drift_arcade *game, const struct game_setup *setup,
                        enum twist twist);

/* Drift Duel shares these. */
void drift_hash_orb(uint64_t *hash, const struct drift_orb *orb, const struct bounce *bounce);
void drift_hash_level(uint64_t *hash, const struct level *level, const struct planner *planner);
int drift_list_level(const struct level *level, struct game_thing *things);

/* The members of struct game. */
void drift_arcade_resume(void *state, const struct game_masks *masks, int lives);
void drift_arcade_tick(void *state, const struct game_masks *masks, uint8_t controls,
                       struct game_events *events);
struct game_status drift_arcade_status(const void *state);
uint64_t drift_arcade_hash(const void *state);
int drift_arcade_list_things(const void *state, struct game_thing *things);
int drift_arcade_list_stats(const void *state, struct game_stat *stats);
extern const struct game_player drift_arcade_player;
