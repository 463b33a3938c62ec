/* The games that one start pays for: one player's, one each for two who take turns, or one that two
 * share. It outlasts the pages that show it. */
#pragma once

#include "model/ledger.h"
#include "replay/ghost.h"
#include "replay/recorder.h"

struct canvas;
struct context;

struct player {
	struct recorder recorder;
	struct ghost ghost;
	bool is_stored; /* all that has been played is in the ledger */
	int continues;
	int64_t score;              /* at the first game over, which is the one that counts */
	int price_due;              /* reserved at the start, and not yet charged */
	struct ledger_entry refund; /* of the charge, until the game ends; its amount may be 0 */
	uint64_t serial;            /* of the play's ledger entry; 0 until it is stored */
	char initials[INITIALS_LENGTH + 1];
};

struct match {
	const struct game *game;
	int64_t tournament; /* the id of the one that it was begun in, or 0 */
	int challenge;      /* the day that it was begun on, if its game is daily; or 0 */
	int payer_count;
	int player_count; /* with a game each; two who share one count as one */
	int signed_count; /* how many, from the first, are past their initials */
	struct player players[SEAT_COUNT];
};

bool match_init(struct match *match, struct error *error);
void match_finish(struct match *match);

/* The house rules, with a fresh seed. */
struct game_setup match_new_setup(struct context *context, const struct game *game);

/* Reserves the price, and goes to the first player's turn. */
void match_start(struct context *context, const struct game *game, int payer_count);

/* The player that the page is about plays on, for one more price. */
bool match_can_continue(const struct context *context);
void match_continue(struct context *context);

/* Whether it is an entry in the tournament whose standings the ledger has. */
bool match_is_entry(const struct context *context);

/* What the match is played for: the game's table, or for an entry the standings. */
struct score_table match_table(const struct context *context);

/* The row of that table that holds this player's score, or an entrant's better one; or -1. Zero has
 * none. */
int match_row(const struct context *context, int player);
bool match_has_row(const struct context *context, int row);

/* Whether the player that the page is not about still has a life. */
bool match_other_is_waiting(const struct context *context);

/* The first player from this one on who is in the top ten or a tournament, or -1. */
int match_next_to_sign(const struct context *context, int first_player);

/* Of that player's play in the database, or 0 until it is there. */
int64_t match_score_id(const struct context *context, int player);

/* "PLAYER 2", "TEAM" or "WINNER". */
const char *match_name(const struct match *match, int player);

/* The game of the player that the page is about, as a page's `play` and with the scores round it.
 */
const struct play *match_shown_play(const void *state, const struct context *context);
void match_draw(const struct context *context, struct canvas *canvas);

/* Goes to the initials of match_next_to_sign(), else to the results. */
void match_ask_initials(struct context *context, int first_player);

/* Goes back to the attract loop: after a tournament's game, to its standings. */
void match_leave(struct context *context);

static inline const struct play *match_play(const struct match *match, int player)
{
	return &match->players[player].recorder.play;
}
