/* Plays with their recordings, read one at a time so that SQLite never sorts a recording. */
#pragma once

#include "reader.h"

/* A score, level or count of ticks that the database does not hold as a whole number is -1. */
struct stored_play {
	int64_t id;
	int rank;           /* in high_scores; 0 for a past champion, and from store_find_play() */
	bool is_daily_rank; /* it is in daily_scores instead */
	struct play_result play;
	int season;
	int64_t duplicate_of;         /* the first earlier play with the same recording, or 0 */
	const char *tournament_rules; /* those that it must have been played by, or NULL */
};

/* The play and its recording last until the visitor returns. */
typedef void store_play_visitor(void *context, const struct stored_play *stored);

/*
 * Streams the rows of high_scores, by game and rank; then the champions of seasons that are over,
 * and so the all-time records; then each challenge's top ten; then the rows of
 * tournament_standings, from the first tournament on.
 */
bool store_each_ranked_play(struct store_reader *reader, store_play_visitor *visit, void *context,
                            struct error *error);
bool store_count_ranked_plays(struct store_reader *reader, int64_t *count, struct error *error);

/* Any play, with no `duplicate_of`. Its recording lasts until the next call on this reader. */
bool store_find_play(struct store_reader *reader, int64_t id, struct stored_play *stored,
                     struct error *error);
