/* What the leaderboard serves from the database. docs/leaderboard.md lists the fields. */
#pragma once

#include "config/config.h"
#include "store/reports/reader.h"

struct api_request {
	const struct settings *settings;
	struct store_reader *reader; /* NULL while there is no database */
	const char *server_id;       /* by which a page knows one cabinet under two addresses */
	int64_t id;                  /* of the score that the path names */
	FILE *out;                   /* left empty if there is no such score */
};

typedef bool api_writer(const struct api_request *request, struct error *error);

/* Every row of high_scores. */
api_writer api_write_scores;

/* One cabinet's top tens; and all its places, for the page, which needs no database. */
api_writer api_write_board, api_write_whole_board;

/* A score, with all that is needed to prove it but its recording; and that. */
api_writer api_write_play, api_write_recording;

/* The same, but nothing for a game in Lua, which the browser cannot play. */
bool api_write_watchable_recording(const struct api_request *request, struct error *error);
