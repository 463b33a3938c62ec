/* The attract loop: the order of the pages that show while nobody is playing. */
#pragma once

#include "offer.h"

bool attract_has_page(enum page_id page);

/* The modes of a game that the loop shows: the lead, and the others that have scores. */
struct game_list attract_modes(const struct context *context, const struct game *lead);

/* The tick of any page of the loop: answers the controls, and moves on when its time is up. */
void attract_tick(void *state, struct context *context);

/* The latest tournament's name and game, at the top of a page. */
void tournament_draw_heading(const struct context *context, struct canvas *canvas);

/* Goes forward (1) or back (-1) by a page. */
void attract_turn(struct context *context, int direction);
