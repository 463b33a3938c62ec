#include "series.h"

#include <math.h>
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

static void start(const struct trial *trial, uint64_t seed)
{
	struct play *play = trial->play;
	struct game_setup setup = trial->setup;
	const struct skill *seats[] = {trial->skill, trial->rival ? trial->rival : trial->skill};

	/* The players of one seed differ from day to day as well. */
	uint64_t players_seed = setup.seed * SERIES_MAX_SEEDS + seed;

	setup.seed = setup.seed ? setup.seed : seed;
	play_start(play, trial->kit, &setup);
	if (trial->skill)
		players_start(&play->players, trial->kit->game, seats, players_seed);
	if (trial->other_routes)
		play->players.routes = ~play->players.routes;
}

static struct tick_controls decide(const struct trial *trial, uint64_t seed, int level,
                                   const struct seat_watch *watches)
{
	struct play *play = trial->play;
	struct tick_controls controls = {{0}};

	play->players.style = trial->level_styles ? trial->level_styles[level] : trial->style;
	if (trial->skill)
		return play_decide(play);
	for (int seat = 0; seat < game_seats(play->kit->game); seat++)
		controls.seats[seat] = mindless_controls(trial->mindless, seed * SEAT_COUNT + seat,
		                                         play->ticks, watches[seat].last.x);
	return controls;
}

static int level_of(const struct game_status *status)
{
	return clamp_int(status->level, 0, SERIES_MAX_LEVEL);
}

static void play_one(const struct trial *trial, uint64_t seed, struct series *series)
{
	const struct game *game = trial->kit->game;
	struct play *play = trial->play;
	struct outcome *outcome = &series->outcomes[seed - 1];
	struct seat_watch watches[SEAT_COUNT] = {0};
	int64_t ticks_before_threat = 0;
	bool threatened = false;

	start(trial, seed);
	while (!play->status.over && play->ticks < MAX_TICKS) {
		int level = level_of(&play->status), deaths = series->deaths;
		int64_t score = play->status.score;

		play_tick(play, decide(trial, seed, level, watches), NULL);
		for (int seat = 0; seat < game_seats(game); seat++) {
			watch_seat(series, &watches[seat], game->player->probe(play->state, seat),
			           play->ticks);
			threatened |= watches[seat].last.threatened;
		}
		ticks_before_threat += !threatened;
		outcome->pay[level] += play->status.score - score;
		outcome->deaths[level] += series->deaths - deaths;
		if (play->ticks <= SERIES_OPENING_SECONDS * TICKS_PER_SECOND)
			outcome->opening_score = play->status.score;
	}

	outcome->ticks = play->ticks;
	outcome->status = play->status;
	outcome->routes = play->players.routes;
	if (game->list_stats)
		series->stat_count = game->list_stats(play->state, series->stats);
	for (int i = 0; i < series->stat_count; i++)
		outcome->stats[i] = series->stats[i].value;
	series->threatened_games += threatened;
	series->latest_threat =
		fmax(series->latest_threat, (double)ticks_before_threat / TICKS_PER_SECOND);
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

static void sum_up(struct series *series)
{
	static int64_t ticks[SERIES_MAX_SEEDS], scores[SERIES_MAX_SEEDS], levels[SERIES_MAX_SEEDS];
	static int64_t openings[SERIES_MAX_SEEDS], stats[GAME_MAX_STATS][SERIES_MAX_SEEDS];

	for (int i = 0; i < series->games; i++) {
		const struct outcome *outcome = &series->outcomes[i];

		series->unended += !outcome->status.over;
		series->completed += outcome->status.completed;
		series->ended_on[level_of(&outcome->status)]++;
		ticks[i] = outcome->ticks;
		scores[i] = outcome->status.score;
		levels[i] = outcome->status.level;
		openings[i] = outcome->opening_score;
		for (int stat = 0; stat < series->stat_count; stat++)
			stats[stat][i] = outcome->stats[stat];
	}
	series->seconds = median(ticks, series->games) / TICKS_PER_SECOND;
	series->shortest = (double)ticks[0] / TICKS_PER_SECOND;
	series->longest = (double)ticks[series->games - 1] / TICKS_PER_SECOND;
	series->score = median(scores, series->games);
	series->level = median(levels, series->games);
	series->opening_score = median(openings, series->games);
	for (int stat = 0; stat < series->stat_count; stat++)
		series->stats[stat].value = (int)median(stats[stat], series->games);
}

struct series series_play(const struct trial *trial)
{
	struct series series = {.games = trial->seeds,
	                        .outcomes = calloc(trial->seeds, sizeof(struct outcome))};

	if (!series.outcomes)
		abort();
	for (int i = 0; i < trial->seeds; i++)
		play_one(trial, i + 1, &series);
	sum_up(&series);
	return series;
}

void series_finish(struct series *series)
{
	free(series->outcomes);
	series->outcomes = NULL;
}

struct level_pay series_level_pay(const struct series *series, int level)
{
	static int64_t points[SERIES_MAX_SEEDS];
	struct level_pay pay = {0};

	for (int i = 0; i < series->games; i++) {
		const struct outcome *outcome = &series->outcomes[i];

		if (outcome->status.level < level)
			continue;
		points[pay.games++] = outcome->pay[level];
		pay.mean += (double)outcome->pay[level];
		pay.deaths += outcome->deaths[level];
	}
	if (pay.games > 0) {
		pay.mean /= pay.games;
		pay.median = median(points, pay.games);
		pay.most = (double)points[pay.games - 1];
	}
	return pay;
}
