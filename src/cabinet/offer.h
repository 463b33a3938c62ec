/* Which games and modes are on offer, and what the buttons do wherever a game may begin. */
#pragma once

#include "page.h"

/*
 * The modes of a game's family that so many can play. The first is its lead: one for two at once
 * if there is any, and the classic only if there is no other.
 */
struct game_list offer_modes(const struct context *context, const struct game *game,
                             int player_count);

/* The lead mode of each family that has any. There is always one. */
struct game_list offer_leads(const struct context *context, int player_count);

/*
 * How many players the start buttons or fire ask for and can pay for, or 0. A refusal is shown, and
 * the lamps of the buttons that would be answered blink.
 */
int offer_players(struct context *context);

/* Goes to the chooser, or straight to the only mode. Returns whether it did. */
bool offer_answer_start(struct context *context);

/* After a match: the same, but for as many players as before it plays the same mode again. */
bool offer_answer_again(struct context *context);
void offer_draw_again(const struct context *context, struct canvas *canvas, int y);

/* Whether a button asks for a continue that can be paid for. It costs one credit in any mode. */
bool offer_answer_continue(struct context *context);
void offer_draw_continue(const struct context *context, struct canvas *canvas, int y);
