/*
 * Read-only queries, for commands. A reader needs only the right to read the database, creates
 * nothing that could lock the cabinet out, and never delays a save. All of its answers describe
 * the moment at which it was opened.
 */
#pragma once

#include "store/store.h"

struct store_reader;

struct store_reader *store_reader_open(const char *path, struct error *error);

/* For the records of an older release, if the database has not been migrated. Before any query. */
void store_reader_set_terms(struct store_reader *reader, const struct store_terms *terms);

/* Accepts NULL. */
void store_reader_close(struct store_reader *reader);

/* A score, level or count of ticks that the database does not hold as a whole number is -1. */
struct stored_play {
	int64_t id;
	int rank; /* in high_scores; 0 for a past champion, and from store_find_play() */
	struct play_result play;
	int season;
	int64_t duplicate_of;         /* the first earlier play with the same recording, or 0 */
	const char *tournament_rules; /* those that it must have been played by, or NULL */
};

/* The play and its recording last until the visitor returns. */
typedef void store_play_visitor(void *context, const struct stored_play *stored);

/*
 * Streams the rows of high_scores, by game and rank; then the champions of seasons that are over,
 * and so the all-time records; then the rows of tournament_standings, from the first tournament on.
 */
bool store_each_ranked_play(struct store_reader *reader, store_play_visitor *visit, void *context,
                            struct error *error);
bool store_count_ranked_plays(struct store_reader *reader, int64_t *count, struct error *error);

/* Any play, with no `duplicate_of`. Its recording lasts until the next call on this reader. */
bool store_find_play(struct store_reader *reader, int64_t id, struct stored_play *stored,
                     struct error *error);

/* Zeroed if there has been none. */
bool store_latest_tournament(struct store_reader *reader, struct tournament *tournament,
                             struct error *error);
