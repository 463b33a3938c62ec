/* The JSON that the leaderboard serves. docs/leaderboard.md lists its fields. */
#pragma once

#include "config/config.h"
#include "store/reports/reader.h"

typedef bool api_writer(struct store_reader *reader, const struct settings *settings, FILE *out,
                        struct error *error);

/* Every row of high_scores. */
api_writer api_write_scores;

/* All that the page shows of one cabinet. */
api_writer api_write_board;
