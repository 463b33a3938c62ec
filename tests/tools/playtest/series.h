/* One player's games of seeds 1 to N, one by one and summed up. */
#pragma once

#include "game/play.h"
#include "mindless.h"

#define SERIES_MAX_SEEDS 2000
#define SERIES_MAX_LEVEL 60 /* later ones are counted with this */
#define SERIES_MAX_MINUTES 60
#define SERIES_OPENING_SECONDS 45

struct trial {
	struct play *play;
	const struct game_kit *kit;
	struct game_setup setup; /* with a seed, that is every game's, and only the players vary */
	int seeds;

	/* One of these two plays. */
	const struct skill *skill;
	const struct mindless *mindless;

	const struct skill *rival; /* in the second seat, if that has another skill */
	int style;
	const int *level_styles; /* in place of the style, one for each level; or NULL */
	bool other_routes;       /* at every fork it goes the way that it otherwise would not */
};

struct outcome {
	int64_t ticks;
	struct game_status status;
	unsigned routes;
	int64_t opening_score;
	int64_t pay[SERIES_MAX_LEVEL + 1]; /* the points of each level */
	int deaths[SERIES_MAX_LEVEL + 1];
	int stats[GAME_MAX_STATS];
};

struct series {
	int games, unended, completed;
	struct outcome *outcomes;
	int ended_on[SERIES_MAX_LEVEL + 1];
	double shortest, longest; /* in seconds */

	/* Medians. */
	double seconds, score, level, opening_score;
	struct game_stat stats[GAME_MAX_STATS];
	int stat_count;

	/* Of all the games together. */
	int64_t seat_ticks, control_ticks, measure_ticks[PROBE_MAX_MEASURES];
	int deaths, early_deaths; /* within a second of becoming vulnerable */
	int threatened_games;
	double latest_threat; /* in seconds; a game with none counts its whole length */
};

/* What a level paid, in the games that came to it. */
struct level_pay {
	int games, deaths;
	double median, mean, most;
};

struct series series_play(const struct trial *trial);
void series_finish(struct series *series);

struct level_pay series_level_pay(const struct series *series, int level);
