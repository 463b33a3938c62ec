/*
 * The leaderboard: a read-only web server for its page, the scores and their recordings, and the
 * browser cabinet. It runs on the caller's thread, in a process apart from the cabinet's. It never
 * serves money or rude initials, and it reads the tables at most twice a second however many are
 * watching.
 */
#pragma once

#include "config/config.h"
#include "model/qr_code.h"

#define BOARD_DEFAULT_ADDRESS "127.0.0.1:8080"

struct board;

/* `address` is HOST:PORT. Port 0 takes a free one. The database need not exist yet. */
struct board *board_create(const char *address, const char *db_path, struct error *error);

/* Accepts NULL. */
void board_destroy(struct board *board);

/* The address that it listens on, with the real port. */
const char *board_address(const struct board *board);

/* Answers whatever is waiting, or waits a quarter of a second for it. The theme may be NULL. */
void board_serve(struct board *board, const struct settings *settings, const char *theme);

/* For the cabinet to show. With "" there is none. */
void board_make_qr_code(struct qr_code *code, const char *url,
                        const struct score_link links[SEAT_COUNT]);
