/* One player's games of seeds 1 to N, summed up. */
#pragma once

#include "game/play.h"
#include "mindless.h"

#define SERIES_MAX_SEEDS 2000
#define SERIES_MAX_LEVEL 60 /* later ones are counted with this */
#define SERIES_MAX_MINUTES 60

struct trial {
	struct play *play;
	const struct game_kit *kit;
	struct game_setup setup;
	int seeds;

	/* One of these two plays. */
	const struct skill *skill;
	const struct mindless *mindless;
	int style;
};

struct series {
	int games, unended;
	int ended_on[SERIES_MAX_LEVEL + 1];

	/* Medians. */
	double seconds, score, level;
	struct game_stat stats[GAME_MAX_STATS];
	int stat_count;

	/* Of all the games together. */
	int64_t seat_ticks, control_ticks, measure_ticks[PROBE_MAX_MEASURES];
	int deaths, early_deaths; /* within a second of becoming vulnerable */
	int threatened_games;
	double latest_threat; /* in seconds; a game with none counts its whole length */
};

struct series series_play(const struct trial *trial);
