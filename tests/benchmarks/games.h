/* The games as the benchmarks play them: on autopilot, from seed 1, with the default settings. */
#pragma once

#include "cabinet/scene.h"
#include "game/registry.h"

/* Also chooses the kernels of masks and drawing. */
void bench_games_load(void);

/* Takes a zeroed play, or one that it has started before. */
void bench_game_start(struct play *play, const char *name);

/* Returns the time that the tick took, without the autopilot's. */
int64_t bench_game_tick(struct play *play);
