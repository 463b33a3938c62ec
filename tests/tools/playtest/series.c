#include "series.h"

#include <stdlib.h>

#include "os/clock.h"

#define MAX_TICKS ((int64_t)SERIES_MAX_MINUTES * 60 * TICKS_PER_SECOND)

struct seat_watch {
	struct game_probe last;
	int64_t vulnerable_since;
};

static void watch_seat(struct series *series, struct seat_watch *watch, struct game_probe now,
                       int64_t tick)
{
	series->seat_ticks++;
	series->control_ticks += now.in_control;
	for (int i = 0; i < PROBE_MAX_MEASURES; i++)
		series->measure_ticks[i] += now.in_control && now.measures[i];
	if (now.vulnerable && !watch->last.vulnerable)
		watch->vulnerable_since = tick;
	if (now.dying && !watch->last.dying) {
		series->deaths++;
		/* A ship can die on the very tick that its protection ends. */
		series->early_deaths += !watch->last.vulnerable ||
		                        tick - watch->vulnerable_since <= TICKS_PER_SECOND;
	}
	watch->last = now;
}

static void play_one(const struct trial *trial, uint64_t seed, struct series *series)
{
	const struct game *game = trial->kit->game;
	struct play *play = trial->play;
	struct game_setup setup = trial->setup;
	struct seat_watch watches[SEAT_COUNT] = {0};
	int64_t ticks_before_threat = 0;
	bool threatened = false;

	setup.seed = seed;
	play_start(play, trial->kit, &setup);
	if (trial->skill)
		play_set_skill(play, trial->skill, trial->style);

	while (!play->status.over && play->ticks < MAX_TICKS) {
		struct tick_controls controls = {{0}};

		if (trial->skill)
			controls = play_decide(play);
		for (int seat = 0; !trial->skill && seat < game_seats(game); seat++)
			controls.seats[seat] =
				mindless_controls(trial->mindless, seed * SEAT_COUNT + seat,
			                          play->ticks, watches[seat].last.x);
		play_tick(play, controls, NULL);
		for (int seat = 0; seat < game_seats(game); seat++) {
			watch_seat(series, &watches[seat], game->player->probe(play->state, seat),
			           play->ticks);
			threatened |= watches[seat].last.threatened;
		}
		ticks_before_threat += !threatened;
	}

	series->unended += !play->status.over;
	series->ended_on[clamp_int(play->status.level, 0, SERIES_MAX_LEVEL)]++;
	series->threatened_games += threatened;
	if ((double)ticks_before_threat / TICKS_PER_SECOND > series->latest_threat)
		series->latest_threat = (double)ticks_before_threat / TICKS_PER_SECOND;
}

static int compare(const void *a, const void *b)
{
	return (*(const int64_t *)a > *(const int64_t *)b) -
	       (*(const int64_t *)a < *(const int64_t *)b);
}

static double median(int64_t *values, int count)
{
	int64_t *low = &values[(count - 1) / 2], *high = &values[count / 2];

	qsort(values, count, sizeof(*values), compare);
	return (double)(*low + *high) / 2;
}

struct series series_play(const struct trial *trial)
{
	static int64_t ticks[SERIES_MAX_SEEDS], scores[SERIES_MAX_SEEDS], levels[SERIES_MAX_SEEDS];
	static int64_t stats[GAME_MAX_STATS][SERIES_MAX_SEEDS];
	const struct game *game = trial->kit->game;
	const struct play *play = trial->play;
	struct series series = {.games = trial->seeds};

	for (int i = 0; i < trial->seeds; i++) {
		play_one(trial, i + 1, &series);
		ticks[i] = play->ticks;
		scores[i] = play->status.score;
		levels[i] = play->status.level;
		if (game->list_stats)
			series.stat_count = game->list_stats(play->state, series.stats);
		for (int stat = 0; stat < GAME_MAX_STATS; stat++)
			stats[stat][i] = series.stats[stat].value;
	}
	series.seconds = median(ticks, trial->seeds) / TICKS_PER_SECOND;
	series.score = median(scores, trial->seeds);
	series.level = median(levels, trial->seeds);
	for (int stat = 0; stat < series.stat_count; stat++)
		series.stats[stat].value = (int)median(stats[stat], trial->seeds);
	return series;
}
