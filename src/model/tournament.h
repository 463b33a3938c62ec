/* A contest at one game, under rules fixed at its start. Each set of initials counts its best. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define TOURNAMENT_RULES_SIZE 256
#define TOURNAMENT_MAX_SEED 999999
/* For this long after its end, the attract loop and the leaderboard show its result. */
#define TOURNAMENT_SHOWN_SECONDS (INT64_C(7) * 24 * 3600)

struct tournament {
	int64_t id; /* 0 for none */
	char name[65];
	char game[16];
	char rules[TOURNAMENT_RULES_SIZE]; /* "lives=3 difficulty=normal shields=1 seed=42" */
	int64_t start_seconds;
	int64_t end_seconds; /* since 1970, planned or past; 0 for no end */
	bool stopped;        /* by the operator or by its end, whatever the clock says now */
};

static inline bool tournament_is_running(const struct tournament *tournament, int64_t now_seconds)
{
	return tournament->id && !tournament->stopped &&
	       (!tournament->end_seconds || now_seconds < tournament->end_seconds);
}

static inline bool tournament_is_shown(const struct tournament *tournament, int64_t now_seconds)
{
	return tournament_is_running(tournament, now_seconds) ||
	       (tournament->id && now_seconds < tournament->end_seconds + TOURNAMENT_SHOWN_SECONDS);
}
